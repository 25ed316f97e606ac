"""The line of a Python program to look at, from its trace and the verdict on its moves."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice

from hanoi_desktop.checker.judge import Verdict
from hanoi_desktop.runner.trace import Trace

_CALLS_SEARCHED = 2000


def suspect_line(trace: Trace, verdict: Verdict, disks: int) -> int | None:
    """That of the named bug, or else the one that printed the first wrong move."""
    calls = range(1, min(len(trace.firsts), _CALLS_SEARCHED))
    if verdict.bug and (nested := [call for call in calls if _is_recursive(trace, call)]):
        return _line_of_bug(trace, verdict, nested, disks)
    astray = verdict.astray
    line = astray.line if astray else verdict.line
    return trace.lines[trace.printed[line - 1]] if line and line <= len(trace.printed) else None


def _line_of_bug(trace: Trace, verdict: Verdict, nested: list[int], disks: int) -> int | None:
    descent = [outermost := trace.parents[nested[0]]]
    while inner := next(_recursive_calls(trace, descent[-1]), None):
        descent.append(inner)
    # The lowest call that recurses is within even a short trace, whole.
    lowest, base = descent[-2:]
    calls = [*dict.fromkeys(trace.called_from[call] for call in nested)]
    base_test = trace.lines[min(trace.firsts[base] + 1, len(trace.lines) - 1)]
    was_given_the_size = str(disks) in trace.signature(outermost).arguments
    match verdict.bug:
        case "first-call" | "missing-call":
            return calls[0]
        case "second-call":
            return calls[-1]
        case "wrong-move":
            return _printing_line(trace, verdict, lowest)
        case "base-case":
            return _printing_line(trace, verdict, base) or base_test
        case "wrong-size" if was_given_the_size:
            return base_test
    return trace.called_from[outermost]


def _is_recursive(trace: Trace, call: int) -> bool:
    return trace.signature(call).name == trace.signature(trace.parents[call]).name


def _recursive_calls(trace: Trace, call: int) -> Iterator[int]:
    children = islice(trace.children(call), _CALLS_SEARCHED)
    return (child for child in children if _is_recursive(trace, child))


def _printing_line(trace: Trace, verdict: Verdict, call: int) -> int | None:
    """The line of this call that prints a move, or has a helper print one."""
    first = bisect_left(verdict.lines, bisect_left(trace.printed, trace.firsts[call]) + 1)
    for line in verdict.lines[first:]:
        if line > len(trace.printed) or (step := trace.printed[line - 1]) > trace.lasts[call]:
            break
        stack = trace.stack(trace.call_at(step))
        match stack[stack.index(call) + 1 :]:
            case []:
                return trace.lines[step]
            case [helper, *_] if not _is_recursive(trace, helper):
                return trace.called_from[helper]
    return None
