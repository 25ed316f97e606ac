"""Several towers, with a disk of each size in each colour. Equal sizes may lie on each other.

The disks are numbered by size and then by colour: with two colours, 1 and 2 are the smallest.
"""

from collections.abc import Callable

from hanoi_desktop.base.translation import tr
from hanoi_desktop.puzzle.position import Position
from hanoi_desktop.puzzle.rules import Look
from hanoi_desktop.puzzle.variants.loose_order import LooseOrder

_INITIALS = "rby"


class Coloured(LooseOrder):
    def look(self, disk: int) -> Look:
        size, colour = divmod(disk - 1, self.towers)
        return Look(size + 1, colour)

    def disk_name(self, disk: int) -> str:
        size, colour = divmod(disk - 1, self.towers)
        names = tr("red"), tr("blue"), tr("yellow")
        return tr("{size} ({colour})", size=size + 1, colour=names[colour])

    def supports(self, disk: int) -> range:
        return range(disk - (disk - 1) % self.towers, disk)

    def _code(self, disk: int) -> int | str:
        size, colour = divmod(disk - 1, self.towers)
        return f"{size + 1}{_INITIALS[colour]}"

    def _is_in_stacks(self, text: str) -> bool:
        """A peg alone stands for a tower of all the disks, but a peg for each would be unclear."""
        return len(text.strip()) != 1

    def _towers(self, disks: int, peg_of: Callable[[int, int], int]) -> Position:
        """From the peg for each colour at each level, counted from the bottom."""
        levels, colours = reversed(range(disks)), range(self.towers)
        return Position.of([peg_of(c, level) for level in levels for c in colours], self.pegs)


class Bicolour(Coloured):
    towers, most_disks = 2, 6
    example = "a:2r.1b/b:2b.1r"

    @staticmethod
    def title() -> str:
        return tr("Bicolour")

    @staticmethod
    def summary() -> str:
        return tr("Equal sizes may lie on each other. Sort the colours as the goal shows.")

    def usual_ends(self, disks: int) -> tuple[Position, Position]:
        alternating = self._towers(disks, lambda colour, level: (colour + level) % 2)
        return alternating, self._towers(disks, lambda colour, level: 1 - colour)


class Antwerpen(Coloured):
    towers, most_disks = 3, 4
    example = "a:1r.1y/b:1b"

    @staticmethod
    def title() -> str:
        return tr("Antwerpen")

    @staticmethod
    def summary() -> str:
        return tr("Equal sizes may lie on each other. Move the disks to where the goal shows them.")

    def usual_ends(self, disks: int) -> tuple[Position, Position]:
        start = self._towers(disks, lambda colour, level: colour)
        return start, self._towers(disks, lambda colour, level: (colour + 1) % self.pegs)
