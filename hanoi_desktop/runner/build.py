"""A program made ready in a scratch folder, where it can be run with any number of disks."""

import marshal
import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

import hanoi_desktop
from hanoi_desktop.base.assets import RESOURCES
from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.progress import Progress
from hanoi_desktop.base.translation import tr
from hanoi_desktop.runner.child import BUNDLE_SWITCH
from hanoi_desktop.runner.child.main import LONGEST_TRACING
from hanoi_desktop.runner.faults import MOST_MEMORY, Fault, compiler_fault, find_fault
from hanoi_desktop.runner.languages import PYTHON, Language
from hanoi_desktop.runner.process import Ending, Limits, run_process
from hanoi_desktop.runner.trace import Trace

ONLY_THE_SIZE = "#"  # Answers are typed a word a line, with the number of disks for #.
_COMPILING = Limits(60, 2 << 30)
_ENTERS = b"\n" * 2048  # for a program that waits for one at its end, or after each move
# More than C's streams buffer, so that only a search for more input gets to the end of them.
_ENTERS_FOR_C = b"\n" * 10_000
_LONGEST_ASKING = 1 << 19
_READS_AN_ARGUMENT = re.compile(r"\bargv\[[12]\]|\bargs\[0\]|\bARGV\[0\]|add_argument\(.\w")
_PUBLIC_CLASS = re.compile(r"\bpublic\s+(?:final\s+|abstract\s+)?class\s+(\w+)")
_JAVA_MAIN = b"\x00\x04main", b"([Ljava/lang/String;)V"  # as a class file spells them


class Program(NamedTuple):
    text: str
    language: Language | None
    path: Path | None = None
    command: str = ""  # It runs the file, whatever its language.


class Execution(NamedTuple):
    disks: int  # as fed to it
    output: str = ""
    errors: str = ""
    fault: Fault | None = None
    trace: Trace | None = None
    took_size: bool = True
    answers: str = ONLY_THE_SIZE
    source: str = ""
    ran_out_of_input: bool = False  # Unlike the other languages, C then goes on with any values.

    @property
    def typed(self) -> list[str]:
        return self.answers.replace("#", str(self.disks)).split()

    @property
    def has_output(self) -> bool:
        return bool(self.output) and not self.output.isspace()


@contextmanager
def built(program: Program, seconds: float, progress: Progress) -> Iterator["Build"]:
    try:
        with TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True) as scratch:
            yield Build(program, Path(scratch).resolve(), seconds, progress)
    except OSError as error:
        raise HanoiError(tr("It could not be run: {why}.", why=error.strerror)) from None


