"""A hand-played game at the pace at which it was played."""

from bisect import bisect_right
from typing import NamedTuple

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr
from hanoi_desktop.game.recording import Excerpt

_FLIGHT = 0.35


class Instant(NamedTuple):
    cursor: int
    progress: float  # of that move's flight
    clock: float


class RealTime:
    """Each disk lands at its move's time. The replay begins with the first one's flight."""

    def __init__(self, excerpt: Excerpt) -> None:
        self._first = excerpt.first
        self._times = [at for n, at in excerpt.times.items() if excerpt.first <= n <= excerpt.last]
        if not self._times or len(self._times) < excerpt.length:
            raise HanoiError(tr("Real time needs moves that were all made by hand."))
        self.seconds = self._times[-1] - self._times[0] + _FLIGHT

    def at(self, seconds: float) -> Instant:
        times, now = self._times, self._times[0] - _FLIGHT + seconds
        landed, clock = bisect_right(times, now), max(times[0], min(now, times[-1]))
        if landed < len(times):
            take_off = times[landed] - _FLIGHT
            if landed:  # Only one disk flies at a time.
                take_off = max(take_off, times[landed - 1])
            if now > take_off:
                progress = (now - take_off) / (times[landed] - take_off)
                return Instant(self._first + landed, progress, clock)
        return Instant(self._first + landed - 1, 1.0, clock)
