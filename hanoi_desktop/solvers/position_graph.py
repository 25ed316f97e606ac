"""All positions as numbers, and for many at once the positions one move before them.

A position's number has one digit for each disk, with the smallest disk in the units. The digit
is the disk's peg, unless disks with smaller numbers lie under it: then it names the uppermost of
them. A move changes only the digit of its own disk.
"""

from itertools import accumulate, combinations
from operator import mul

import numpy as np
from numpy.typing import NDArray

from hanoi_desktop.puzzle.position import Move, Position
from hanoi_desktop.puzzle.rules import Rules

Numbers = NDArray[np.int32]


class Numbering:
    def __init__(self, rules: Rules, disks: int) -> None:
        self._pegs = rules.pegs
        self._supports = [rules.supports(disk) for disk in range(1, disks + 1)]
        self._loose = [disk for disk, supports in enumerate(self._supports, 1) if supports]
        bases = (rules.pegs + len(supports) for supports in self._supports)
        *self._places, self.size = accumulate(bases, mul, initial=1)

    def number(self, position: Position) -> int:
        digits = position.places()
        for disk in self._loose:
            if count := position.smaller_under(disk):
                under = position.up_to(disk - 1).stack(peg := digits[disk - 1])[:count]
                digits[disk - 1] = self._digit(disk, peg, under)
        return sum(map(mul, digits, self._places))

    def change(self, position: Position, move: Move) -> int:
        """What a legal move adds to the position's number."""
        disk, before, after = move
        if self._supports[disk - 1]:
            before, after = (self._digit(disk, peg, position.stack(peg)) for peg in (before, after))
        return (after - before) * self._places[disk - 1]

    def _digit(self, disk: int, peg: int, under: list[int]) -> int:
        for other in reversed(under):
            if other < disk:
                return self._pegs + self._supports[disk - 1].index(other)
        return peg


class PositionGraph:
    """The smaller disks decide what can move between two pegs, unless both are free of them.
    So two small tables, for the smaller and the larger half, stand for all edges of the graph."""

    def __init__(self, rules: Rules, disks: int) -> None:
        self.size: int = Numbering(rules, disks).size
        # No disk of the larger half may be able to lie above one of the smaller.
        halves = (n for n in range((disks + 1) // 2, disks) if not rules.supports(n + 1))
        small_disks = next(halves, disks)
        self._small_changes, self._free_of_small = _changes_back(rules, small_disks)
        self._small_size = len(self._small_changes)
        large_changes, _ = _changes_back(rules, disks - small_disks)
        self._large_changes = large_changes * np.int32(self._small_size)

    def predecessors(self, numbers: Numbers) -> Numbers:
        """Several for each position, with the position itself for each move that is not legal."""
        large = numbers // self._small_size
        small = numbers - large * self._small_size
        before: Numbers = self._large_changes.take(large, axis=0)
        before *= self._free_of_small.take(small, axis=0)
        before += self._small_changes.take(small, axis=0)
        before += numbers[:, None]
        return before.ravel()


def _changes_back(rules: Rules, disks: int) -> tuple[Numbers, Numbers]:
    """Two tables with a row for each position and a column for each move that may lead there.

    The first has the change that takes the move back, or 0 if there is none.
    The second has 1 where both of its pegs are empty.
    """
    changes, held = _changes(rules, disks)
    columns = [[arc] for arc in sorted(rules.arcs)]
    if rules.has_plain_disks:  # Between two pegs at most one move is legal, so a column will do.
        pairs = ({pair, pair[::-1]} & rules.arcs for pair in combinations(range(rules.pegs), 2))
        columns = [sorted(arcs) for arcs in pairs if arcs]
    back = [sum(changes[:, target, source] for source, target in arcs) for arcs in columns]
    empty = [~held[:, arcs[0]].any(axis=1) for arcs in columns]
    return np.stack(back, axis=1, dtype=np.int32), np.stack(empty, axis=1, dtype=np.int32)


def _changes(rules: Rules, disks: int) -> tuple[Numbers, NDArray[np.int16]]:
    """For each position: what a move from each peg to each peg adds to its number, or 0 if the
    disk cannot lie there; and for each peg a bit for each disk on it. It adds a disk at a time."""
    pegs = np.arange(rules.pegs, dtype=np.int16)
    changes = np.zeros((1, rules.pegs, rules.pegs), np.int32)
    held, tops = np.zeros((2, 1, rules.pegs), np.int16)
    for disk in range(1, disks + 1):
        supports, place, blocks = rules.supports(disk), np.int32(len(held)), []
        fits = held & (1 << supports.start) - 1 == 0
        arrivals = np.where(tops == 0, pegs, rules.pegs + tops - supports.start)
        for digit, under in enumerate([0] * rules.pegs + [*supports]):
            is_here = held >> under & 1 == 1 if under else pegs == digit
            is_top = is_here & (tops == under)
            own = (arrivals - digit) * fits * place
            blocks.append(
                (
                    np.where(is_top[:, :, None], own[:, None, :], changes),
                    np.where(is_here, held | 1 << disk, held),
                    np.where(is_top, disk, tops),
                )
            )
        changes, held, tops = map(np.concatenate, zip(*blocks, strict=True))
    return changes, held
