"""Running a program as often as it takes to learn what input it wants."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.checker.text import numbered_lines
from hanoi_desktop.puzzle.notation import DEFAULT_DISKS, Given, parse_puzzle
from hanoi_desktop.runner.build import Build, Execution
from hanoi_desktop.runner.judging import Check, judge_execution
from hanoi_desktop.runner.result import Result

STEPS_TO_STUDY = 1_000_000
_STEPS_TO_DIAGNOSE = 5000
# A recursion that is broken may well make up to three moves, whatever its input.
_MOVES_COMPARED = range(4, 65)
_PEG_NAMES = "# A B C"
_GUESSES = (
    "1 #",  # for a menu, or a number of cases
    *(_PEG_NAMES, "# A C B", "# 1 2 3", "# 1 3 2"),
    *("# n", "# 0", "# -1"),  # to decline another round
)


def examine(
    build: Build,
    given: Given,
    check: Check,
    disks: int = DEFAULT_DISKS,
    steps: int = _STEPS_TO_DIAGNOSE,
) -> Result:
    """A size in `given` is demanded. Otherwise it is fed `disks`, and may ignore them."""
    result = _examine(partial(build.run, most_steps=steps), given, check, disks)
    for answers in _GUESSES if _may_want_more(result) else ():
        other = _examine(partial(build.run, most_steps=steps, answers=answers), given, check, disks)
        is_decided = other.passes or (answers == _PEG_NAMES and _is_at_fault(other, given))
        if is_decided and not other.ignores_input:  # Else a guess was taken for the size.
            return other
        if _has_read_no_more(result, other):
            break
    return result


def _may_want_more(result: Result) -> bool:
    """Whether the size and Enter may not have been input enough."""
    execution, fault = result.execution, result.fault
    if result.passes or not (execution and execution.took_size):
        return False
    is_unexplained = result.kind == "unreadable" and (not fault or fault.cause == "input")
    return is_unexplained or execution.ran_out_of_input


def _has_read_no_more(first: Result, other: Result) -> bool:
    before, now = first.execution, other.execution
    assert before and now
    is_plain = not (before.fault or before.ran_out_of_input) and now.typed[0] == before.typed[0]
    return is_plain and now.output == before.output


def _is_at_fault(result: Result, given: Given) -> bool:
    """Whether it fails in a way that the guess at its pegs cannot have caused."""
    puzzle, execution = result.report.verdict.puzzle, result.execution
    if not (result.fails and puzzle and execution) or result.fault:
        return False
    is_any_order_right = puzzle.rules.is_unrestricted and not (
        given.get("start") or given.get("goal")
    )
    # C may have wanted numbers, and then goes on with any values.
    return is_any_order_right and bool(result.bug or execution.trace)


def _examine(run: Callable[[int], Execution], given: Given, check: Check, disks: int) -> Result:
    if size := _size_in(given):
        return judge_execution(run(size), given, check)
    execution = run(disks)
    if execution.took_size:
        result = judge_execution(execution, given, check)
        if result.passes or not (work := _work_of(result)):
            return result
        # It may have read only a final Enter.
        if _work_of(judge_execution(run(4 if disks == 3 else 3), given, check)) != work:
            return result
    return judge_execution(execution, given, check, ignores_input=True)


def _size_in(given: Given) -> int | None:
    """A position that is spelled out says how many disks there are."""
    with suppress(HanoiError):
        for end in (given.get("start"), given.get("goal")):
            if end and len(end) > 1:
                puzzle = parse_puzzle(**given)
                if end.lower() not in puzzle.rules.names:
                    return puzzle.disks
    return given.get("disks")


def _work_of(result: Result) -> object:
    """Its moves and its calls, to compare with those for another size. None if they are too few."""
    lines, execution = result.report.verdict.lines, result.execution
    if not execution or len(lines) < _MOVES_COMPARED[0] or result.kind == "timed_out":
        return None
    first = lines[: _MOVES_COMPARED[-1]]
    texts = dict(numbered_lines(execution.output, first[0], first[-1]))
    return (
        len(lines),
        [texts[line] for line in first],
        execution.trace and execution.trace.signatures,
    )
