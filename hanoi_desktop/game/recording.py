"""A game as plain, unchanging values: what is saved, exported and handed to other threads."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Literal, NamedTuple

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import count_moves
from hanoi_desktop.puzzle.plan import EMPTY, Plan
from hanoi_desktop.puzzle.position import Move, Position
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.solvers.solve import Solution

Times = Mapping[int, float]
"""For each hand move, by its number from 1: seconds since the first one."""
NO_TIMES: Times = {}

EventKind = Literal["undo", "refused", "hint"]


class Event(NamedTuple):
    """Something that left no trace in the moves."""

    seconds: float  # since the puzzle was first shown
    kind: EventKind
    cursor: int  # just before it
    move: Move


class Recording(NamedTuple):
    puzzle: Puzzle
    history: Plan = EMPTY
    cursor: int = 0
    times: Times = NO_TIMES
    refused: int = 0
    hints: int = 0
    assisted: bool = False
    lead_in: float = 0.0  # from the puzzle's first sight to the first hand move
    events: tuple[Event, ...] = ()

    def hand_runs(self) -> Iterator[list[int]]:
        """The numbers of the hand moves, in stretches with no other move between."""
        # Within a stretch, each number exceeds its index by the same amount.
        for _, run in groupby(enumerate(self.times), key=lambda pair: pair[1] - pair[0]):
            yield [number for _, number in run]


class Excerpt(NamedTuple):
    """The moves `first` to `last` of a history, counted from 1. `last` may be `first` - 1."""

    recording: Recording
    proven: bool  # whether the whole history is a shortest solution
    first: int
    last: int

    @staticmethod
    def of(recording: Recording, proven: bool) -> "Excerpt":
        return Excerpt(recording, proven, 1, recording.history.length)

    @staticmethod
    def solution(puzzle: Puzzle, solution: Solution) -> "Excerpt":
        return Excerpt.of(Recording(puzzle, solution.plan, assisted=True), solution.proven)

    @property
    def puzzle(self) -> Puzzle:
        return self.recording.puzzle

    @property
    def history(self) -> Plan:
        return self.recording.history

    @property
    def times(self) -> Times:
        return self.recording.times

    def cut(self, first: int | None, last: int | None) -> "Excerpt":
        total = self.history.length
        for number in (first, last):
            if number is not None and not 1 <= number <= total:
                raise no_such_move(number, total)
        if first and last and first > last:
            raise HanoiError(tr("The first move comes after the last."))
        return self._replace(first=first or 1, last=last or total)

    def still(self, cursor: int) -> "Excerpt":
        """No moves: just the position after `cursor` of them."""
        if not 0 <= cursor <= self.history.length:
            raise no_such_move(cursor, self.history.length)
        return self._replace(first=cursor + 1, last=cursor)

    @property
    def length(self) -> int:
        return self.last - self.first + 1

    @property
    def plan(self) -> Plan:
        return self.history.slice(self.first - 1, self.last)

    @property
    def start(self) -> Position:
        return self.position(self.first - 1)

    def position(self, cursor: int) -> Position:
        return self.history.position(self.puzzle.start, cursor)

    def as_recording(self) -> Recording:
        """A game that starts just before the first move and ends with the last."""
        skipped, numbers = self.first - 1, range(self.first, self.last + 1)
        return self.recording._replace(
            puzzle=self.puzzle.starting_at(self.start),
            history=self.plan,
            events=tuple(
                event._replace(cursor=event.cursor - skipped)
                for event in self.recording.events
                if skipped <= event.cursor
                and (event.cursor <= self.last or self.last == self.history.length)
            ),
            cursor=max(0, min(self.recording.cursor - skipped, self.length)),
            times={n - skipped: at for n, at in self.times.items() if n in numbers},
        )


def no_such_move(number: int, total: int) -> HanoiError:
    return HanoiError(
        tr(
            "There is no move {number}: this game has {moves}.",
            number=f"{number:,}",
            moves=count_moves(total),
        )
    )


def playing_time(times: Times, moves: int) -> float | None:
    """Of the first so many moves. There is none if the solver made any of them."""
    all_by_hand = 0 < moves <= len(times) and [*times][moves - 1] == moves
    return times[moves] if all_by_hand else None
