"""From the rules to the idea of recursion, all by moving disks."""

from collections.abc import Iterator

from hanoi_desktop.base.translation import tr
from hanoi_desktop.puzzle.phrases import PEG_MARKS, disks_phrase, move_phrase
from hanoi_desktop.puzzle.position import Move, Position
from hanoi_desktop.study.lessons.questions import where_the_small_disks_wait
from hanoi_desktop.study.lessons.tasks import (
    Answer,
    Choose,
    Numbers,
    PlayOut,
    Scene,
    StepThrough,
    Task,
    stand,
)
from hanoi_desktop.study.marks import Marks, block_to


def rules(numbers: Numbers) -> Iterator[Task]:
    two, marks = numbers.puzzle(2), numbers.marks
    yield Task(
        tr("Move a disk"),
        tr(
            "Drag the disk from {src} to the goal, {dst}. "
            "You can also click the two pegs, or press 1, 2 and 3 for left, middle and right.",
            **marks,
        ),
        Scene.of(numbers.puzzle(1)),
        PlayOut(tr("That is all there is to a move."), guided=False),
    )
    yield _which_disk_can_move(numbers)
    yield _which_move_is_refused(numbers)
    yield where_the_small_disks_wait(two, Move(2, numbers.src, numbers.dst))
    yield Task(
        tr("Two disks"),
        tr("Now bring both disks to {dst}. Three moves are enough.", **marks),
        Scene.of(two),
        PlayOut(tr("The third peg is where a disk waits."), guided=False),
    )


def free_the_largest(numbers: Numbers) -> Iterator[Task]:
    n, puzzle, marks = numbers.disks, numbers.puzzle(), numbers.marks
    small, cleared = disks_phrase(range(1, n)), stand(n, numbers.via, numbers.src)
    yield where_the_small_disks_wait(puzzle, Move(n, numbers.src, numbers.dst))
    yield Task(
        tr("Clear the way"),
        tr("Forget disk {n} for now. Bring {small} to {via}.", n=n, small=small, **marks),
        Scene.of(puzzle._replace(goal=cleared)),
        PlayOut(tr("That was the same puzzle, with one disk less.")),
    )
    yield Task(
        tr("The largest moves once"),
        tr(
            "Disk {n} is free. Move it to {dst}, and put {small} on top.", n=n, small=small, **marks
        ),
        Scene.of(puzzle.starting_at(cleared)),
        PlayOut(
            tr("Clear the way, move the largest, and bring the others back: that is the plan.")
        ),
    )
    places = [numbers.random.randrange(3) for _ in range(2)]
    places += [numbers.random.choice([numbers.src, numbers.via]), numbers.dst]
    mixed = Scene.of(numbers.puzzle(4).starting_at(Position.of(places, 3)))
    yield _which_disk_decides(mixed)
    yield Task(
        tr("From any position"),
        tr("Finish it: always free the largest disk that is not yet on {dst}.", **marks),
        mixed,
        PlayOut(tr("One idea has solved a position that you had never seen.")),
    )


def tower_as_one_move(numbers: Numbers) -> Iterator[Task]:
    whole, target = numbers.puzzle(), numbers.dst
    for n in range(numbers.disks, 1, -1):
        fields = {"n": n, "small": disks_phrase(range(1, n)), "target": PEG_MARKS[target]}
        if n == numbers.disks:
            title = tr("A tower as one piece")
            text = tr(
                "Suppose that you know how to move {small}. Here they lift as one piece. "
                "Bring everything to {target} in three steps.",
                **fields,
            )
        else:
            title = tr("Inside that move")
            text = tr(
                "Your first step moved {tower} to {target}. How? Do just that, in three steps "
                "again. Now the piece is only {small}.",
                tower=disks_phrase(range(1, n + 1)),
                **fields,
            )
        goal = block_to(whole.start, range(1, n + 1), target).goal
        assert goal
        if n > 2:
            praise = tr("But how did {small} move? Open that step up.", **fields)
        else:
            praise = tr("These were real moves, so there is nothing left to open.")
        onward = tr("Open the first step") if n > 2 else ""
        activity = PlayOut(praise, block=n - 1)
        yield Task(title, text, Scene.of(whole._replace(goal=goal)), activity, onward)
        target = 3 - numbers.src - target
    run = numbers.run()
    yield Task(
        tr("The same as a program"),
        tr(
            "hanoi(n, src, dst, via) takes n disks from src to dst, with via as the spare. "
            "With no disks it stops at once. Otherwise lines 4, 5 and 6 are your three steps. "
            "Press Step over to run each as a whole."
        ),
        Scene.at(run),
        StepThrough(run.last_step, tr("A function that calls itself like this is recursive.")),
    )


def _which_disk_can_move(numbers: Numbers) -> Task:
    scene = Scene.of(numbers.puzzle(2))

    def answer(disk: int) -> Answer:
        move = Move(disk, numbers.src, numbers.via)
        refusal = numbers.rules.refusal(scene.position, move, PEG_MARKS)
        shown = scene.marked(Marks(range(disk, disk + 1), move=move, wrong=bool(refusal)))
        why = (
            tr("Disk 1 lies on top of it.")
            if refusal
            else tr("Only the top disk of a peg can move.")
        )
        return Answer(tr("Disk {disk}", disk=disk), why, shown, right=not refusal)

    both = scene.marked(block_to(scene.position, range(1, 3), numbers.dst, wrong=True))
    together = Answer(tr("Both together"), tr("Only one disk moves at a time."), both)
    answers = Choose([answer(1), answer(2), together])
    return Task(tr("One at a time"), tr("Here are two disks. Which can move now?"), scene, answers)


def _which_move_is_refused(numbers: Numbers) -> Task:
    src, dst, via = numbers.src, numbers.dst, numbers.via
    scene = Scene(numbers.puzzle(2), position := stand(2, via, src))

    def answer(move: Move) -> Answer:
        refusal = numbers.rules.refusal(position, move, PEG_MARKS)
        if position.top(move.target):
            allowed = tr("That one is allowed: a small disk may lie on a larger one.")
        else:
            allowed = tr("That one is allowed: any disk may go on an empty peg.")
        shown = scene.marked(Marks(move=move, wrong=bool(refusal)))
        return Answer(move_phrase(PEG_MARKS, move), refusal or allowed, shown, bool(refusal))

    moves = (position.move(*arc) for arc in ((src, dst), (src, via), (via, src)))
    text = tr("A disk may never lie on a smaller one. Which move breaks that rule?")
    return Task(tr("Never larger on smaller"), text, scene, numbers.shuffled(*map(answer, moves)))


def _which_disk_decides(scene: Scene) -> Task:
    goal = scene.puzzle.goal
    largest = scene.position.largest_difference(goal)

    def answer(disk: int) -> Answer:
        if disk > largest:
            why = tr("Disk {disk} is in its place, and never has to move.", disk=disk)
        elif disk < largest:
            why = tr(
                "Disk {disk} cannot stay on the goal until disk {n} is there.", disk=disk, n=largest
            )
        else:
            why = tr("It is the largest disk that is not in its place.")
        marks = Marks(range(disk, disk + 1), goal, wrong=disk != largest)
        return Answer(tr("Disk {disk}", disk=disk), why, scene.marked(marks), disk == largest)

    text = tr("These disks are mixed up. Which is the next to get to its final place?")
    return Task(tr("What comes first?"), text, scene, Choose([*map(answer, range(1, 5))]))
