"""The standard streams, any of which may be closed."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.progress import Progress


def standard_input() -> BinaryIO:
    if not sys.stdin:
        raise HanoiError("There is nothing to read: standard input is closed.")
    return sys.stdin.buffer


def use_utf8_for_pipes() -> None:
    """Windows would write to a pipe or a file in the local code page, which may lack Chinese."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = "utf-8" if sys.platform == "win32" else None
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def is_watched() -> bool:
    return bool(sys.stderr and sys.stderr.isatty())


def remark(text: str, end: str = "\n") -> None:
    """On standard error, if there is one."""
    if sys.stderr:
        with suppress(OSError):
            print(text, end=end, file=sys.stderr, flush=True)


def tell(text: str) -> None:
    """What the user must see, also from the Windows program that has no console."""
    if sys.platform == "win32" and not sys.stderr:
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Hanoi Desktop", 0)
    remark(text)


@contextmanager
def terminal_progress(label: str) -> Iterator[Progress]:
    """A percentage on standard error, if that is a terminal, wiped at the end."""
    watched, shown = is_watched(), ""

    def show(fraction: float) -> None:
        nonlocal shown
        if watched and (text := f"{label} {fraction:4.0%}") != shown:
            remark(shown := text, end="\r")

    try:
        yield show
    finally:
        if shown:
            remark(" " * len(shown), end="\r")
