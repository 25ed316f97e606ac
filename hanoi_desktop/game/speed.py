"""Speeds, in moves a second."""

from math import log

SLOWEST = 0.25
USUAL = 2.0
NOTCHES = 200

WATCHABLE = 30.0
_QUICKEST_RUN = 10
_LONGEST_FLIGHT = 2.0


def fastest(moves: int) -> float:
    return max(moves / _QUICKEST_RUN, WATCHABLE)


def speed_at(notch: int, moves: int) -> float:
    """The speeds that the eye can follow take at least half of the slider."""
    share, slow = notch / NOTCHES, _watchable_share(moves)
    if share <= slow:
        speed = SLOWEST * (WATCHABLE / SLOWEST) ** (share / slow)
    else:
        speed = WATCHABLE * (fastest(moves) / WATCHABLE) ** ((share - slow) / (1 - slow))
    return float(f"{speed:.2g}")


def notch_of(speed: float, moves: int) -> int:
    return min(range(NOTCHES + 1), key=lambda notch: abs(log(speed_at(notch, moves) / speed)))


def flight_progress(phase: float, speed: float) -> float:
    """How far a disk has flown when `phase` of its move's time has passed. It then rests."""
    if speed > WATCHABLE:
        return 1.0
    return min(1.0, phase / min(0.88, _LONGEST_FLIGHT * speed))


def _watchable_share(moves: int) -> float:
    return max(0.5, log(WATCHABLE / SLOWEST) / log(fastest(moves) / SLOWEST))
