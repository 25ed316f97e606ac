"""What all variants share whose disks have more to them than a size."""

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr
from hanoi_desktop.puzzle.position import Move, Position, twisted
from hanoi_desktop.puzzle.rules import Fault, Rules


class SpecialDisks(Rules):
    peg_counts = range(3, 4)
    has_plain_disks = False

    @classmethod
    def check_pegs(cls, pegs: int) -> None:
        if pegs not in cls.peg_counts:
            raise HanoiError(
                tr("{variant} is played on 3 pegs, not {pegs}.", variant=cls.title(), pegs=pegs)
            )

    def move(self, position: Position, source: int, target: int) -> Move:
        move = position.move(source, target)
        return twisted(move, self._twist(position, move)) if move.disk else move

    def _landing_fault(self, position: Position, move: Move) -> Fault | None:
        if fault := self._clash(position, move):
            return fault
        return None if move.twist == self._twist(position, move) else Fault.WRONG_TWIST

    def _twist(self, position: Position, move: Move) -> int:
        raise NotImplementedError

    def _clash(self, position: Position, move: Move) -> Fault | None:
        """Why the disk cannot lie on the target's disks, if it cannot."""
        raise NotImplementedError
