"""A test: puzzles in order and with no help, of which each event is recorded."""

from collections.abc import Sequence
from time import perf_counter
from typing import Literal, NamedTuple, Protocol

from hanoi_desktop.game.attempt import Clock
from hanoi_desktop.puzzle.notation import puzzle_line
from hanoi_desktop.puzzle.position import Move
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.solvers.solve import Solution

Ending = Literal["solved", "gave_up", "move_limit", "time_limit", "left"]


class Limits(NamedTuple):
    """For each puzzle."""

    moves: int | None = None
    seconds: float | None = None


class EventRow(NamedTuple):
    name: str
    puzzle: int
    ms: int
    event: str
    disk: int | None = None
    source: str | None = None
    target: str | None = None
    reason: str | None = None


class PuzzleRow(NamedTuple):
    name: str
    puzzle: int
    solved: int
    moves: int
    fewest: int | None
    excess: int | None
    planning_ms: int | None
    total_ms: int
    rule_breaks: int
    undos: int
    ended: str
    options: str


class Log(Protocol):
    def write(self, event: EventRow, puzzle: PuzzleRow) -> None:
        """The puzzle's row is as it would stand if nothing more came."""


class Quiz:
    def __init__(
        self,
        name: str,
        tasks: Sequence[tuple[Puzzle, Solution]],
        limits: Limits,
        log: Log,
        clock: Clock = perf_counter,
    ) -> None:
        self.name, self.tasks, self.limits, self._log, self.clock = name, tasks, limits, log, clock
        self.number, self.is_playing = 0, False
        self.ending: Ending | None = None
        self._reset()

    def _reset(self) -> None:
        self.position, self._shown_at = self.puzzle.start, self.clock()
        self.history: list[Move] = []
        self.moves = self._rule_breaks = self._undos = 0
        self._planning_ms: int | None = None

    @property
    def puzzle(self) -> Puzzle:
        return self.tasks[max(self.number - 1, 0)][0]

    @property
    def is_over(self) -> bool:
        return self.ending == "left" or (self.number == len(self.tasks) and not self.is_playing)

    @property
    def seconds_left(self) -> float | None:
        return self.limits.seconds and max(0.0, self.limits.seconds - self._seconds())

    def show_next(self) -> None:
        if not (self.is_playing or self.is_over):
            self.number, self.is_playing, self.ending = self.number + 1, True, None
            self._reset()
            self._record("shown", 0)

    def move(self, source: int, target: int) -> Move | None:
        """The move, if it was made. One peg twice, as for an empty peg, breaks no rule."""
        if (ms := self._now_if_playing()) is None or source == target:
            return None
        move = self.puzzle.rules.move(self.position, source, target)
        if fault := self.puzzle.rules.fault(self.position, move):
            self._rule_breaks += 1
            self._record("refusal", ms, move, fault.name.lower())
            return None
        self.position, self.moves = self.position.after(move.effect), self.moves + 1
        self.history.append(move)
        self._planning_ms = ms if self._planning_ms is None else self._planning_ms
        self._record("move", ms, move)
        if self.puzzle.is_solved_at(self.position):
            self._end("solved", ms)
        elif self.moves == self.limits.moves:
            self._end("move_limit", ms)
        return move

    def undo(self) -> Move | None:
        if (ms := self._now_if_playing()) is None or not self.history:
            return None
        move = self.history.pop().backwards()
        self.position, self._undos = self.position.after(move.effect), self._undos + 1
        self._record("undo", ms, move)
        return move

    def give_up(self) -> None:
        if (ms := self._now_if_playing()) is not None:
            self._end("gave_up", ms)

    def leave(self) -> None:
        if (ms := self._now_if_playing()) is not None:
            self._end("left", ms)
        self.ending = "left"

    def look_at_clock(self) -> None:
        self._now_if_playing()

    def _seconds(self) -> float:
        return self.clock() - self._shown_at

    def _now_if_playing(self) -> int | None:
        """In ms from the first sight. Whatever comes after the time limit ends the puzzle there."""
        seconds, limit = self._seconds(), self.limits.seconds
        if self.is_playing and limit and seconds >= limit:
            self._end("time_limit", round(1000 * limit))
        return round(1000 * seconds) if self.is_playing else None

    def _end(self, ending: Ending, ms: int) -> None:
        self.is_playing, self.ending = False, ending
        self._record(ending, ms)

    def _record(
        self, event: str, ms: int, move: Move | None = None, reason: str | None = None
    ) -> None:
        names, best = self.puzzle.rules.names, self.tasks[self.number - 1][1]
        row = EventRow(self.name, self.number, ms, event, reason=reason)
        if move:
            size = self.puzzle.rules.look(move.disk).size if move.disk else 0
            row = row._replace(disk=size, source=names[move.source], target=names[move.target])
        solved, fewest = self.ending == "solved", best.plan.length if best.proven else None
        summary = PuzzleRow(
            self.name,
            self.number,
            int(solved),
            self.moves,
            fewest,
            self.moves - fewest if solved and fewest else None,
            self._planning_ms,
            ms,
            self._rule_breaks,
            self._undos,
            self.ending or "interrupted",
            puzzle_line(self.puzzle).replace("--", ""),
        )
        self._log.write(row, summary)
