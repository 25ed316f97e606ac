"""Writing the recursion's two calls, and seeing what they do."""

from collections.abc import Iterator

from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import count_moves, sentences
from hanoi_desktop.puzzle.phrases import PEG_MARKS
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.study.lessons.tasks import Answer, FillIn, Numbers, Scene, TakeAway, Task
from hanoi_desktop.study.listing import listing
from hanoi_desktop.study.recursions import FIRST_CALL, Roles, students_run

UNCHANGED: Roles = "src", "dst", "via"


def write_it(numbers: Numbers) -> Iterator[Task]:
    yield Task(
        tr("Fill in the two calls"),
        tr(
            "hanoi(n, src, dst, via) takes n disks from src to dst. "
            "Choose the arguments of its two calls, and run it."
        ),
        Scene.at(students_run(numbers.puzzle(), UNCHANGED, UNCHANGED)),
        FillIn(),
    )
    pegs = ", ".join(
        f'"{numbers.rules.names[peg]}"' for peg in (numbers.src, numbers.dst, numbers.via)
    )
    parts = (
        *("\n".join(listing(name).lines) for name in ("move", "hanoi")),
        f'hanoi(int(input("n = ")), {pegs})',
    )
    yield Task(
        tr("Take it with you"),
        tr(
            "With move() and a first call, that is a whole Python program. "
            "In the Code workspace you can run it, change it and step through it."
        ),
        Scene.at(numbers.run()),
        TakeAway("\n\n\n".join(parts) + "\n"),
    )


def try_calls(puzzle: Puzzle, first: Roles, second: Roles) -> Answer:
    """The verdict comes from playing the moves."""
    run = students_run(puzzle, first, second)
    end = run.at(run.last_step)
    if end.position == puzzle.goal and not end.refused:
        why = tr("It works: the tower arrives in {moves}.", moves=count_moves(end.moves))
        return Answer("", why, Scene.at(run), right=True)
    if end.move and end.refused:
        refusal = puzzle.rules.refusal(end.position, end.move, PEG_MARKS)
        what = tr("Move {number} is illegal. {why}", number=end.moves + 1, why=refusal)
    else:
        what = tr("Every move is legal, but the tower does not arrive.")
    line, roles = (4, first) if first != FIRST_CALL else (6, second)
    if twice := next((role for role in roles if roles.count(role) > 1), None):
        advice = tr(
            "Line {line} has {name} more than once, but a call needs each peg.",
            line=line,
            name=twice,
        )
    elif line == 4:
        advice = tr("Line 4 must take the smaller disks from src to via, the spare peg.")
    else:
        advice = tr("Line 6 must take the smaller disks from via, where they wait, to dst.")
    return Answer("", sentences(what, advice), Scene.at(run))
