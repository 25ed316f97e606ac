"""The adjacent puzzle without recursion: three stacks, four actions and two rules.

Never put a disk on a smaller one, and never undo the last action. That leaves one action.
"""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache

from hanoi_desktop.puzzle.arcs import Arc
from hanoi_desktop.puzzle.position import Move, Position

LEFT, MID, RIGHT = range(3)
ACTIONS = ((LEFT, MID), (MID, LEFT), (MID, RIGHT), (RIGHT, MID))
NO_DISK = 0


class Outcome(Enum):
    CHOSEN = auto()
    WOULD_UNDO = auto()
    LARGER_ON_SMALLER = auto()
    EMPTY_STACK = auto()


def outcomes(last: Arc | None, *tops: int) -> dict[Arc, Outcome]:
    def outcome(source: int, target: int) -> Outcome:
        if tops[source] == NO_DISK:
            return Outcome.EMPTY_STACK
        if last == (target, source):
            return Outcome.WOULD_UNDO
        if NO_DISK < tops[target] < tops[source]:
            return Outcome.LARGER_ON_SMALLER
        return Outcome.CHOSEN

    return {action: outcome(*action) for action in ACTIONS}


@lru_cache(maxsize=4096)
def choose(last: Arc | None, *tops: int) -> tuple[Arc, Move] | None:
    """The one action left. Few sets of top disks occur, so the answers are remembered."""
    for (source, target), outcome in outcomes(last, *tops).items():
        if outcome is Outcome.CHOSEN:
            return (source, target), Move(tops[source], source, target)
    return None


def stack_moves(start: Position, goal: Position) -> Iterator[Move]:
    stacks = left, mid, right = [[NO_DISK, *start.stack(peg)] for peg in (LEFT, MID, RIGHT)]
    final = [[NO_DISK, *goal.stack(peg)] for peg in (LEFT, MID, RIGHT)]
    last = last_action(start, goal)
    while stacks != final and (choice := choose(last, left[-1], mid[-1], right[-1])):
        last, move = choice
        stacks[last[1]].append(stacks[last[0]].pop())
        yield move


def last_action(position: Position, goal: Position) -> Arc | None:
    """The action that leads here on the way to the goal, so the method can resume anywhere."""
    tops = [position.top(peg) for peg in (LEFT, MID, RIGHT)]
    distance = abs(_rank(goal) - _rank(position))
    for (source, target), outcome in outcomes(None, *tops).items():
        if outcome is Outcome.CHOSEN:
            neighbour = position.after(position.move(source, target).effect)
            if abs(_rank(goal) - _rank(neighbour)) > distance:
                return target, source
    return None


def _rank(position: Position) -> int:
    """All positions lie on one path from the left tower to the right: how far along this one is."""
    rank, mirrored = 0, False
    for peg in reversed(position.places()):
        rank = 3 * rank + (RIGHT - peg if mirrored else peg)
        mirrored ^= peg == MID
    return rank
