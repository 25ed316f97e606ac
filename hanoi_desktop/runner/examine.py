"""Running a program, and judging how it ended and what it printed."""

from collections.abc import Callable
from contextlib import suppress

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import count_disks, sentences
from hanoi_desktop.checker.check import Report
from hanoi_desktop.checker.diagnosis import Bug, bug_phrase
from hanoi_desktop.checker.judge import Verdict
from hanoi_desktop.checker.text import numbered_lines
from hanoi_desktop.puzzle.notation import DEFAULT_DISKS, Given, parse_puzzle
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.runner.build import Build, Execution
from hanoi_desktop.runner.faults import Fault, fault_phrase
from hanoi_desktop.runner.result import Outcome, Result
from hanoi_desktop.runner.suspect import suspect_line

Check = Callable[[str, Given], Report]

STEPS_TO_STUDY = 1_000_000
STEPS_TO_DIAGNOSE = 5000
# A recursion that gets this far without a mistake is too deep, but may well have an end.
_PROMISING_MOVES = 100
_MOVES_COMPARED = 64


def examine(
    build: Build,
    given: Given,
    check: Check,
    disks: int = DEFAULT_DISKS,
    steps: int = STEPS_TO_DIAGNOSE,
) -> Result:
    """A size in `given` is demanded. Otherwise it is fed `disks`, and may ignore them."""
    if size := _size_in(given):
        return judge_execution(build.run(size, steps), given, check)
    execution = build.run(disks, steps)
    if execution.took_size:
        result = judge_execution(execution, given, check)
        if result.passes or len(moves := _printed_moves(result)) < 2:
            return result
        # It may have read only a final Enter.
        other = judge_execution(build.run(4 if disks == 3 else 3, 0), given, check)
        if (_printed_moves(other), _count(other)) != (moves, _count(result)):
            return result
    return judge_execution(execution, given, check, ignores_input=True)


def judge_execution(
    execution: Execution, given: Given, check: Check, *, ignores_input: bool = False
) -> Result:
    fault, sized = execution.fault, given | Given(disks=execution.disks)
    if execution.output.strip():
        report = check(execution.output, given if ignores_input else sized)
    else:
        why = tr(
            "It prints nothing. Print each move on a line, and see that the function is called."
        )
        report = Report(Verdict("unreadable", why))
    result = Result.of(report)._replace(execution=execution, ignores_input=ignores_input)
    # One that asks again when it is done, as a menu does, has done nothing wrong.
    if fault and not (fault.cause == "input" and result.passes):
        return _with_fault(result, fault, sized)
    if ignores_input and (puzzle := report.verdict.puzzle):
        note = tr(
            "It ignores its input, so it is judged on {disks}.", disks=count_disks(puzzle.disks)
        )
        result = result._replace(message=sentences(result.message, note))
    if execution.took_size and execution.output.strip() and not report.verdict.puzzle:
        note = tr("Its only input was the number of disks.")
        result = result._replace(message=sentences(result.message, note))
    if execution.trace and result.kind != "shortest":
        return result._replace(
            source_line=suspect_line(execution.trace, report.verdict, execution.disks)
        )
    return result


def posed_puzzle(given: Given) -> Puzzle:
    with suppress(HanoiError):  # The ends may have names that only the output would explain.
        return parse_puzzle(**given)
    return parse_puzzle(**given | Given(start=None, goal=None))


def _with_fault(result: Result, fault: Fault, given: Given) -> Result:
    verdict, said = result.report.verdict, [fault_phrase(fault)]
    kind: Outcome = "timed_out" if fault.cause in ("time", "output") else "crashed"
    kind = "unreadable" if fault.cause in ("input", "module") else kind
    bug: Bug | None = None
    if fault.cause == "too deep" and (verdict.astray or verdict.plan.length < _PROMISING_MOVES):
        said.append(bug_phrase(bug := "endless-recursion"))
    elif verdict.puzzle:
        said.append(tr("Its moves until then: {message}", message=verdict.message))
    if not verdict.puzzle:
        verdict = Verdict("unfinished", "", posed_puzzle(given))
    report = result.report._replace(verdict=verdict)
    return result._replace(
        kind=kind, message=sentences(*said), bug=bug, report=report, source_line=fault.line
    )


def _size_in(given: Given) -> int | None:
    """A position that is spelled out says how many disks there are."""
    with suppress(HanoiError):
        puzzle = parse_puzzle(**given)
        if None in (puzzle.start.tower_peg, puzzle.goal.tower_peg):
            return puzzle.disks
    return given.get("disks")


def _count(result: Result) -> int:
    return len(result.report.verdict.lines)


def _printed_moves(result: Result) -> list[str]:
    lines = result.report.verdict.lines[:_MOVES_COMPARED]
    if not (lines and result.execution) or result.kind == "timed_out":
        return []
    texts = dict(numbered_lines(result.execution.output, lines[0], lines[-1]))
    return [texts[line] for line in lines]
