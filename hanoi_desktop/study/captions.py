"""What is said, and pointed out on the board, at each step of a run. Pegs are marks."""

from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import count_disks, count_moves, sentences
from hanoi_desktop.puzzle.arcs import Arc
from hanoi_desktop.puzzle.phrases import PEG_MARKS, disks_phrase, move_in_a_sentence, move_phrase
from hanoi_desktop.puzzle.position import Move
from hanoi_desktop.solvers.stack_method import Outcome
from hanoi_desktop.study.call_run import Event, Invocation, StackFrame, Transfer
from hanoi_desktop.study.run import Kind, Moment, Run


def transfer_phrase(transfer: Transfer) -> str:
    is_lower_part = transfer.disks and transfer.disks[0] > 1
    disks = disks_phrase(transfer.disks) if is_lower_part else count_disks(len(transfer.disks))
    if transfer.target is None:
        return tr("{disks} to their places", disks=disks)
    if transfer.source is None:
        return tr("{disks} to {target}", disks=disks, target=PEG_MARKS[transfer.target])
    source, target = PEG_MARKS[transfer.source], PEG_MARKS[transfer.target]
    return tr("{disks} from {source} to {target}", disks=disks, source=source, target=target)


def action_phrase(action: Arc | None) -> str:
    return f"{PEG_MARKS[action[0]]}\xa0→\xa0{PEG_MARKS[action[1]]}" if action else tr("none")


def outcome_phrases() -> dict[Outcome, str]:
    return {
        Outcome.EMPTY_STACK: tr("empty stack"),
        Outcome.WOULD_UNDO: tr("would undo the last"),
        Outcome.LARGER_ON_SMALLER: tr("larger on smaller"),
        Outcome.CHOSEN: tr("allowed"),
    }


def frame_status(moment: Moment, depth: int) -> str:
    line = moment.frames[depth].line
    if depth + 1 < len(moment.frames):
        return tr("waits at line {line}", line=line)
    if moment.kind is Kind.CALL:
        return tr("just called")
    return tr("returns") if moment.kind is Kind.RETURN else tr("at line {line}", line=line)


def headline(moment: Moment, depth: int = -1) -> str:
    if 0 <= depth < len(moment.frames) - 1:
        return tr("Waiting: {job}", job=transfer_phrase(moment.frames[depth].call.transfer))
    move = moment.move
    if move and moment.kind is Kind.MOVE:
        return move_phrase(PEG_MARKS, move)
    if move:
        return tr("Try {action}", action=action_phrase((move.source, move.target)))
    if not moment.frames:
        return tr("Three stacks, four actions")
    frame = moment.frames[-1]
    transfer = transfer_phrase(frame.call.transfer)
    if moment.kind is Kind.CALL:
        return tr("Call: {job}", job=transfer)
    if moment.kind is Kind.RETURN:
        return tr("Return: {job}", job=transfer)
    if isinstance(coming := frame.coming, Invocation):
        return tr("Line {line}: {job}", line=moment.line, job=transfer_phrase(coming.transfer))
    if isinstance(coming, Event) and coming.move:
        job = move_in_a_sentence(PEG_MARKS, coming.move, str)
        return tr("Line {line}: {job}", line=moment.line, job=job)
    return tr("Line {line}", line=moment.line)


def explanation(run: Run, moment: Moment) -> str:
    move, trials = moment.move, moment.trials
    if trials and move and moment.kind is Kind.TRY:
        return trial_phrase(run, moment, move, trials.outcomes[move.source, move.target])
    if trials:
        if moment.kind is Kind.MOVE:
            return tr("Only this action remains, so it is made. Next, all four are tried again.")
        return tr("Each peg is a stack. The four actions are tried in turn.")
    frame = moment.frames[-1]
    if move and moment.refused:
        return run.puzzle.rules.refusal(moment.position, move, PEG_MARKS) or ""
    if move:
        return tr("Line {line} has moved disk {disk}.", line=moment.line, disk=move.disk)
    if moment.kind is Kind.CALL:
        return _call_phrase(moment)
    if moment.kind is Kind.RETURN:
        if not frame.call.moves:
            return tr("This call had nothing to move: that is the base case.")
        return tr("This call is done, after {moves}.", moves=count_moves(frame.call.moves))
    return _line_phrase(frame)


def trial_phrase(run: Run, moment: Moment, move: Move, outcome: Outcome) -> str:
    if outcome is Outcome.WOULD_UNDO:
        last = action_phrase((move.target, move.source))
        return tr("That would undo the last action, {action}.", action=last)
    refusal = run.puzzle.rules.refusal(moment.position, move, PEG_MARKS)
    return refusal or tr("No rule speaks against this one.")


def _call_phrase(moment: Moment) -> str:
    call = moment.frames[-1].call
    if len(moment.frames) == 1:
        return tr("The program starts with {call}.", call=call)
    caller = moment.frames[-2]
    waits = tr("{call} waits at line {line}.", call=caller.call, line=caller.line)
    return sentences(_swap_phrase(caller.call, call), waits)


def _swap_phrase(caller: Invocation, call: Invocation) -> str:
    """Which two arguments have changed places, if that is what happened."""
    if caller.code != call.code:
        return ""
    named = zip(call.code.parameters, caller.arguments, call.arguments, strict=True)
    match [(name, old, new) for name, old, new in named if old != new and name != "n"]:
        case [(one, first, second), (other, old, new)] if (old, new) == (second, first):
            return tr("{one} and {other} have changed places.", one=one, other=other)
    return ""


def _line_phrase(frame: StackFrame) -> str:
    event, coming = frame.call.body[frame.place], frame.coming
    assert isinstance(event, Event)
    code = frame.call.code.line(event.line).strip()
    if event.holds is not None:
        test = code.removeprefix("if ").removesuffix(":")
        return (
            tr("{test} is true.", test=test) if event.holds else tr("{test} is false.", test=test)
        )
    if isinstance(coming, Invocation):
        return tr("This line calls {call}.", call=coming)
    if isinstance(coming, Event) and coming.move:
        return tr("This line moves disk {disk}.", disk=coming.move.disk)
    return {
        "k": tr("k is the largest of these disks that is out of place."),
        "src, dst, via": tr("Disk k lies on src and belongs on dst. via is the spare."),
        "k, via": tr("k disks will be parked, on via."),
    }[code.partition(" = ")[0]]
