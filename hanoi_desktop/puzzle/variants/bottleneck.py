"""A disk may lie above the next smaller one, but above none that is smaller still."""

from hanoi_desktop.base.translation import tr
from hanoi_desktop.puzzle.position import Move, Position
from hanoi_desktop.puzzle.variants.loose_order import LooseOrder


class Bottleneck(LooseOrder):
    most_disks = 10
    example = "a:2.3/c:1"

    @staticmethod
    def title() -> str:
        return tr("Bottleneck")

    @staticmethod
    def summary() -> str:
        return tr("A disk may go on a peg unless a disk there is two or more sizes smaller.")

    def full_rule(self) -> str:
        return self.summary()

    def supports(self, disk: int) -> range:
        return range(max(disk - 1, 1), disk)

    def _landing_refusal(self, position: Position, move: Move, target: str) -> str:
        return tr(
            "Disk {disk} cannot go on {peg}: disk {smallest} there is two or more sizes smaller.",
            disk=move.disk,
            peg=target,
            smallest=min(position.stack(move.target)),
        )
