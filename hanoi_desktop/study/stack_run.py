"""The stack method's run. Each move takes five steps: the four actions in turn, then the move."""

from hanoi_desktop.puzzle.plan import Plan
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.solvers.stack_method import ACTIONS, Outcome, last_action, outcomes
from hanoi_desktop.study.listing import listing
from hanoi_desktop.study.run import Kind, Moment, Run, Trials

_STEPS_A_MOVE = len(ACTIONS) + 1
_LOOP_LINE, TRYING_LINE, _MOVE_LINE = 2, 3, 12
_DECIDING_LINES = {
    Outcome.EMPTY_STACK: 4,
    Outcome.WOULD_UNDO: 6,
    Outcome.LARGER_ON_SMALLER: 8,
    Outcome.CHOSEN: 10,
}


class StackRun(Run):
    def __init__(self, puzzle: Puzzle, plan: Plan) -> None:
        """Both methods make the same moves, so the recursion's plan finds any position at once."""
        super().__init__(puzzle, plan, _STEPS_A_MOVE * plan.length)

    def at(self, step: int) -> Moment:
        moves, tried = divmod(step, _STEPS_A_MOVE)
        code, position = listing("with_three_stacks"), self.position(moves)
        if not step:
            trials = Trials(self._trials(0).last, {})
            return Moment(0, 0, position, Kind.LINE, code, _LOOP_LINE, trials=trials)
        if not tried:
            move = self.plan.move(moves - 1)
            trials = Trials((move.source, move.target), {})
            return Moment(step, moves, position, Kind.MOVE, code, _MOVE_LINE, move, trials=trials)
        last, every = self._trials(moves)
        action = ACTIONS[tried - 1]
        move, line = position.move(*action), _DECIDING_LINES[every[action]]
        trials = Trials(last, {one: every[one] for one in ACTIONS[:tried]})
        refused = every[action] is not Outcome.CHOSEN
        return Moment(step, moves, position, Kind.TRY, code, line, move, refused, trials=trials)

    def at_rest(self, step: int) -> Moment:
        """With the outcome of all four actions that could come next."""
        moment = self.at(step - step % _STEPS_A_MOVE)
        trials = self._trials(moment.moves) if moment.step < self.last_step else moment.trials
        return moment._replace(kind=Kind.LINE, line=_LOOP_LINE, move=None, trials=trials)

    def step_of_move(self, number: int) -> int:
        return _STEPS_A_MOVE * number

    def step_over(self, moment: Moment, depth: int) -> int:
        return self.step_of_move(moment.moves + 1)

    def step_out(self, moment: Moment, depth: int) -> int:
        return self.last_step

    def _trials(self, moves: int) -> Trials:
        position = self.position(moves)
        last = last_action(position, self.puzzle.goal)
        return Trials(last, outcomes(last, *map(position.top, range(3))))
