"""Programs as beginners write them: with more questions, and with slips that hide their cause."""

import pytest

from tests.runner.programs import RIGHT, SECOND_CALL, needs, result_of

ONE_DISK_BASE = RIGHT.replace("n == 0:", 'n == 1:\n        print(f"disk 1: {a} -> {c}")')
C = """\
#include <stdio.h>
void h(int n, char a, char c, char b) {
    if (n) { h(n - 1, a, b, c); printf("%c -> %c\\n", a, c); h(n - 1, b, c, a); }
}
int main() { int n; char again; BODY }
"""
SOLVE = """printf("Disks?\\n"); scanf("%d", &n); h(n, 'A', 'C', 'B');"""


def asking_for_pegs(text, question='input("Peg? ")'):
    return text.replace('"A", "C", "B"', ", ".join([question] * 3))


@pytest.mark.parametrize(
    ("question", "answers"), [('input("Peg? ")', "A, B, C"), ('int(input("Peg? "))', "1, 2, 3")]
)
def test_a_program_that_asks_for_its_pegs_gets_some_whatever_the_goal(question, answers):
    result = result_of(asking_for_pegs(RIGHT, question), disks=4, start="a", goal="c")
    assert (result.kind, result.report.verdict.plan.length) == ("shortest", 15)
    assert result.message.endswith(f"it was given: {answers}.")


def test_such_a_program_has_its_bug_named():
    result = result_of(asking_for_pegs(SECOND_CALL))
    assert (result.bug, result.source_line) == ("second-call", 6)


def test_pegs_are_not_made_up_where_their_order_matters():
    assert result_of(asking_for_pegs(RIGHT), variant="cyclic").kind == "unreadable"


def test_a_digit_that_is_taken_for_the_size_is_not_held_against_the_program():
    assert result_of('input("Your name? ")\n' + RIGHT).kind == "unreadable"


@needs("gcc")
@pytest.mark.parametrize(
    "body",
    [
        f"do {{ {SOLVE} }} while (n);",
        f"""do {{ {SOLVE} puts("Again?"); scanf(" %c", &again); }} while (again != 'n');""",
    ],
)
def test_a_c_program_that_offers_another_round_is_told_to_stop(body):
    assert result_of(C.replace("BODY", body), seconds=1).kind == "shortest"


def test_the_error_of_a_passing_program_is_explained():
    result = result_of(RIGHT + "int(input('Again? '))")
    assert result.passes and result.message.endswith("comes only from asking for more input.")


@pytest.mark.parametrize(
    ("text", "question"),
    [
        (RIGHT.replace('int(input("How many? "))', "input()"), "Is int() missing"),
        ("calls = 0\n" + RIGHT.replace("    if n", "    calls += 1\n    if n"), "'global calls'"),
        pytest.param(
            C.replace("BODY", "n = 0; " + SOLVE.replace("&n", "n")), "Is an &", marks=needs("gcc")
        ),
    ],
)
def test_a_common_crash_comes_with_its_likely_cause(text, question):
    result = result_of(text)
    assert result.kind == "crashed" and question in result.message


def test_another_crash_comes_with_no_guess():
    assert "?" not in result_of(RIGHT.replace("n - 1, a", "n - [], a")).message


@pytest.mark.parametrize(
    ("old", "new", "line", "call"),
    [
        ("    hanoi(n - 1, a", "    return hanoi(n - 1, a", 5, 7),
        ("        return", "    return", 4, 5),
    ],
)
def test_a_return_in_the_way_of_a_call_is_blamed_and_not_the_base_case(old, new, line, call):
    result = result_of(ONE_DISK_BASE.replace(old, new))
    assert (result.passes, result.bug, result.blamed_line) == (False, None, line)
    assert result.message.startswith(f"The call on line {call} is never made, as line {line}")


def test_a_base_case_that_moves_a_disk_at_0_is_named():
    result = result_of(ONE_DISK_BASE.replace("n == 1", "n == 0"))
    assert (result.bug, result.blamed_line) == ("base-case", 3)


def test_the_goal_is_the_one_that_the_named_bug_implies():
    verdict = result_of(ONE_DISK_BASE.replace("1, a, b, c", "1, a, c, b"), fed=2).report.verdict
    assert (verdict.bug, verdict.puzzle.goal.tower_peg) == ("first-call", 2)
    assert (verdict.astray.number, verdict.astray.expected.target) == (1, 1)
