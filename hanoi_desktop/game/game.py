"""One game: a cursor on a timeline.

The timeline is the recorded history, and after it the solver's route to the goal. It always holds
that

    cursor <= recorded <= timeline.length   and   solver_from <= recorded.

The first `recorded` moves are the history. Those past the `cursor` can be redone. From
`solver_from` on, the timeline is as short as the solver can make it. A history only ever grows:
a different move in the middle of it belongs to a new game, its `branch`.
"""

from bisect import bisect
from copy import copy
from functools import reduce
from itertools import islice
from time import perf_counter
from typing import NamedTuple

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.game import review
from hanoi_desktop.game.attempt import Attempt, Clock, NoRecord
from hanoi_desktop.game.recording import Excerpt, Recording
from hanoi_desktop.puzzle.plan import Plan
from hanoi_desktop.puzzle.position import Move, Position
from hanoi_desktop.solvers.solve import Solution, Solver, can_search


class IllegalMove(HanoiError):
    pass


class Result(NamedTuple):
    moves: int
    seconds: float


class Revision(NamedTuple):
    """Tells one state of a history from all others, without holding on to the game."""

    game: object
    moves: int
    hand_moves: int


class _RouteAt(NamedTuple):
    timeline: Plan
    cursor: int
    route: Solution | None


