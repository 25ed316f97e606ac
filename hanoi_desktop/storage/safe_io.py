"""Reading and writing files so that a failure loses nothing and says why."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import sleep
from typing import BinaryIO

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr

LARGEST_INPUT = 256 << 20
_WAITS = (0.01, 0.03, 0.1, 0.2, 0.4, 0)  # seconds


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once it is complete, or else vanishes."""
    real = Path(os.path.realpath(path))
    draft = real.with_name(f".{os.urandom(6).hex()}.part")
    try:
        if real.exists() and not (real.is_file() and os.access(real, os.W_OK)):
            raise HanoiError(tr("Cannot write {path}: it is read-only or not a file.", path=path))
        if sys.platform == "win32" and real.exists():
            _once_free(lambda: real.open("r+b").close(), path)  # before all the work is done
        file = draft.open("x+b")
        try:
            with file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if real.exists():
                shutil.copymode(real, draft)
            _once_free(lambda: draft.replace(real), path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise HanoiError(tr("Cannot write {path}: {why}.", path=path, why=error.strerror)) from None


def _once_free(action: Callable[[], object], path: Path) -> None:
    """Windows refuses a file while it is open elsewhere. A virus scanner soon lets go of it."""
    for wait in _WAITS:
        try:
            action()
            return
        except PermissionError:
            if sys.platform != "win32":
                raise
            sleep(wait)
    raise HanoiError(tr("Cannot write {path}: it is open in another program.", path=path))


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise HanoiError(
            tr("Cannot create {path}: {why}.", path=path, why=error.strerror)
        ) from None


def read_file(path: Path) -> bytes:
    try:
        _check_size(path.stat().st_size)
        with path.open("rb") as file:
            return read_stream(file)
    except OSError as error:
        raise HanoiError(tr("Cannot read {path}: {why}.", path=path, why=error.strerror)) from None


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(LARGEST_INPUT + 1)
    _check_size(len(data))
    return data


def set_aside(path: Path) -> Path:
    """Move a damaged file out of the way, where it can still be rescued."""
    return path.replace(path.with_name(f"{path.name}.{os.urandom(3).hex()}.damaged"))


def _check_size(size: int) -> None:
    if size > LARGEST_INPUT:
        raise HanoiError(tr("The input is larger than the limit of 256 MB."))
