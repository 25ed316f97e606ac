"""A run is a program at work, cut into steps that are finer than moves.

A call that makes no move is a few steps too, and those are the ones that a student needs to see.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from hanoi_desktop.base.translation import tr
from hanoi_desktop.puzzle.arcs import Arc
from hanoi_desktop.puzzle.plan import Plan
from hanoi_desktop.puzzle.position import Move, Position
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.solvers.stack_method import Outcome
from hanoi_desktop.study.listing import Listing
from hanoi_desktop.study.marks import Marks

if TYPE_CHECKING:
    from hanoi_desktop.study.call_run import StackFrame


class Kind(Enum):
    CALL = auto()
    LINE = auto()  # about to run
    TRY = auto()  # one of the stack method's actions has been tried
    MOVE = auto()  # just made
    PRINT = auto()  # A line with no move on it has been printed.
    RETURN = auto()


class Trials(NamedTuple):
    """The stack method's choice of one move, as far as it has come."""

    last: Arc | None
    outcomes: dict[Arc, Outcome]


class Moment(NamedTuple):
    """All there is to show at one step."""

    step: int
    moves: int  # made so far
    position: Position
    kind: Kind
    code: Listing
    line: int
    move: Move | None = None  # the one just made or tried
    refused: bool = False  # whether that move may not be made
    frames: Sequence["StackFrame"] = ()  # the call stack, outermost first
    trials: Trials | None = None

    def code_at(self, depth: int) -> tuple[Listing, int]:
        """A frame's function, and the line that it is at."""
        if not self.frames:
            return self.code, self.line
        return self.frames[depth].call.code, self.frames[depth].line


class Run(ABC):
    """Steps count from 0 to `last_step`. A depth is an index into a moment's frames."""

    def __init__(self, puzzle: Puzzle, plan: Plan, last_step: int) -> None:
        self.puzzle, self.plan, self.last_step = puzzle, plan, last_step
        self.moves = plan.length

    @property
    def labels(self) -> Sequence[str]:
        return self.puzzle.rules.labels

    @abstractmethod
    def at(self, step: int) -> Moment: ...

    @abstractmethod
    def step_of_move(self, number: int) -> int:
        """The step that makes the move with this number, from 1. For 0, the first step."""

    @abstractmethod
    def step_over(self, moment: Moment, depth: int) -> int:
        """The next step of the same call, with any call that it makes run as a whole."""

    @abstractmethod
    def step_out(self, moment: Moment, depth: int) -> int:
        """The first step after the call has returned."""

    def marks(self, moment: Moment, depth: int) -> Marks:
        """The selected call's disks and where that call leaves them, or the move that is tried."""
        move = moment.move if moment.refused or moment.kind is Kind.TRY else None
        if move or not moment.frames:
            return Marks(move=move, wrong=moment.refused)
        frame = moment.frames[depth]
        transfer, end = frame.call.transfer, frame.moves_before + frame.call.moves
        goal = self.position(end) if end <= self.plan.length else None
        return Marks(transfer.disks, goal, tr("this call"))

    def at_rest(self, step: int) -> Moment:
        """For a step that was reached by moves, not by stepping."""
        return self.at(step)

    def position(self, moves: int) -> Position:
        return self.plan.position(self.puzzle.start, moves)
