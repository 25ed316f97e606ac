"""Choosing a move by striking out three of four actions."""

from collections.abc import Iterator

from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import sentences
from hanoi_desktop.puzzle.phrases import PEG_MARKS
from hanoi_desktop.puzzle.position import Move
from hanoi_desktop.solvers.stack_method import ACTIONS, Outcome
from hanoi_desktop.study.captions import action_phrase, outcome_phrases, trial_phrase
from hanoi_desktop.study.lessons.tasks import (
    Answer,
    Choose,
    Numbers,
    PlayOut,
    Scene,
    StepThrough,
    Task,
)
from hanoi_desktop.study.marks import Marks
from hanoi_desktop.study.run import Moment
from hanoi_desktop.study.stack_run import StackRun


def three_stacks(numbers: Numbers) -> Iterator[Task]:
    run = StackRun(numbers.puzzle(), numbers.run().plan)
    yield Task(
        tr("One of four actions"),
        tr(
            "Here a stack is the disks on one peg. Only four actions join neighbouring pegs. "
            "Strike out those that take from an empty stack, put larger on smaller, or undo the "
            "last action: one remains. "
            "Press Step into until a disk moves."
        ),
        Scene.at(run),
        StepThrough(
            run.step_of_move(1), tr("No plan was needed, and no recursion."), by_lines=False
        ),
    )
    for moves in (1, numbers.random.randrange(3, run.plan.length - 1)):
        for place in range(1, len(ACTIONS) + 1):
            yield _strike_out(run, run.at(run.step_of_move(moves) + place))
    yield Task(
        tr("Now by yourself"),
        tr("Bring both disks to {dst}. Ask each time: which action remains?", **numbers.marks),
        Scene.of(numbers.puzzle(2)),
        PlayOut(
            tr("These are the very moves that the recursion makes."),
            detour=tr("That would undo the last action, so it is struck out."),
        ),
    )


def _strike_out(run: StackRun, moment: Moment) -> Task:
    move, trials = moment.move, moment.trials
    assert move and trials
    action = move.source, move.target
    actual, scene = trials.outcomes[action], Scene.at(run, moment.step)._replace(is_open=True)

    def answer(claimed: Outcome, rule: str) -> Answer:
        text = tr("Keep it") if claimed is Outcome.CHOSEN else tr("Strike out: {rule}", rule=rule)
        if claimed in (actual, Outcome.CHOSEN):
            why = trial_phrase(run, moment, move, actual)
            why = why if claimed is actual else sentences(tr("It cannot be kept."), why)
            return Answer(text, why, Scene.at(run, moment.step), right=claimed is actual)
        why, marks = _objection(moment, move, claimed)
        return Answer(text, why, scene.marked(marks))

    text = tr(
        "The last action was {last}. What about {action}?",
        last=action_phrase(trials.last),
        action=action_phrase(action),
    )
    answers = Choose([answer(*pair) for pair in outcome_phrases().items()])
    return Task(tr("Strike it out, or keep it?"), text, scene.marked(Marks(move=move)), answers)


def _objection(moment: Moment, move: Move, claimed: Outcome) -> tuple[str, Marks]:
    """Why that rule does not apply to this action."""
    source, target = PEG_MARKS[move.source], PEG_MARKS[move.target]
    moved, under = range(move.disk or 1, move.disk + 1), moment.position.top(move.target)
    if claimed is Outcome.WOULD_UNDO:
        assert moment.trials and moment.trials.last
        back = moment.position.move(*reversed(moment.trials.last))
        action = action_phrase((back.source, back.target))
        return tr("Only {action} would undo it.", action=action), Marks(move=back, wrong=True)
    if claimed is Outcome.EMPTY_STACK:
        why = tr("{peg} is not empty: disk {disk} is on top.", peg=source, disk=move.disk)
    elif not move.disk:
        why = tr("There is no disk on {peg} to compare.", peg=source)
    elif not under:
        why = tr("{peg} is empty, so any disk fits there.", peg=target)
    else:
        why = tr("Disk {disk} is smaller than disk {under}.", disk=move.disk, under=under)
    return why, Marks(moved, move=move)
