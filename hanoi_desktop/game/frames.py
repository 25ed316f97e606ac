"""What playback shows: every move, or at speed only every so many."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from hanoi_desktop.puzzle.plan import Plan
from hanoi_desktop.puzzle.position import Move, Position
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.solvers.stack_method import stack_moves


class Frame(NamedTuple):
    """Move number `cursor`, and the position after it."""

    cursor: int
    move: Move
    position: Position


def frames(
    puzzle: Puzzle, timeline: Plan, cursor: int, stride: int, stacks_from: int | None = None
) -> Iterator[Frame]:
    """The frames after `cursor`. From `stacks_from` on, the stack method chooses the moves."""
    end = timeline.length

    def moves_after(count: int) -> Iterator[Move]:
        if stacks_from is None:
            return timeline.slice(count, end).moves()
        takeover = max(count, stacks_from)
        chosen = stack_moves(timeline.position(puzzle.start, takeover), puzzle.goal)
        return chain(timeline.slice(count, takeover).moves(), chosen)

    if stride == 1:
        position = timeline.position(puzzle.start, cursor)
        for number, move in enumerate(moves_after(cursor), cursor + 1):
            position = position.after(move.effect)
            yield Frame(number, move, position)
        return
    while cursor < end:
        cursor = min(cursor + stride, end)
        before = timeline.position(puzzle.start, cursor - 1)
        if stacks_from is not None and cursor > stacks_from:
            move = next(stack_moves(before, puzzle.goal))
        else:
            move = timeline.move(cursor - 1)
        yield Frame(cursor, move, before.after(move.effect))
