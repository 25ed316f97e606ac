"""Breadth-first search backwards from the goal, which leaves every position's distance in a table.

The queue is taken a whole distance at a time, so that NumPy can work on many positions at once.
"""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from hanoi_desktop.base.progress import Progress
from hanoi_desktop.puzzle.plan import EMPTY, Plan
from hanoi_desktop.puzzle.position import Move, Position
from hanoi_desktop.puzzle.rules import Rules
from hanoi_desktop.solvers.position_graph import Numbering, Numbers, PositionGraph

# Small enough to stay in the processor's cache, and to let the window draw between batches.
BATCH = 1 << 13
UNKNOWN = -1


class Distances(Protocol):
    def __getitem__(self, number: int, /) -> int: ...


def breadth_first(graph: PositionGraph, goal: int, progress: Progress) -> Numbers:
    distances = np.zeros(graph.size, dtype=np.int32)
    unseen = np.ones(graph.size, dtype=bool)
    unseen[goal] = False
    frontier = np.array([goal], dtype=np.int32)
    distance = done = 0
    while frontier.size:
        distance += 1
        found = []
        for at in range(0, frontier.size, BATCH):
            batch = frontier[at : at + BATCH]
            near = graph.predecessors(batch)
            new = _distinct(near.compress(unseen.take(near)), scratch=distances)
            distances[new] = distance
            unseen[new] = False
            found.append(new.astype(np.int32))
            done += batch.size
            progress(done / graph.size)
        frontier = np.concatenate(found)
        frontier.sort()  # Neighbouring numbers have their neighbours close together in memory.
    return distances


def distances_to(rules: Rules, goal: Position, progress: Progress) -> Numbers:
    number = Numbering(rules, goal.disks).number(goal)
    return breadth_first(PositionGraph(rules, goal.disks), number, progress)


def _distinct(numbers: Numbers, scratch: Numbers) -> NDArray[np.intp]:
    """Like np.unique without its sort: each copy writes its place, and the last to write stays."""
    indices, places = numbers.astype(np.intp), np.arange(numbers.size, dtype=np.int32)
    scratch[indices] = places
    return indices.compress(scratch.take(indices) == places)


class DistanceTable:
    """Shortest routes to one goal. Only one thread may ask for routes."""

    is_complete = True

    def __init__(self, rules: Rules, goal: Position, distances: Distances) -> None:
        self.rules, self.goal, self._distances = rules, goal, distances
        self._arcs, self._numbering = sorted(rules.arcs), Numbering(rules, goal.disks)
        self._smallest_under = {
            disk: rules.supports(disk).start for disk in range(1, goal.disks + 1)
        }
        # The last route, and its positions by their distance. After a hand move the new route
        # soon joins it, which saves walking the thousands of moves that some rules need.
        self._last_route, self._last_positions = EMPTY, [self._numbering.number(goal)]

    def distance(self, position: Position) -> int | None:
        distance = self._distances[self._numbering.number(position)]
        return None if distance == UNKNOWN else distance

    def prove(self, position: Position, progress: Progress) -> None:
        """Every position is known already."""

    def route(self, position: Position) -> Plan:
        number, moves, passed = self._numbering.number(position), [], []
        while not self._is_on_last_route(number):
            passed.append(number)
            move, number = self._move_closer(position, number)
            moves.append(move)
            position = position.after(move.effect)
        route = Plan.of(moves) if moves else EMPTY
        last, left = self._last_route, self._distances[number]
        for part in last.slice(last.length - left, last.length).parts:
            route = route.then(part)
        self._last_route = route
        self._last_positions[left + 1 :] = reversed(passed)
        return route

    def _is_on_last_route(self, number: int) -> bool:
        distance = self._distances[number]
        return distance < len(self._last_positions) and self._last_positions[distance] == number

    def _move_closer(self, position: Position, number: int) -> tuple[Move, int]:
        """And the number of the position that it leads to."""
        closer, rules = self._distances[number] - 1, self.rules
        # Half of all moves would put a disk on one too small. Asking the rules takes longer.
        tops = [*map(position.top, range(rules.pegs))]
        for source, target in self._arcs:
            if not tops[source] or 0 < tops[target] < self._smallest_under[tops[source]]:
                continue
            move = rules.move(position, source, target)
            if not rules.fault(position, move):
                following = number + self._numbering.change(position, move)
                if self._distances[following] == closer:
                    return move, following
        raise AssertionError("Every position in a table has a neighbour that is closer.")
