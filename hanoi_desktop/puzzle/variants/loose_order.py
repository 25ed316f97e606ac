"""What the variants share in which a disk may lie above one with a smaller number.

The pegs of the disks then do not tell their order, so a position is written as its stacks, each
from the bottom: a:3.1/c:2.
"""

import re
from collections.abc import Hashable, Sequence
from math import ceil
from random import Random

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr
from hanoi_desktop.puzzle.plan import Part
from hanoi_desktop.puzzle.position import Move, Position
from hanoi_desktop.puzzle.rules import LETTERS, Fault, Method
from hanoi_desktop.puzzle.variants.special import SpecialDisks

_STACK = re.compile(r"([a-c]):(\w+(?:\.\w+)*)")


class LooseOrder(SpecialDisks):
    example: str  # of a position

    @property
    def method(self) -> Method:
        return Method.SEARCH

    def limit_reason(self, disks: int) -> str:
        return tr(
            "{variant} is solved by searching all positions, which is limited to {disks} sizes.",
            variant=self.title(),
            disks=disks,
        )

    def random_start(self, disks: int, random: Random) -> Position:
        position, numbers = Position(0, self.pegs), range(1, disks * self.towers + 1)
        for disk in random.sample(numbers, len(numbers)):
            position = self.with_disk_on(position, disk, random.randrange(self.pegs))
        return position

    def with_disk_on(self, position: Position, disk: int, peg: int) -> Position:
        """As high in the stack as it may lie."""
        stacks = [[other for other in stack if other != disk] for stack in position.stacks()]
        too_small = (
            at for at, other in enumerate(stacks[peg]) if self._is_too_large_for(disk, other)
        )
        stacks[peg].insert(next(too_small, len(stacks[peg])), disk)
        return Position.of_stacks(stacks)

    def editing_help(self) -> str:
        return tr(
            "Drag any disk to any peg: it lies as high as it may. "
            "Or type each peg's disks from the bottom: {example}.",
            example=self.example,
        )

    def write_position(self, position: Position) -> str:
        if position.tower_peg is not None:
            return super().write_position(position)
        stacks = (".".join(map(str, self.list_stack(position, peg))) for peg in range(self.pegs))
        return "/".join(f"{LETTERS[peg]}:{stack}" for peg, stack in enumerate(stacks) if stack)

    def read_position(self, text: str, disks: int) -> Position:
        if not self._is_in_stacks(text):
            return super().read_position(text, disks)
        codes = self._read_stacks(text)
        numbers = {str(self._code(disk)): disk for disk in range(1, disks * self.towers + 1)}
        if sorted(code for stack in codes for code in stack) != sorted(numbers):
            raise HanoiError(
                tr(
                    "'{text}' must name each of these once: {disks}.",
                    text=text,
                    disks=" ".join(numbers),
                )
            )
        stacks = [[numbers[code] for code in stack] for stack in codes]
        for stack in stacks:
            for level, disk in enumerate(stack):
                if self._is_too_large_for(disk, under := min(stack[: level + 1])):
                    names = {"disk": self.disk_name(disk), "under": self.disk_name(under)}
                    raise HanoiError(tr("Disk {disk} cannot lie above disk {under}.", **names))
        return Position.of_stacks(stacks)

    def disks_in(self, text: str) -> int | None:
        if not self._is_in_stacks(text):
            return super().disks_in(text)
        return ceil(sum(map(len, self._read_stacks(text))) / self.towers)

    def list_stack(self, position: Position, peg: int) -> Sequence[int | str]:
        return [*map(self._code, position.stack(peg))]

    def surroundings(self, bits: int, part: Part) -> Hashable:
        """Besides the disks that move and all smaller ones, those that may lie above them."""
        largest = Position(part.reach, self.pegs).largest
        return Position(bits, self.pegs).up_to(largest + self.towers)

    def _code(self, disk: int) -> int | str:
        return disk

    def _is_in_stacks(self, text: str) -> bool:
        return not text.strip().isalpha()

    def _read_stacks(self, text: str) -> list[list[str]]:
        stacks: list[list[str]] = [[] for _ in range(self.pegs)]
        for piece in text.strip().lower().split("/"):
            if not (found := _STACK.fullmatch(piece)) or stacks[LETTERS.index(found[1])]:
                raise HanoiError(
                    tr(
                        "'{text}' is no position. Give each peg's disks from the bottom: {example}",
                        text=text,
                        example=self.example,
                    )
                )
            stacks[LETTERS.index(found[1])] = found[2].split(".")
        return stacks

    def _is_too_large_for(self, disk: int, under: int) -> bool:
        return under < self.supports(disk).start

    def _twist(self, position: Position, move: Move) -> int:
        arriving = position.up_to(move.disk - 1).height(move.target)
        return (position.smaller_under(move.disk) ^ arriving) << 1

    def _clash(self, position: Position, move: Move) -> Fault | None:
        too_small = position.up_to(self.supports(move.disk).start - 1)
        return Fault.LARGER_ON_SMALLER if too_small.height(move.target) else None
