"""Running a program, and judging how it ended and what it printed."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import count_disks, sentences
from hanoi_desktop.checker.check import Report
from hanoi_desktop.checker.diagnosis import Bug, bug_phrase
from hanoi_desktop.checker.judge import Verdict
from hanoi_desktop.checker.text import numbered_lines
from hanoi_desktop.puzzle.notation import DEFAULT_DISKS, Given, parse_puzzle
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.runner.beginners import early_return, likely_cause
from hanoi_desktop.runner.build import Build, Execution
from hanoi_desktop.runner.faults import Fault, fault_phrase
from hanoi_desktop.runner.result import Outcome, Result
from hanoi_desktop.runner.suspect import has_recursion, line_of_bug, line_of_wrong_move
from hanoi_desktop.runner.trace import Trace

Check = Callable[[str, Given], Report]

STEPS_TO_STUDY = 1_000_000
_STEPS_TO_DIAGNOSE = 5000
# A recursion that gets this far without a mistake is too deep, but may well have an end.
_PROMISING_MOVES = 100
# A recursion that is broken may well make up to three moves, whatever its input.
_MOVES_COMPARED = range(4, 65)
_PEG_NAMES, _PEG_NUMBERS, _NO_MORE = "ABC", "123", "0n"
_MANY_LINES = 1000
_UNFILLED = re.compile(r"\{\w+\}.*\{\w+\}")


def examine(
    build: Build,
    given: Given,
    check: Check,
    disks: int = DEFAULT_DISKS,
    steps: int = _STEPS_TO_DIAGNOSE,
) -> Result:
    """A size in `given` is demanded. Otherwise it is fed `disks`, and may ignore them."""
    result = _examine(partial(build.run, most_steps=steps), given, check, disks)
    for answers in _other_answers(result, given):
        other = _examine(partial(build.run, most_steps=steps, answers=answers), given, check, disks)
        # A program that fails may have taken a digit for its size.
        if other.passes or (answers == _PEG_NAMES and other.fails and other.report.verdict.lines):
            return other
    return result


def _other_answers(result: Result, given: Given) -> tuple[str, ...]:
    """What to type next, for a program that Enter alone may not have satisfied."""
    execution, fault = result.execution, result.fault
    if not (execution and execution.took_size):
        return ()
    # Python ends where its input does, but C goes on asking.
    if (
        result.kind == "timed_out"
        and not execution.trace
        and execution.output.count("\n") > _MANY_LINES
    ):
        return (_NO_MORE,)
    lacks_pegs = result.kind == "unreadable" and (not fault or fault.cause == "input")
    puzzle = posed_puzzle(given | Given(disks=execution.disks))
    are_towers = None not in (puzzle.start.tower_peg, puzzle.goal.tower_peg)
    are_pegs_alike = puzzle.rules.is_unrestricted and puzzle.rules.pegs == 3 and are_towers
    return (_PEG_NAMES, _PEG_NUMBERS) if lacks_pegs and are_pegs_alike else ()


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


def judge_execution(
    execution: Execution, given: Given, check: Check, *, ignores_input: bool = False
) -> Result:
    if execution.answers in (_PEG_NAMES, _PEG_NUMBERS):  # It is unknown which it asks for first.
        given = given | Given(start=None, goal=None)
    fault, sized = execution.fault, given | Given(disks=execution.disks)
    report = _report(execution, given if ignores_input else sized, check)
    result = Result.of(report)._replace(execution=execution, ignores_input=ignores_input)
    # One that asks again when it is done, as a menu does, has done nothing wrong.
    if fault and not (fault.cause == "input" and result.passes):
        result = _with_fault(result, fault, execution.source, sized)
    elif execution.trace and result.kind != "shortest":
        result = _with_line(result, execution, execution.trace)
    return result._replace(message=sentences(result.message, _about_input(result, execution)))


def _about_input(result: Result, execution: Execution) -> str:
    verdict, fault = result.report.verdict, execution.fault
    if execution.answers:
        typed = tr(", ").join(execution.answers)
        return tr("After the number of disks, it was given: {answers}.", answers=typed)
    if fault and result.passes:
        return tr("The error at the end comes only from asking for more input.")
    if fault:
        return ""
    if result.ignores_input and verdict.puzzle:
        disks = count_disks(verdict.puzzle.disks)
        return tr("It ignores its input, so it is judged on {disks}.", disks=disks)
    is_unexplained = not (verdict.puzzle or verdict.line or result.source_line)
    if execution.took_size and execution.has_output and is_unexplained:
        return tr("Its only input was the number of disks.")
    return ""


def posed_puzzle(given: Given) -> Puzzle:
    with suppress(HanoiError):  # The ends may have names that only the output would explain.
        return parse_puzzle(**given)
    return parse_puzzle(**given | Given(start=None, goal=None))


def _report(execution: Execution, given: Given, check: Check) -> Report:
    if not execution.has_output:
        why = tr(
            "It prints nothing. Print each move on a line, and see that the function is called."
        )
        return Report(Verdict("unreadable", why))
    report = check(execution.output, given)
    if _UNFILLED.search(report.faulty_text or ""):
        why = tr("It prints names in braces, not their values. Is an f missing before a string?")
        return Report(Verdict("unreadable", why, line=report.verdict.line), lines=report.lines)
    return report


def _with_line(result: Result, execution: Execution, trace: Trace) -> Result:
    verdict, disks = result.report.verdict, execution.disks
    if not result.passes and (lines := early_return(execution.source)):
        why = tr(
            "The call on line {call} is never made, as line {line} returns before it.",
            line=lines[0],
            call=lines[1],
        )
        return _without_bug(result, why)._replace(source_line=lines[0], is_line_at_fault=True)
    if result.kind == "unreadable":
        return result
    if result.bug and has_recursion(trace):
        return result._replace(source_line=line_of_bug(trace, verdict, disks))
    if result.bug in ("wrong-size", "wrong-goal"):
        return result
    # Its moves may be those of a broken recursion, but it is none.
    return _without_bug(result)._replace(source_line=line_of_wrong_move(trace, verdict))


def _without_bug(result: Result, instead: str = "") -> Result:
    message = result.message.removesuffix(bug_phrase(result.bug) if result.bug else "")
    return result._replace(bug=None, message=sentences(instead, message.strip()))


def _with_fault(result: Result, fault: Fault, source: str, given: Given) -> Result:
    verdict, said = result.report.verdict, [fault_phrase(fault), likely_cause(fault, source)]
    kind: Outcome = "timed_out" if fault.cause in ("time", "output") else "crashed"
    kind = "unreadable" if fault.cause in ("input", "module") else kind
    puzzle = verdict.puzzle
    bug: Bug | None = None
    if fault.cause == "too deep" and (verdict.astray or verdict.plan.length < _PROMISING_MOVES):
        said.append(bug_phrase(bug := "endless-recursion"))
    elif puzzle and puzzle.is_solved_at(puzzle.start.after(verdict.plan.effect)):
        said.append(tr("Before that, its moves reach the goal."))
        if fault.cause == "output":
            said.append(tr("Its only input was the number of disks."))
        lines = verdict.lines[: verdict.plan.length]
        verdict = Verdict("unfinished", "", puzzle, verdict.plan, lines, labels=verdict.labels)
    elif puzzle:
        said.append(tr("Its moves until then: {message}", message=verdict.message))
    if not puzzle:
        verdict = Verdict("unfinished", "", posed_puzzle(given))
    report = result.report._replace(verdict=verdict)
    return result._replace(
        kind=kind, message=sentences(*said), bug=bug, report=report, source_line=fault.line
    )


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
