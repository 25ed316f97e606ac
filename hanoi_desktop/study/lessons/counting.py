"""How many moves it takes: the classic puzzle, and the one that goes through the middle."""

from collections.abc import Iterator

from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import duration, roughly
from hanoi_desktop.puzzle.phrases import disks_phrase
from hanoi_desktop.puzzle.position import MAX_DISKS, Move
from hanoi_desktop.study.lessons.questions import (
    how_many_moves,
    where_the_small_disks_wait,
    which_formula,
)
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
from hanoi_desktop.study.marks import Marks


def counting(numbers: Numbers) -> Iterator[Task]:
    guesses = {
        (1, 1): tr("That leaves out bringing the smaller tower back."),
        (2, 0): tr("That counts the smaller tower twice, but the largest disk must move too."),
        (2, 1): tr("The smaller tower moves twice, and the largest disk once."),
        (3, 0): tr("That would be three small towers, but the middle step is a single move."),
    }
    for disks in (numbers.disks, numbers.disks + 1):
        yield how_many_moves(numbers, disks, guesses)
    yield which_formula(
        numbers,
        {
            "2·n − 1": lambda n: 2 * n - 1,
            "n² − n + 1": lambda n: n * n - n + 1,
            "2ⁿ − 1": lambda n: 2**n - 1,
        },
        tr("Doubling 2ⁿ − 1 and adding 1 gives the same formula for n + 1, so it holds for ever."),
    )
    yield _why_nothing_is_shorter(numbers)
    yield _legend(numbers)
    run = numbers.run(MAX_DISKS)
    yield Task(
        tr("Half of all time"),
        tr("This is the legend. Press Step over until disk 64 has moved, and watch the count."),
        Scene.at(run),
        StepThrough(
            run.step_of_move(run.plan.length // 2 + 1),
            tr("Half of the moves are done, and the stack never holds more than 65 calls."),
        ),
    )


def through_the_middle(numbers: Numbers) -> Iterator[Task]:
    n, puzzle, marks = numbers.disks, numbers.puzzle(), numbers.marks
    yield Task(
        tr("Only to a neighbour"),
        tr("Now a disk may move only to the next peg. Bring this one to {dst}.", **marks),
        Scene.of(numbers.puzzle(1)),
        PlayOut(tr("Even one disk takes two moves.")),
    )
    yield where_the_small_disks_wait(puzzle, Move(n, numbers.src, numbers.via))
    yield where_the_small_disks_wait(
        puzzle, Move(n, numbers.via, numbers.dst), stand(n, numbers.dst, numbers.via)
    )
    yield Task(
        tr("Five steps"),
        tr(
            "Here {small} lift as one piece, and may go from end to end. "
            "Disk {n} may not. Bring everything to {dst}.",
            small=disks_phrase(range(1, n)),
            n=n,
            **marks,
        ),
        Scene.of(puzzle),
        PlayOut(tr("Tower, disk, tower, disk, tower: five steps on every level."), block=n - 1),
    )
    yield how_many_moves(
        numbers,
        n,
        {
            (2, 1): tr("Twice and one more is the classic pattern. Here it takes more."),
            (3, 1): tr("The largest disk moves twice, not once."),
            (2, 2): tr(
                "The smaller tower moves three times, not twice: there, back, and there again."
            ),
            (3, 2): tr("The smaller tower moves three times, and the largest disk twice."),
        },
    )
    yield which_formula(
        numbers,
        {"2·n²": lambda n: 2 * n * n, "6·n − 4": lambda n: 6 * n - 4, "3ⁿ − 1": lambda n: 3**n - 1},
        tr("There are only 3ⁿ positions, so this solution passes through every one."),
    )
    run = numbers.run()
    yield Task(
        tr("The same as a program"),
        tr("Lines 9 to 13 are your five steps. Press Step over to run each as a whole."),
        Scene.at(run),
        StepThrough(run.last_step, tr("Three calls on every level make the 3 in 3ⁿ − 1.")),
    )


def _why_nothing_is_shorter(numbers: Numbers) -> Task:
    n, puzzle = numbers.disks, numbers.puzzle()
    small, largest = range(1, n), Move(n, numbers.src, numbers.dst)
    fields = {"n": n, "small": disks_phrase(small)}
    answers = [
        Answer(
            tr("Never"),
            tr("Then disk {n} stays covered, and cannot move at all.", **fields),
            Scene.of(puzzle).marked(Marks(small, move=largest, wrong=True)),
        ),
        Answer(
            tr("Once"),
            tr("That frees disk {n}, but leaves {small} on another peg.", **fields),
            Scene(
                puzzle, stand(n, numbers.via, numbers.dst), Marks(small, puzzle.goal, wrong=True)
            ),
        ),
        Answer(
            tr("Twice"),
            tr(
                "Once before the first move of disk {n}, and once after its last. "
                "The recursion does no more than that, so nothing is shorter.",
                **fields,
            ),
            Scene(puzzle, puzzle.goal, Marks(small)),
            right=True,
        ),
    ]
    text = tr(
        "Whenever disk {n} moves, {small} must all stand on the third peg, out of its way. "
        "So how often, at the least, must any solution move that whole tower?",
        **fields,
    )
    scene = Scene.of(puzzle).marked(Marks(small))
    return Task(tr("Could it be shorter?"), text, scene, Choose(answers))


def _legend(numbers: Numbers) -> Task:
    run = numbers.run(MAX_DISKS)

    def answer(disks: int) -> Answer:
        moves = 2**disks - 1
        scene = Scene(run.puzzle, run.position(moves), Marks(range(1, disks + 1)))
        if moves == run.plan.length:
            why = tr(
                "That is {moves} seconds: 42 times the age of the universe.", moves=roughly(moves)
            )
        else:
            why = tr("By then only the top {disks} disks have moved.", disks=disks)
        return Answer(duration(moves), why, scene, right=moves == run.plan.length)

    text = tr(
        "In the legend, monks move 64 disks, and the world ends when they are done. "
        "At one move a second, how long is that?"
    )
    sizes = numbers.random.randint(17, 22), numbers.random.randint(29, 34), 47, MAX_DISKS
    return Task(tr("The legend"), text, Scene.of(run.puzzle), Choose([*map(answer, sizes)]))
