"""A game under review: each hand move's thinking time, and its cost where that is proven."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from hanoi_desktop.base.progress import Progress, part_of, unwatched
from hanoi_desktop.game.recording import Recording
from hanoi_desktop.puzzle.position import Position
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.puzzle.rules import Method
from hanoi_desktop.solvers.solve import Solver

# Most moves are made by so few disks, whose positions are soon all remembered.
_SMALL_DISKS = 6


class Judged(NamedTuple):
    thinking: float
    left: int | None  # the fewest moves to go after it
    cost: int | None  # 0 for a move on a shortest path


class Analysis(NamedTuple):
    moves: dict[int, Judged]  # by number
    mistakes: list[int]

    @property
    def is_complete(self) -> bool:
        return all(move.cost is not None for move in self.moves.values())


def analyse(recording: Recording, solver: Solver, progress: Progress = unwatched) -> Analysis:
    puzzle, history = recording.puzzle, recording.history
    judged: dict[int, Judged] = {}

    def searched(position: Position) -> int | None:
        done = len(judged) / len(recording.times)
        solver.prove(position, part_of(progress, done, done))
        return solver.distance(position)

    distance = _by_small_disks(solver) if puzzle.rules.method is Method.RECURSION else searched
    last_time = -recording.lead_in
    for numbers in recording.hand_runs():
        position = history.position(puzzle.start, numbers[0] - 1)
        before = distance(position)
        moves = history.slice(numbers[0] - 1, numbers[-1]).moves()
        for number, move in zip(numbers, moves, strict=True):
            position, time = position.after(move.effect), recording.times[number]
            left = distance(position)
            cost = None if left is None or before is None else left + 1 - before
            judged[number] = Judged(max(time - last_time, 0), left, cost)
            before, last_time = left, time
            progress(len(judged) / len(recording.times))
    return Analysis(judged, [number for number, move in judged.items() if move.cost])


def _by_small_disks(solver: Solver) -> Callable[[Position], int]:
    """Distances on three pegs, far quicker than solving each position.

    Before any larger disk moves, the small ones must stand on one peg. So a distance is the way to
    such a tower plus the way on from it, for the best peg. Both are cached, and seldom new.
    """
    rules, goal = solver.puzzle.rules, solver.puzzle.goal

    def length(start: Position, end: Position) -> int:
        return Solver(Puzzle(rules, start, end)).distance(start) or 0

    @cache
    def to_towers(small: Position) -> list[int]:
        return [length(small, small.gathered(peg)) for peg in range(3)]

    @cache
    def from_towers(large: Position) -> list[int]:
        small = goal.up_to(_SMALL_DISKS)
        return [length(large.after(small.gathered(peg).bits), goal) for peg in range(3)]

    def distance(position: Position) -> int:
        small, large = position.up_to(_SMALL_DISKS), position.beyond(_SMALL_DISKS)
        if large == goal.beyond(_SMALL_DISKS):
            return length(small, goal.up_to(_SMALL_DISKS))
        return min(map(sum, zip(to_towers(small), from_towers(large), strict=True)))

    return distance
