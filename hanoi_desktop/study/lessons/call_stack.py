"""Predicting what a recursive program does next."""

from collections.abc import Iterator

from hanoi_desktop.base.translation import tr
from hanoi_desktop.puzzle.phrases import PEG_MARKS, disks_phrase
from hanoi_desktop.puzzle.position import Move
from hanoi_desktop.study.call_run import CallRun
from hanoi_desktop.study.lessons.tasks import Answer, Choose, Numbers, Scene, StepThrough, Task
from hanoi_desktop.study.marks import Marks, block_to
from hanoi_desktop.study.run import Kind, Moment


def call_stack(numbers: Numbers) -> Iterator[Task]:
    run = numbers.run()
    moments = [*map(run.at, range(run.last_step + 1))]

    def find(kind: Kind, disks: int) -> list[Moment]:
        return [
            m for m in moments if m.kind is kind and len(m.frames[-1].call.transfer.disks) == disks
        ]

    # All the tasks follow one run, in its order.
    base, first_return = find(Kind.CALL, 0)[0], find(Kind.RETURN, 1)[0]
    middle = find(Kind.MOVE, 3)[0]
    after_middle = next(moment for moment in find(Kind.CALL, 2) if moment.step > middle.step)
    yield Task(
        tr("Down to the base case"),
        tr(
            "The call stack lists the calls that have begun and not yet returned. "
            "Press Step into again and again. Watch each call join it, until n is 0."
        ),
        Scene.at(run),
        StepThrough(
            base.step,
            tr("Calls pile up until n is 0. Each waits for the one that it has called."),
            by_lines=False,
        ),
    )
    yield _base_case(numbers, run, base)
    yield Task(
        tr("Back up again"),
        tr("Go on with Step into, and watch calls leave the stack, until the one with n = 1 ends."),
        Scene.at(run, base.step),
        StepThrough(
            first_return.step,
            tr("It waited, moved its disk, and waited again. Now it has no line left to run."),
            by_lines=False,
        ),
    )
    yield _after_return(numbers, run, first_return)
    yield _first_to_return(run, find(Kind.CALL, 1)[1])
    yield _next_call(numbers, run, middle)
    yield _next_call(numbers, run, after_middle)
    yield Task(
        tr("Over and out"),
        tr(
            "Step over runs a line as a whole, and Step out finishes the call. The bars under "
            "the board are all the calls, each under its caller: click one, or step to the end."
        ),
        Scene.at(run, after_middle.step),
        StepThrough(run.last_step, tr("The first call to start is the last to return.")),
    )


def _base_case(numbers: Numbers, run: CallRun, moment: Moment) -> Task:
    scene, caller = Scene.at(run, moment.step), len(moment.frames) - 2
    waiting = scene.marked(run.marks(moment, 0)._replace(label="", wrong=True))
    answers = numbers.shuffled(
        Answer(
            tr("It returns at once"),
            tr("With no disks there is nothing to do. Without this, the calls would never end."),
            Scene.at(run, moment.frames[-1].end_step - 1),
            right=True,
        ),
        Answer(
            tr("It moves disk 1"),
            tr("Disk 1 is the job of the call with n = 1, which is still waiting."),
            scene.marked(run.marks(moment, caller)._replace(label="n = 1", wrong=True)),
        ),
        Answer(
            tr("It ends the program"),
            tr("Return ends only this call. The others still have all these disks to move."),
            waiting,
        ),
    )
    text = tr("This is {call}. What does it do?", call=moment.frames[-1].call)
    return Task(tr("The base case"), text, scene, answers)