class Build:
    def __init__(self, program: Program, scratch: Path, seconds: float, progress: Progress) -> None:
        self._program, self._scratch = program, scratch
        self._seconds, self._progress = seconds, progress
        self._language = language = None if program.command else program.language
        self._source = scratch / _file_name(program)
        if program.command and program.path:
            shutil.copy(program.path, self._source)
        else:
            self._source.write_bytes(program.text.encode(errors="replace"))
        self._folder = str(program.path.absolute().parent) if program.path else ""
        self._takes_argument = bool(_READS_AN_ARGUMENT.search(program.text))
        self._is_native = bool(language and language.is_native)
        self._failure: Execution | None = None
        if language and language.compile:
            ending = run_process(
                self._command(language.compile), scratch, b"", _COMPILING, progress
            )
            if ending.status:
                errors = self._text(ending.output + ending.errors)
                fault = compiler_fault(errors, self._source.name)
                self._failure = Execution(0, "", errors, fault)

    def run(self, disks: int, most_steps: int, answers: str = ONLY_THE_SIZE) -> Execution:
        if self._failure:
            return self._failure._replace(disks=disks)
        folder, is_python = Path(mkdtemp(dir=self._scratch)), self._language is PYTHON
        report, seconds = folder.with_name(f"{folder.name}.report"), self._seconds
        if is_python:
            options = report, most_steps, seconds, self._folder, self._source
            command = [*_own_python(), *map(str, options)]
            seconds += LONGEST_TRACING + 1  # It keeps its own time, unless it is stuck.
        elif self._language:
            command = self._command(self._language.run)
        else:
            command = [*user_command(self._program.command), str(self._source)]
        if self._takes_argument:
            command.append(str(disks))
        execution = Execution(disks, answers=answers, source=self._program.text)
        typed = "".join(f"{word}\n" for word in execution.typed).encode()
        typed += _ENTERS_FOR_C if self._is_native else _ENTERS
        limits = Limits(seconds, MOST_MEMORY)
        if answers != ONLY_THE_SIZE:  # A wrong guess may set off a flood, so end that early.
            limits = limits._replace(output=min(_LONGEST_ASKING + 100 * 3**disks, limits.output))
        ending = run_process(command, folder, typed, limits, self._progress)
        execution = execution._replace(
            # What it reads through that file leaves no sign here.
            took_size=bool(ending.read) or self._takes_argument or "/dev/stdin" in execution.source,
            ran_out_of_input=self._is_native and ending.read == len(typed),
        )
        return self._ended(execution, ending, report if is_python else None)

    def _ended(self, execution: Execution, ending: Ending, report: Path | None) -> Execution:
        errors, trace = self._text(ending.errors), None
        fault = find_fault(ending, errors, self._source.name, is_native=self._is_native)
        if fault and execution.ran_out_of_input:  # So nothing that it did can be held against it.
            opening = ending.output[:_LONGEST_ASKING].decode(errors="replace")
            return execution._replace(output=opening, fault=Fault("input"))
        if report:
            with suppress(OSError, EOFError):  # A program that is killed leaves none.
                is_late, line, series, fields = marshal.loads(report.read_bytes())
                fault = Fault("time") if is_late else fault
                fault = fault and fault._replace(line=line, series=series)
                trace = Trace.of(fields) if fields else None
        output = ending.output
        if fault and fault.cause in ("time", "memory", "output"):
            output = output[: output.rfind(b"\n") + 1]  # The last line may be half printed.
        elif not fault and errors.count("\n") >= output.count(b"\n"):  # It may log its moves.
            output, errors = output + ending.errors, ""
        else:
            output = _without_endless_asking(output)
        fault = fault and fault._replace(seconds=self._seconds)
        text = output.decode(errors="replace")
        return execution._replace(output=text, errors=errors, fault=fault, trace=trace)

    def _text(self, messages: bytes) -> str:
        return messages.decode(errors="replace").replace(f"{self._scratch}{os.sep}", "")

    def _command(self, template: str) -> list[str]:
        assert self._language
        tool, *words = template.split()
        values = {
            "source": self._source,
            "build": self._scratch,
            "folder": self._folder or self._scratch,
            "executable": self._scratch / "program.exe",
            "resources": RESOURCES / "programs",
            "main_class": self._main_class() if "{main_class}" in words else "",
        }
        first = tool.format_map(values) if "{" in tool else _tool(tool.split("|"), self._language)
        return [first, *(word.format_map(values) for word in words)]

    def _main_class(self) -> str:
        classes = sorted(self._scratch.rglob("*.class"), key=lambda x: x.stem != self._source.stem)
        mains = (one for one in classes if all(sign in one.read_bytes() for sign in _JAVA_MAIN))
        if not (main := next(mains, None)):
            raise HanoiError(tr("It has no main method."))
        return ".".join(main.relative_to(self._scratch).with_suffix("").parts)


def _without_endless_asking(output: bytes) -> bytes:
    """A program may answer each of the Enters with 'Try again', which would drown its moves."""
    lines = output[-_LONGEST_ASKING:].splitlines(keepends=True)
    asking = {*lines[-5:]}
    repeated = [*takewhile(asking.__contains__, reversed(lines))]
    if len(repeated) < len(_ENTERS):
        return output
    return output.removesuffix(b"".join(reversed(repeated)))


def user_command(text: str) -> list[str]:
    """Its words, with the tool's whole path, as it will run in another folder."""
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.commenters = True, ""
    words.escape = "" if sys.platform == "win32" else "\\"
    try:
        tool, *arguments = words
    except ValueError:
        raise HanoiError(tr("'{text}' is not a command.", text=text)) from None
    if not (found := shutil.which(tool)):
        raise HanoiError(tr("There is no command '{tool}' on this computer.", tool=tool))
    return [str(Path(found).absolute()), *arguments]


def _tool(names: Sequence[str], language: Language) -> str:
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise HanoiError(
        tr(
            "{language} needs {tool}, which was not found on this computer. "
            "Install it, or check the program's output instead.",
            language=language.name,
            tool=names[0],
        )
    )


def _file_name(program: Program) -> str:
    path, language = program.path, program.language
    if program.command or not language:
        return path.name if path else "program"
    if language.name == "Java" and (public := _PUBLIC_CLASS.search(program.text)):
        return f"{public[1]}.java"
    # The compilers of Windows cannot open a file with a Chinese name on every system.
    stem = path.stem if path and path.stem.isascii() else "program"
    suffix = path.suffix.lower() if path else ""
    return stem + (suffix if suffix in language.suffixes else language.suffixes[0])


def _own_python() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, BUNDLE_SWITCH]
    home = str(Path(hanoi_desktop.__file__).parents[1])
    start = (
        f"import sys; sys.path.insert(0, {home!a}); "
        "from hanoi_desktop.runner.child.main import main; del sys.path[0]; main(sys.argv[1:])"
    )
    return [sys.executable, "-I", "-c", start]
