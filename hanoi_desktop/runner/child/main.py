"""Runs a Python program as `python` would, and leaves a report on how it went."""

from __future__ import annotations

import _thread
import atexit
import builtins
import io
import marshal
import os
import sys
from time import perf_counter, sleep
from types import FrameType, ModuleType

from hanoi_desktop.runner.child.tracer import Tracer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LONGEST_TRACING = 2.0
_FIRST_CALLS = 80


class _Output(io.FileIO):
    tracer: Tracer | None = None
    is_in_a_line = False

    def write(self, data: Any) -> int:
        text = bytes(data)
        self.is_in_a_line = not text.endswith(b"\n") if text else self.is_in_a_line
        if self.tracer and self.tracer.seconds is None:
            self.tracer.note_printed(text.count(b"\n"))
        elif self.tracer:  # With no more steps to note, whole blocks are quicker.
            self.tracer = None
            sys.stdout.reconfigure(line_buffering=False)  # type: ignore[union-attr]
        return super().write(text)


class _Run:
    def __init__(self, path: str, report: str, most_steps: int, seconds: float) -> None:
        self._path, self._report, self._most_steps = path, report, most_steps
        self._seconds, self._thread = seconds, _thread.get_ident()
        self._output = _Output(1, "w", closefd=False)
        self._tracer: Tracer | None = None
        self._error: BaseException | None = None
        self._reporting = _thread.allocate_lock()

    def run(self) -> None:
        self._stdout = sys.stdout = io.TextIOWrapper(
            self._output, "utf-8", "replace", "\n", line_buffering=True
        )
        sys.stdin = io.TextIOWrapper(io.BufferedReader(io.FileIO(0)), "utf-8")
        sys.stderr = io.TextIOWrapper(io.FileIO(2, "w"), "utf-8", "replace", write_through=True)
        # A bundle lacks `exit` and `quit`.
        vars(builtins).update(input=self._input, exit=sys.exit, quit=sys.exit)
        module = ModuleType("__main__")
        self._modules = sys.modules["__main__"], module  # Both must outlive the program.
        sys.modules["__main__"], module.__file__ = module, self._path
        atexit.register(self._write_report)  # It then waits for the program's threads.
        _thread.start_new_thread(self._keep_time, ())
        try:
            with io.FileIO(self._path) as file:
                code = compile(file.read().decode(), self._path, "exec", dont_inherit=True)
            self._output.tracer = self._tracer = Tracer(code, vars(module), self._most_steps)
            self._tracer.start()
            exec(code, vars(module))
        except Exception as error:
            sys.settrace(None)
            self._error = error
            own = error.__traceback__ and error.__traceback__.tb_next
            sys.__excepthook__(type(error), error.with_traceback(own), own)
            sys.exit(1)
        finally:
            sys.settrace(None)

    def _input(self, prompt: object = "") -> str:
        """The answer follows its prompt, as in a terminal."""
        print(prompt, end="", flush=True)
        if not (line := sys.stdin.readline()):
            raise EOFError("EOF when reading a line")
        if self._output.is_in_a_line:
            print(line, end="")
        return line.removesuffix("\n")

    def _keep_time(self) -> None:
        """The time that tracing has taken is not held against the program."""
        started = perf_counter()
        while True:
            sleep(0.05)
            spent, tracer = perf_counter() - started, self._tracer
            if tracer and spent > min(LONGEST_TRACING, self._seconds / 2):
                tracer.most_steps = 0
            if spent > self._seconds + min((tracer and tracer.seconds) or 0, LONGEST_TRACING):
                self._write_report(sys._current_frames().get(self._thread), is_late=True)
                os._exit(1)

    def _write_report(self, frame: FrameType | None = None, *, is_late: bool = False) -> None:
        self._reporting.acquire()  # Only the first to come reports.
        if not self._stdout.closed:
            self._stdout.flush()
        places = [(frame, frame.f_lineno)] if frame else []
        while frame and (frame := frame.f_back):
            places.insert(0, (frame, frame.f_lineno))
        traceback = self._error and self._error.__traceback__
        while traceback:
            places.append((traceback.tb_frame, traceback.tb_lineno))
            traceback = traceback.tb_next
        places = [place for place in places if place[0].f_code.co_filename == self._path]
        line = places[-1][1] if places else getattr(self._error, "lineno", None)
        is_too_deep = isinstance(self._error, RecursionError)
        series = _series([frame for frame, _ in places]) if is_too_deep else None
        if is_too_deep:  # The stack ends anywhere, but is full of the call that never returns.
            lines = [line for _, line in places]
            line = max({*lines}, key=lines.count)
        trace = self._tracer.fields(self._error, line) if self._tracer else None
        with io.FileIO(self._report, "w") as file:
            marshal.dump((is_late, line, series, trace), file)


def _series(frames: list[FrameType]) -> tuple[str, list[int]] | None:
    """The first whole-number parameter of the function that fills the stack, and its values."""
    code = frames[len(frames) // 2].f_code
    first = [frame.f_locals for frame in frames[:_FIRST_CALLS] if frame.f_code is code]
    for name in code.co_varnames[: code.co_argcount] if first else ():
        if all(type(values.get(name)) is int for values in first):
            return name, [values[name] for values in first]
    return None


def main(arguments: list[str]) -> None:
    report, most_steps, seconds, folder, *sys.argv[:] = arguments
    sys.dont_write_bytecode = True
    if folder:  # Last, so that a classmate's random.py does not replace Python's.
        sys.path.append(folder)
    _Run(sys.argv[0], report, int(most_steps), float(seconds)).run()
