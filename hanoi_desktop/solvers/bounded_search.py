"""Shortest routes for a disk or two more than a table of all positions can hold.

The search runs breadth-first from one position, and sets aside every position whose depth plus a
lower bound on its distance passes a limit. The limit rises until the goal is reached. The bound is
a table's distance for the largest disks plus another's for the rest, as each move moves a disk of
only one of the two groups. It needs rules under which every move can be taken back.
"""

from collections import defaultdict
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from hanoi_desktop.base.progress import Progress, unwatched
from hanoi_desktop.puzzle.position import Position
from hanoi_desktop.puzzle.rules import Rules
from hanoi_desktop.solvers.position_graph import Numbers, PositionGraph
from hanoi_desktop.solvers.search import BATCH, UNKNOWN, DistanceTable, distances_to

_Whole = TypeVar("_Whole", np.int32, np.int64)
_NONE: Numbers = np.empty(0, np.int32)
_DISTANCE_BITS = 16


class _Proven:
    """Distances by a position's number. One thread may add while another reads."""

    def __init__(self) -> None:
        self._entries = np.array([np.iinfo(np.int64).max])  # sorted; the last ends every look-up

    def __getitem__(self, number: int) -> int:
        entries, key = self._entries, number << _DISTANCE_BITS
        distance = int(entries[entries.searchsorted(key)]) - key
        return distance if distance < 1 << _DISTANCE_BITS else UNKNOWN

    def add(self, layers: list[Numbers]) -> None:
        """The positions at each distance."""
        new = (
            numbers.astype(np.int64) << _DISTANCE_BITS | distance
            for distance, numbers in enumerate(layers)
        )
        self._entries = _distinct([self._entries, *new])


class BoundedTable(DistanceTable):
    """It knows every position on every shortest route from those that it was asked to prove."""

    is_complete = False

    def __init__(self, rules: Rules, goal: Position, tabled: int, progress: Progress) -> None:
        """`tabled` is the number of disks for which a table of all positions can be made."""
        self._proven, self._graph = _Proven(), PositionGraph(rules, goal.disks)
        super().__init__(rules, goal, self._proven)
        places = goal.places()
        small, large = (
            Position.of(part, goal.pegs) for part in (places[:-tabled], places[-tabled:])
        )
        self._small = distances_to(rules, small, unwatched).astype(np.int16)
        self._large = distances_to(rules, large, progress).astype(np.int16)
        self._proven.add([self._at_goal()])

    def prove(self, position: Position, progress: Progress) -> None:
        if self.distance(position) is None:
            layers = self._search(self._numbering.number(position), progress)
            self._proven.add(self._shortest_routes(layers, progress))

    def _at_goal(self) -> Numbers:
        return np.array([self._numbering.number(self.goal)], np.int32)

    def _bounds(self, numbers: Numbers) -> NDArray[np.int16]:
        large = numbers // self._small.size
        return self._large.take(large) + self._small.take(numbers - large * self._small.size)

    def _search(self, start: int, progress: Progress) -> list[list[Numbers]]:
        """The positions at each depth, up to the goal's, that the last limit lets through."""
        first = np.array([start], np.int32)
        nearest = farthest = int(self._bounds(first)[0])
        # Both by limit and depth. A limit takes up only what the one before it set aside.
        waiting = defaultdict(list, {(farthest, 0): [first]})
        done: dict[tuple[int, int], Numbers] = {}
        while nearest:
            limit, depth = min(waiting)
            numbers, bound = _distinct(waiting.pop((limit, depth))), limit - depth
            # A position that was seen before had the same bound, and at most two moves less.
            for less in (1, 2):
                numbers = numbers[~_are_in(numbers, done.get((limit - less, depth - less), _NONE))]
            done[limit, depth] = numbers
            for at in range(0, numbers.size, BATCH):
                nearest = min(nearest, bound)
                progress(1 - nearest / farthest)
                near = _distinct([self._graph.predecessors(numbers[at : at + BATCH])])
                bounds = self._bounds(near)
                for rise in (0, 1, 2):
                    if (some := near[bounds == bound - 1 + rise]).size:
                        waiting[limit + rise, depth + 1].append(some)
        layers: list[list[Numbers]] = [[] for _ in range(depth + 1)]
        for (_, depth), numbers in done.items():
            layers[depth].append(numbers)
        return layers

    def _shortest_routes(self, layers: list[list[Numbers]], progress: Progress) -> list[Numbers]:
        """Back from the goal, the positions at each distance that lie on a shortest route."""
        found = [self._at_goal()]
        for layer in reversed(layers[:-1]):
            progress(1)
            near = _distinct([self._graph.predecessors(found[-1])])
            found.append(near[_are_in(near, _distinct(layer))])
        return found


def _distinct(arrays: list[NDArray[_Whole]]) -> NDArray[_Whole]:
    """Sorted. np.unique hashes, which is many times slower here."""
    numbers = np.concatenate(arrays)
    numbers.sort()
    is_new = np.ones(numbers.size, bool)
    is_new[1:] = numbers[1:] != numbers[:-1]
    return numbers[is_new]


def _are_in(numbers: Numbers, ordered: Numbers) -> NDArray[np.bool_]:
    if not ordered.size:
        return np.zeros(numbers.size, bool)
    found: NDArray[np.bool_] = ordered.take(ordered.searchsorted(numbers), mode="clip") == numbers
    return found
