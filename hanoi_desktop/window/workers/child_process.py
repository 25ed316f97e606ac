"""Running a job's work in a process of its own.

That is for work that draws, which Qt allows only in a main thread, or that hogs Python's lock.
"""

import multiprocessing
import os
import pickle
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import TypeVar, cast

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.interpreter import on_termination
from hanoi_desktop.base.progress import Progress, Work
from hanoi_desktop.base.translation import tr
from hanoi_desktop.qt.language import current_language
from hanoi_desktop.qt.offscreen import start_offscreen

_Result = TypeVar("_Result")
_PIECE = 1 << 20


class InPieces:
    """A long text for the other process, where it arrives as a list of its pieces.

    Pickling it whole would keep Python's lock from the window for several frames.
    """

    def __init__(self, text: str) -> None:
        self._text = text

    def __iter__(self) -> Iterator[str]:
        return (self._text[at : at + _PIECE] for at in range(0, len(self._text), _PIECE))

    def __reduce__(self) -> tuple[object, ...]:
        return list, (), None, iter(self)


def in_own_process(work: Work[_Result]) -> Work[_Result]:
    return partial(_supervise, work, current_language())


def _supervise(work: Work[_Result], language: str, progress: Progress) -> _Result:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    # The work follows through the pipe: start() would wait for ever to hand a large argument to a
    # child that has died.
    process = context.Process(target=_serve, args=(language, theirs))
    try:
        # Closing the pipe makes the other side's next report fail, which is how it is cancelled.
        with ours:
            with theirs:
                process.start()
            ours.send_bytes(pickle.dumps(work))  # A failed send() leaks a buffer in Python 3.15.
            return cast(_Result, _result(ours, progress))
    except (EOFError, OSError):
        raise HanoiError(
            tr("The helper process could not start or was ended, perhaps for lack of memory.")
        ) from None
    finally:
        if process.pid:
            process.join(5)
            process.kill()
            process.join()


def _result(pipe: Connection, progress: Progress) -> object:
    fraction = 0.0
    while True:
        progress(fraction)
        match pipe.recv() if pipe.poll(0.05) else fraction:
            case float(fraction):
                pass
            case Exception() as error:
                raise error
            case [result]:
                return result


def _serve(language: str, pipe: Connection) -> None:
    if sys.platform != "win32":
        os.nice(10)  # The window comes first.
    on_termination(signal.default_int_handler)  # An unfinished file is then removed.
    with suppress(ConnectionError, EOFError, KeyboardInterrupt):
        work = pipe.recv()
        try:
            start_offscreen(language)
            pipe.send([work(lambda fraction: pipe.send(float(fraction)))])
        except Exception as error:
            pipe.send(error)
