"""Every lesson is sound for any numbers."""

from itertools import pairwise, product

import pytest

from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.puzzle.phrases import with_labels
from hanoi_desktop.study.captions import headline
from hanoi_desktop.study.lessons.catalogue import lessons
from hanoi_desktop.study.lessons.tasks import Choose, FillIn, TakeAway
from hanoi_desktop.study.lessons.writing import UNCHANGED, try_calls
from hanoi_desktop.study.recursions import FIRST_CALL
from hanoi_desktop.study.run import Kind

ROUNDS = range(12)


@pytest.mark.parametrize("key", lessons())
def test_each_question_has_one_right_answer_and_each_wrong_one_its_own_reason(key):
    for round_number in ROUNDS:
        tasks = lessons()[key].tasks(round_number)
        assert len(tasks) == len(lessons()[key].tasks(0))
        for task in (task for task in tasks if isinstance(task.activity, Choose)):
            answers = task.activity.answers
            assert sum(answer.right for answer in answers) == 1
            assert (
                len({one.text for one in answers})
                == len({one.why for one in answers})
                == len(answers)
                <= 5
            )
            assert (
                task.scene not in [answer.scene for answer in answers if not answer.right]
                or key == "stacks"
            )


@pytest.mark.parametrize("key", lessons())
def test_another_round_has_other_numbers(key):
    puzzles = [lessons()[key].tasks(number)[0].scene.puzzle for number in ROUNDS]
    assert all(one != other for one, other in pairwise(puzzles))


@pytest.mark.parametrize("disks", [3, 4])
def test_only_the_textbooks_arguments_pass_so_the_line_that_is_blamed_is_wrong(disks):
    every = [*product(UNCHANGED, repeat=3)]
    for first, second in product(every, every):
        answer = try_calls(parse_puzzle(disks=disks), first, second)
        assert answer.right == ((first, second) == (FIRST_CALL, ("via", "dst", "src")))
        assert ("Line 4" in answer.why) == (first != FIRST_CALL)


def test_the_program_to_take_away_runs(capsys):
    fill_in, take_away = (task.activity for task in lessons()["write"].tasks(0))
    assert isinstance(fill_in, FillIn) and isinstance(take_away, TakeAway)
    exec(take_away.program, {"input": lambda prompt: "3"})
    assert capsys.readouterr().out.splitlines()[3:5] == ["Move 3 from a to b", "Move 1 from c to a"]


@pytest.mark.parametrize("round_number", ROUNDS)
def test_the_call_stack_lesson_follows_one_run_in_its_order(round_number):
    steps = [task.scene.step for task in lessons()["calls"].tasks(round_number)]
    assert steps == sorted(steps)


def test_the_headline_of_a_line_tells_what_that_line_does():
    run = lessons()["tower"].tasks(0)[-1].scene.run
    moments = [m for m in map(run.at, range(run.last_step)) if len(m.frames) == 1]
    assert [with_labels(headline(m), "abc") for m in moments if m.kind is Kind.LINE] == [
        "Line 2",
        "Line 4: 3 disks from a to c",
        "Line 5: disk 4 from a to b",
        "Line 6: 3 disks from c to b",
    ]
