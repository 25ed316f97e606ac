"""What has kept a program from ending well, from its status and its messages."""

import re
import signal
from collections.abc import Sequence
from typing import Literal, NamedTuple

from hanoi_desktop.base.translation import tr
from hanoi_desktop.checker.claims import find_crash
from hanoi_desktop.runner.process import MOST_OUTPUT, Ending, Limit

MOST_MEMORY = 512 << 20

Cause = Limit | Literal["syntax", "error", "too deep", "input", "module"]
_CAUSES: dict[Cause, str] = {
    "input": r"^EOFError|NoSuchElementException|^ValueError: .*: '(\\n)?'$|For input string: \"\"",
    "module": r"^ModuleNotFoundError|Cannot find module|\.h\w*(?:: No such file|' file not found)",
    "memory": r"^MemoryError|OutOfMemoryError|bad_alloc",
    "syntax": r"^(?:Syntax|Indentation|Tab)Error",
}
_COMPLAINT = re.compile(
    r"^[\w.]*(?:Error|Exception)\b.*|(?<=: )(?:fatal )?error: .*|undefined reference .*"
    r"|(?<=\" )[\w.]*(?:Error|Exception)\b.*",
    re.MULTILINE,
)
_WINDOWS_CRASHES, _WINDOWS_STACK_OVERFLOW = 0xC0000000, 0xC00000FD
_LONGEST_COMPLAINT = 200
_VALUES_SHOWN = 7


class Fault(NamedTuple):
    cause: Cause
    complaint: str = ""  # in the words of the compiler, the interpreter or the system
    line: int | None = None  # of the program
    series: tuple[str, Sequence[int]] | None = None  # a parameter's values in the first calls
    seconds: float = 0


def find_fault(ending: Ending, errors: str, name: str, *, is_native: bool) -> Fault | None:
    """The status of a C program says nothing, as `void main` leaves it to chance."""
    status = ending.status
    if ending.passed_limit:
        return Fault(ending.passed_limit)
    was_killed = status < 0 or status >= _WINDOWS_CRASHES
    if not (was_killed or (status and errors.strip() and not is_native)):
        return None
    fault = _fault_in(errors, name, "error")
    crash = find_crash(errors)
    if (crash and crash.too_deep) or status == _WINDOWS_STACK_OVERFLOW:
        return fault._replace(cause="too deep")
    for cause, pattern in _CAUSES.items():
        if re.search(pattern, fault.complaint):
            return fault._replace(cause=cause)
    if was_killed:
        return fault._replace(
            complaint=signal.strsignal(-status) or "" if status < 0 else hex(status)
        )
    return fault


def compiler_fault(errors: str, name: str) -> Fault:
    fault = _fault_in(errors, name, "syntax")
    return (
        fault._replace(cause="module") if re.search(_CAUSES["module"], fault.complaint) else fault
    )


def _fault_in(errors: str, name: str, cause: Cause) -> Fault:
    """Python ends with its complaint, and the other tools begin with theirs."""
    lines = errors.strip().splitlines() or [""]
    complaints = _COMPLAINT.findall(errors)
    if "Traceback (most" in errors:
        complaint = complaints[-1] if complaints else lines[-1]
    else:
        complaint = complaints[0] if complaints else lines[0]
    place = re.search(rf"{re.escape(name)}(?::| line )(\d+)", errors)
    return Fault(cause, complaint[:_LONGEST_COMPLAINT].strip(), int(place[1]) if place else None)


def fault_phrase(fault: Fault) -> str:
    what = {
        "syntax": tr("It cannot start"),
        "error": tr("It crashes"),
        "too deep": tr("Its calls overflow the stack"),
        "input": tr("It asks for more input than the number of disks"),
        "module": tr("It needs a module that is not here"),
        "time": tr("It was still running after {seconds} s", seconds=f"{fault.seconds:g}"),
        "memory": tr("It was stopped at {size} MB of memory", size=MOST_MEMORY >> 20),
        "output": tr("It was stopped after printing {size} MB", size=MOST_OUTPUT >> 20),
    }[fault.cause]
    if fault.line:
        what = tr("{what}, at line {line}", what=what, line=fault.line)
    detail = fault.complaint if fault.cause in ("syntax", "error", "module") else ""
    if fault.series:
        name, values = fault.series
        listed = ", ".join(map(str, values[: calls_worth_showing(values)]))
        detail = tr("{name} goes {values} and so on", name=name, values=listed)
    if detail:
        what = tr("{what}: {detail}", what=what, detail=detail)
    return what if what.endswith((".", "?", "!")) else tr("{what}.", what=what)


def calls_worth_showing(values: Sequence[int]) -> int:
    """Of an endless recursion: to just past 0, if it passes that."""
    return values.index(-1) + 1 if -1 in values else _VALUES_SHOWN
