"""One try at a puzzle: its clock, the help that was given, and whether it can set a record."""

from collections.abc import Callable
from enum import Enum, auto
from time import perf_counter

from hanoi_desktop.game.recording import Event, EventKind, Recording
from hanoi_desktop.puzzle.position import Move

Clock = Callable[[], float]


class NoRecord(Enum):
    """Why an attempt can no longer set a record."""

    BEGUN_ELSEWHERE = auto()
    HINT_GIVEN = auto()
    SOLUTION_SEEN = auto()
    MOVED_ON_MAP = auto()


class Attempt:
    """All branches of a game share it, so Undo takes back neither time nor help."""

    def __init__(self, recording: Recording, clock: Clock = perf_counter) -> None:
        self.refused, self.hints = recording.refused, recording.hints
        self.assisted = recording.assisted
        is_new = not (recording.history.length or recording.hints or recording.assisted)
        self.no_record = None if is_new else NoRecord.BEGUN_ELSEWHERE
        self.finished = False  # by hand
        self.played_on = False  # after it was finished
        self.earned_a_result = False
        self.clock = clock
        self.events = recording.events
        self.lead_in = recording.lead_in if recording.times else None
        latest = max(recording.times.values(), default=0.0) + recording.lead_in
        self._seconds_before = max([latest, *(event.seconds for event in recording.events)])
        # A game that was begun earlier takes up its clock with the next thing that happens.
        self._zero = clock() - self._seconds_before if is_new else None

    @property
    def is_unaided(self) -> bool:
        return self.no_record is None

    @property
    def counts(self) -> bool:
        return self.is_unaided and not self.finished

    def stop_counting(self, why: NoRecord) -> None:
        self.no_record = self.no_record or why

    def count_move(self, *, finishes: bool) -> bool:
        """Whether a hand move earns a result. Only the first finish can."""
        earns = finishes and self.counts
        self.played_on = self.finished
        self.finished |= finishes
        self.earned_a_result |= earns
        return earns

    @property
    def is_running(self) -> bool:
        return self._zero is not None and self.lead_in is not None

    def seconds(self) -> float:
        """Since the first hand move. Once started, the clock never stops."""
        return round(self._since_first_sight() - (self.lead_in or 0), 3)

    def time_move(self) -> float:
        if self.lead_in is None:
            self.lead_in = round(self._since_first_sight(), 3)
            return 0.0
        return max(self.seconds(), 0.0)

    def note(self, kind: EventKind, cursor: int, move: Move) -> None:
        self.events += (Event(round(self._since_first_sight(), 3), kind, cursor, move),)

    def _since_first_sight(self) -> float:
        now = self.clock()
        if self._zero is None:
            self._zero = now - self._seconds_before
        return now - self._zero

    def start_clock(self) -> None:
        self._since_first_sight()