def _next_call(numbers: Numbers, run: CallRun, moment: Moment) -> Task:
    scene, frame = Scene.at(run, moment.step), moment.frames[-1]
    step = next(
        step for step in range(moment.step + 1, run.last_step) if run.at(step).kind is Kind.CALL
    )
    coming, disks = run.at(step).frames[-1].call.transfer, frame.call.transfer.disks
    source, target, small = coming.source, coming.target, disks_phrase(coming.disks)
    assert source is not None and target is not None
    spare, is_first = 3 - source - target, moment.kind is Kind.CALL

    def answer(moved: range, pegs: tuple[int, int, int], why: str) -> Answer:
        text = f"hanoi({len(moved)}, {', '.join(PEG_MARKS[peg] for peg in pegs)})"
        if (moved, *pegs[:2]) == coming:
            return Answer(text, why, Scene.at(run, step), right=True)
        marks = block_to(scene.position, moved, pegs[1], wrong=True)
        if pegs[0] != source:
            marks = Marks(moved, move=Move(moved[-1], *pegs[:2]), wrong=True)
        return Answer(text, why, scene.marked(marks))

    fields = {
        "small": small,
        "n": len(disks),
        "source": PEG_MARKS[source],
        "spare": PEG_MARKS[spare],
    }
    if is_first:
        right = tr("dst and via change places, to take {small} out of the way.", **fields)
        astray = tr("That would put {small} on {spare}, just where disk {n} must go.", **fields)
    else:
        right = tr("src and via change places, to bring {small} back onto disk {n}.", **fields)
        astray = tr("That would put {small} on {spare}, and not on disk {n}.", **fields)
    answers = numbers.shuffled(
        answer(coming.disks, (source, target, spare), right),
        answer(coming.disks, (source, spare, target), astray),
        answer(
            coming.disks,
            (spare, target, source),
            tr("That would look for {small} on {spare}. Look on {source}.", **fields),
        ),
        answer(
            disks,
            (source, target, spare),
            tr("If n did not get smaller, the base case would never come."),
        ),
    )
    text = tr(
        "Later, {call} is at line {line}. Read on in the code.", call=frame.call, line=moment.line
    )
    return Task(tr("Which call comes next?"), text, scene, answers)


def _after_return(numbers: Numbers, run: CallRun, moment: Moment) -> Task:
    scene, following = Scene.at(run, moment.step), run.at(moment.step + 1)
    outermost, caller = moment.frames[0].call, moment.frames[-2].call

    def place(call: object, line: int) -> str:
        return tr("{call}, line {line}", call=call, line=line)

    largest = run.plan.move(run.plan.length // 2)
    answers = numbers.shuffled(
        Answer(
            place(caller, following.line),
            tr("The caller goes on just after the line where it waited."),
            Scene.at(run, following.step),
            right=True,
        ),
        Answer(
            place(caller, 2),
            tr("The caller does not start again: what its line 4 was for is done."),
            scene.marked(Marks(moment.frames[-1].call.transfer.disks, wrong=True)),
        ),
        Answer(
            place(outermost, following.line),
            tr("That call must wait longer: disk {disk} is not free yet.", disk=largest.disk),
            scene.marked(Marks(range(largest.disk, largest.disk + 1), move=largest, wrong=True)),
        ),
    )
    text = tr("{call} has finished. Where does the program go on?", call=moment.frames[-1].call)
    return Task(tr("Where does it return to?"), text, scene, answers)


def _first_to_return(run: CallRun, moment: Moment) -> Task:
    scene, first = Scene.at(run, moment.step), min(frame.end_step for frame in moment.frames)

    def answer(depth: int) -> Answer:
        frame = moment.frames[depth]
        if frame.end_step == first:
            why = tr("Last in, first out: that is why it is called a stack.")
            return Answer(str(frame.call), why, Scene.at(run, first - 1), right=True)
        why = tr(
            "It waits at line {line} until {call} has returned.",
            line=frame.line,
            call=moment.frames[depth + 1].call,
        )
        marks = run.marks(moment, depth)._replace(wrong=True)
        return Answer(str(frame.call), why, scene.marked(marks))

    text = tr("A little later, all these calls are on the stack. Which of them returns first?")
    return Task(
        tr("The next return"), text, scene, Choose([*map(answer, range(len(moment.frames)))])
    )
