"""Running a command within limits, and ending it together with all that it has started."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from math import ceil
from pathlib import Path
from tempfile import TemporaryFile
from time import perf_counter
from typing import IO, TYPE_CHECKING, Literal, NamedTuple

from hanoi_desktop.base.progress import Progress

if TYPE_CHECKING:
    import psutil

MOST_OUTPUT = 32 << 20
_MOST_ERRORS = 1 << 16
# A flood of output fills a megabyte in this time. Memory is looked at less often, as that is slow.
_POLL, _SURVEY = 0.004, 0.06

Limit = Literal["time", "memory", "output"]


class Limits(NamedTuple):
    seconds: float
    memory: int
    output: int = MOST_OUTPUT


class Ending(NamedTuple):
    output: bytes
    errors: bytes  # the opening and the end, if there are many
    status: int
    passed_limit: Limit | None
    read: int  # bytes of its input, with what it has only buffered


def run_process(
    command: Sequence[str], folder: Path, typed: bytes, limits: Limits, progress: Progress
) -> Ending:
    """The streams are files, since a pipe can fill up, or be held open by a stray child."""
    with TemporaryFile(buffering=0) as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(typed)
        stdin.seek(0)
        process = subprocess.Popen(
            command,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=folder,
            env=_environment(command[0]),
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        family: set[psutil.Process] = set()
        try:
            with _guarded(process.pid, limits.seconds):
                passed = _watch(process, family, (stdout, stderr), limits, progress)
        finally:
            _end(process, family)
        stdout.seek(0)
        output = stdout.read(limits.output + 1)
        passed = "output" if len(output) > limits.output else passed
        read = os.lseek(stdin.fileno(), 0, os.SEEK_CUR)
        return Ending(output, _both_ends(stderr), process.returncode, passed, read)


def _environment(program: str) -> dict[str, str] | None:
    """The machine's own tools must not load a bundle's libraries."""
    if not getattr(sys, "frozen", False) or program == sys.executable:
        return None
    return os.environ | {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}


@contextmanager
def _guarded(pid: int, seconds: float) -> Iterator[None]:
    """An endless loop then ends even if this process is killed and cannot end it."""
    if sys.platform == "win32":
        from hanoi_desktop.runner.windows_job import in_a_job

        with in_a_job(pid):
            yield
        return
    if sys.platform == "linux":
        import resource

        most = ceil(seconds + 1) * (os.cpu_count() or 1)
        with suppress(OSError):
            resource.prlimit(pid, resource.RLIMIT_CPU, (most, most))
    yield


def _watch(
    process: subprocess.Popen[bytes],
    family: set["psutil.Process"],
    streams: Sequence[IO[bytes]],
    limits: Limits,
    progress: Progress,
) -> Limit | None:
    started = surveyed = perf_counter()
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(_POLL)
            return None
        now = perf_counter()
        progress(min((now - started) / limits.seconds, 1))
        if now - started > limits.seconds:
            return "time"
        if any(os.fstat(stream.fileno()).st_size > limits.output for stream in streams):
            return "output"
        if now - surveyed > _SURVEY:
            surveyed = now
            if _survey(process.pid, family) > limits.memory:
                return "memory"


def _survey(pid: int, family: set["psutil.Process"]) -> int:
    """Adds the process and its descendants to the family, and returns their memory."""
    import psutil  # Most programs end before it would have loaded.

    with suppress(psutil.Error, OSError):
        root = psutil.Process(pid)
        family |= {root, *root.children(recursive=True)}
    memory = 0
    for member in [*family]:
        try:
            memory += member.memory_info().rss
        except (psutil.Error, OSError):
            family.remove(member)
    return memory


def _end(process: subprocess.Popen[bytes], family: set["psutil.Process"]) -> None:
    if process.poll() is None:
        _survey(process.pid, family)
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    for member in family:  # A child can leave its group.
        import psutil

        with suppress(psutil.Error, OSError):
            member.kill()
    process.kill()
    process.wait()


def _both_ends(stream: IO[bytes]) -> bytes:
    size = stream.seek(0, os.SEEK_END)
    stream.seek(0)
    opening = stream.read(_MOST_ERRORS // 2)
    stream.seek(max(stream.tell(), size - _MOST_ERRORS // 2))
    return opening + stream.read(_MOST_ERRORS // 2)