class Game:
    def __init__(self, recording: Recording, clock: Clock = perf_counter) -> None:
        self.puzzle, self.attempt = recording.puzzle, Attempt(recording, clock)
        self.timeline, self.times = recording.history, dict(recording.times)
        self.solver_from = self.recorded = recording.history.length
        self.cursor = recording.cursor
        self.position = self.timeline.position(self.puzzle.start, self.cursor)
        # True of a branch for the solver or for another try, until the player makes it their own.
        self.is_side_line = False
        self._identity = object()
        self._tail_is_proven = False
        self.use_solver(Solver(self.puzzle))

    @property
    def best(self) -> Solution | None:
        return self.solver.best

    @property
    def solved(self) -> bool:
        return self.puzzle.is_solved_at(self.position)

    @property
    def reaches_goal(self) -> bool:
        return self.puzzle.is_solved_at(self.puzzle.start.after(self.timeline.effect))

    def positions_to_search(self) -> list[Position]:
        """Those of which a search would prove something that is not proven yet."""
        solver, start = self.solver, self.puzzle.start
        if solver.is_exact or not can_search(self.puzzle):
            return []
        if self.best and self.best.proven and self.solver_from == 0:
            return []
        positions = (self.timeline.position(start, cursor) for cursor in self._turning_points())
        return [position for position in (*positions, self.position) if not solver.knows(position)]

    @property
    def last_move(self) -> Move | None:
        return self.timeline.move(self.cursor - 1) if self.cursor else None

    @property
    def next_move(self) -> Move | None:
        return self.timeline.move(self.cursor) if self.cursor < self.timeline.length else None

    @property
    def last_hand_move(self) -> int:
        return next(reversed(self.times), 0)

    @property
    def was_finished_by_hand(self) -> bool:
        puzzle, last = self.puzzle, self.last_hand_move
        return last > 0 and puzzle.is_solved_at(self.timeline.position(puzzle.start, last))

    @property
    def usual_length(self) -> int:
        """Of the history or of the best solution. Unlike the timeline's, no mistake shows in it."""
        return max(self.recorded, self.best.plan.length if self.best else 0)

    @property
    def revision(self) -> Revision:
        return Revision(self._identity, self.recorded, len(self.times))

    def recording(self) -> Recording:
        history, attempt = self.timeline.slice(0, self.recorded), self.attempt
        counts = attempt.refused, attempt.hints, attempt.assisted
        timing = attempt.lead_in or 0.0, attempt.events
        return Recording(self.puzzle, history, self.cursor, dict(self.times), *counts, *timing)

    def excerpt(self) -> Excerpt:
        """The history, or the solution if there is none yet."""
        if not self.recorded:
            return self.solution()
        recording, best = self.recording(), self.best
        solves = self.reaches_goal and self.recorded == self.timeline.length
        return Excerpt.of(recording, bool(solves and best and best.is_met_by(self.recorded)))

    def solution(self) -> Excerpt:
        return Excerpt.solution(self.puzzle, self.best or Solution(Plan(), proven=False))

    def branch(self) -> "Game":
        """The same attempt with the history cut off at the cursor. This game stays as it is."""
        other = copy(self)
        other._identity, other.recorded = object(), self.cursor
        other.times = dict(islice(self.times.items(), bisect([*self.times], self.cursor)))
        if self.cursor < self.solver_from:
            other._extend(self.timeline.slice(0, self.cursor))
        return other

    def check_move(self, source: int, target: int) -> Move:
        """The move of a peg's top disk. An illegal one is counted and raises."""
        move = self.puzzle.rules.move(self.position, source, target)
        if reason := self.puzzle.rules.refusal(self.position, move):
            self.attempt.refused += 1
            self.attempt.note("refused", self.cursor, move)
            raise IllegalMove(reason)
        return move

    def play(self, source: int, target: int) -> Result | None:
        """Add a hand move at the end of the history. Returns the result that it earns, if any."""
        assert self.cursor == self.recorded
        move = self.check_move(source, target)
        follows_solver = move == self.next_move
        self.position = self.position.after(move.effect)
        self.recorded = self.cursor = self.cursor + 1
        self.times[self.cursor] = self.attempt.time_move()
        self.is_side_line = False
        if not follows_solver:
            self._extend(self._history_with(move))
        counts = self.attempt.count_move(finishes=self.solved)
        return Result(self.cursor, self.times[self.cursor]) if counts else None

    def seek(self, cursor: int, position: Position | None = None) -> None:
        """Playback passes the position along, as its solver has already found it."""
        self.cursor = max(0, min(cursor, self.timeline.length))
        self.position = position or self.timeline.position(self.puzzle.start, self.cursor)
        if self.cursor > self.recorded:
            self.reveal()

    def reveal(self) -> None:
        """Make the solver's route part of the history."""
        self.recorded, self.attempt.assisted = self.timeline.length, True
        self.attempt.stop_counting(NoRecord.SOLUTION_SEEN)

    def use_solver(self, solver: Solver) -> None:
        """Plan the way to the goal again, with what this solver knows."""
        self.solver = solver
        self._route_at: _RouteAt | None = None
        if self.reaches_goal:
            for cursor in self._turning_points():
                route = review.best_route(solver, self.timeline, cursor)
                if route and self.timeline.length - cursor <= route.plan.length:
                    self.solver_from, self._tail_is_proven = cursor, route.proven
                    return
        self._extend(self.timeline.slice(0, self.recorded))

    def best_route(self) -> Solution | None:
        """From the cursor. None until a search has been made, if the rule needs one."""
        timeline, cursor, known = self.timeline, self.cursor, self._route_at
        if not (known and known.timeline is timeline and known.cursor == cursor):
            route: Solution | None
            if cursor >= self.solver_from and self.reaches_goal:
                proven = self._tail_is_proven or cursor == timeline.length
                route = Solution(timeline.slice(cursor, timeline.length), proven)
            else:
                route = review.best_route(self.solver, timeline, cursor)
            self._route_at = known = _RouteAt(timeline, cursor, route)
        return known.route

    def hint(self) -> Move | None:
        route = self.best_route()
        if self.solved or not route:
            return None
        self.attempt.hints += 1
        self.attempt.note("hint", self.cursor, route.plan.move(0))
        self.attempt.stop_counting(NoRecord.HINT_GIVEN)
        return route.plan.move(0)

    def standing(self) -> review.Standing | None:
        route = self.best_route()
        return review.standing(self.best, self.cursor, route) if route and self.best else None

    def first_mistake(self) -> int | None:
        """The number of the first proven mistake up to the cursor."""
        # An exact solver makes none, so there is no need to look among its moves.
        last = min(self.cursor, self.solver_from) if self.solver.is_exact else self.cursor
        return review.first_mistake(self.solver, self.timeline, last)

    def _turning_points(self) -> tuple[int, ...]:
        """The cursors from which the solver may have found the rest of the timeline."""
        return 0, min(self.last_hand_move, self.solver_from), self.recorded

    def _history_with(self, move: Move) -> Plan:
        """Hand moves that followed the solver drop its calls, which would bloat a long history."""
        end = start = self.cursor - 1
        while start > self.solver_from and start in self.times:
            start -= 1
        moves = [*self.timeline.slice(start, end).moves(), move]
        return reduce(Plan.then, moves, self.timeline.slice(0, start))

    def _extend(self, history: Plan) -> None:
        route = review.best_route(self.solver, history, history.length)
        self.timeline = history.then(route.plan) if route else history
        self.solver_from, self._tail_is_proven = history.length, bool(route and route.proven)
