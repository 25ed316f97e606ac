"""Which algorithm solves a puzzle, and whether its answer is proven shortest."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple, Protocol

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.progress import Progress, part_of, unwatched
from hanoi_desktop.puzzle.plan import Plan
from hanoi_desktop.puzzle.position import MAX_DISKS, Position
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.puzzle.rules import Method, Rules
from hanoi_desktop.solvers.frame_stewart import is_proven
from hanoi_desktop.solvers.recursion import hanoi
from hanoi_desktop.solvers.scattered import scattered_route

SEARCH_LIMIT = 4**12


class Table(Protocol):
    """What a search leaves behind: proven shortest routes to one goal."""

    rules: Rules
    goal: Position
    is_complete: bool  # Otherwise it knows the shortest routes from what it has proven.

    def distance(self, position: Position) -> int | None: ...

    def route(self, position: Position) -> Plan:
        """From a position whose distance it knows."""

    def prove(self, position: Position, progress: Progress) -> None:
        """Find the position's distance, which may take another search."""


class Solution(NamedTuple):
    plan: Plan
    proven: bool

    def is_met_by(self, moves: int) -> bool:
        """Whether a solution of so many moves is proven to be a shortest one."""
        return self.proven and moves == self.plan.length


class Solver:
    """Routes to a puzzle's goal, all found at once. It knows only what its table does."""

    def __init__(self, puzzle: Puzzle, table: Table | None = None) -> None:
        """A table for another rule or goal is ignored."""
        fits = table and (table.rules, table.goal) == (puzzle.rules, puzzle.goal)
        self.puzzle, self.table = puzzle, table if fits else None
        self._method = puzzle.rules.method

    @property
    def is_exact(self) -> bool:
        """Whether its route from every position is proven shortest."""
        return self._method is Method.RECURSION or bool(self.table and self.table.is_complete)

    def knows(self, position: Position) -> bool:
        """Whether it knows every shortest route from there."""
        return self.is_exact or self._tabled(position) is not None

    @cached_property
    def best(self) -> Solution | None:
        return self.route(self.puzzle.start)

    def route(self, position: Position) -> Solution | None:
        """None if the rule has no recursion and no search has reached the position."""
        rules, goal, pegs = self.puzzle.rules, self.puzzle.goal, tuple(range(position.pegs))
        if self._method is Method.RECURSION:
            return Solution(hanoi(position, goal, pegs, rules.arcs), proven=True)
        splits = self._method is Method.FRAME_STEWART
        plan = scattered_route(position, goal, pegs, rules) if splits else None
        if not self.table or (distance := self.table.distance(position)) is None:
            return Solution(plan, is_proven(self.puzzle.starting_at(position))) if plan else None
        # A recursion is worth more to a student than a searched route of the same length.
        if not plan or plan.length > distance:
            plan = self.table.route(position)
        return Solution(plan, proven=True)

    def distance(self, position: Position) -> int | None:
        """The fewest moves to the goal, if that is proven."""
        if (distance := self._tabled(position)) is not None:
            return distance
        provable = self.is_exact or is_proven(self.puzzle.starting_at(position))
        route = self.route(position) if provable else None
        return route.plan.length if route else None

    def prove(self, position: Position, progress: Progress) -> None:
        """Have its table, if there is one, learn a position. This is work for a worker thread."""
        if self.table:
            self.table.prove(position, progress)

    def _tabled(self, position: Position) -> int | None:
        return self.table.distance(position) if self.table else None


def search(
    puzzle: Puzzle,
    progress: Progress = unwatched,
    table: Table | None = None,
    positions: Iterable[Position] = (),
) -> Solver:
    """For a puzzle that `can_search`: a solver that knows its start and these positions.

    It takes a second or two, and keeps up to 64 MiB. An earlier search's table is used again.
    """
    # The share of the progress that goes to making the table. A complete one needs no more work.
    made = 1.0 if puzzle.disks <= _tabled_disks(puzzle.rules) else 0.5
    if table:
        made = 0.0
    solver = Solver(puzzle, table or _make_table(puzzle, part_of(progress, 0, made)))
    unknown = [one for one in dict.fromkeys((puzzle.start, *positions)) if not solver.knows(one)]
    for done, position in enumerate(unknown):
        share = (1 - made) / len(unknown)
        solver.prove(position, part_of(progress, made + done * share, made + (done + 1) * share))
    return solver


def _make_table(puzzle: Puzzle, progress: Progress) -> Table:
    """The imports are late, as NumPy is slow to load."""
    rules, goal = puzzle.rules, puzzle.goal
    if rules.method is Method.MAGNETS:
        from hanoi_desktop.solvers.magnets import MagnetTable

        return MagnetTable(rules, goal, progress)
    if puzzle.disks > _tabled_disks(rules):
        from hanoi_desktop.solvers.bounded_search import BoundedTable

        return BoundedTable(rules, goal, _tabled_disks(rules), progress)
    from hanoi_desktop.solvers.search import DistanceTable, distances_to

    return DistanceTable(rules, goal, distances_to(rules, goal, progress).data)


def solve(puzzle: Puzzle, progress: Progress = unwatched) -> Solution:
    """The best answer, after a search if the puzzle calls for one."""
    check_size(puzzle)
    best = Solver(puzzle).best
    if can_search(puzzle) and not (best and (best.proven or _is_classic_tower_puzzle(puzzle))):
        best = search(puzzle, progress).best
    assert best
    return best


def can_search(puzzle: Puzzle) -> bool:
    rules = puzzle.rules
    return rules.method is not Method.RECURSION and puzzle.disks <= _searchable_disks(rules)


def most_disks(rules: Rules) -> int:
    return _searchable_disks(rules) if rules.method is Method.SEARCH else rules.most_disks


def most_exact_disks(rules: Rules) -> int:
    """The most for which one solver proves the route from every position."""
    return rules.most_disks if rules.method is Method.RECURSION else _tabled_disks(rules)


def size_limit_reason(rules: Rules) -> str:
    return rules.limit_reason(most_disks(rules))


def check_size(puzzle: Puzzle) -> None:
    if puzzle.disks > most_disks(puzzle.rules):
        raise HanoiError(size_limit_reason(puzzle.rules))


def _searchable_disks(rules: Rules) -> int:
    return rules.bounded_reach.get(rules.pegs) or _tabled_disks(rules)


def _tabled_disks(rules: Rules) -> int:
    """The most for which one table holds every position."""
    if not rules.has_plain_disks:
        return rules.most_disks
    return max(disks for disks in range(MAX_DISKS) if rules.pegs**disks <= SEARCH_LIMIT)


def _is_classic_tower_puzzle(puzzle: Puzzle) -> bool:
    """There no search has ever beaten Frame-Stewart's count, so it is not worth the wait."""
    are_towers = puzzle.start.tower_peg is not None and puzzle.goal.tower_peg is not None
    return puzzle.rules.is_unrestricted and are_towers
