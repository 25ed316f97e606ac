"""The entry point: run one command, and turn a failure into a line and a status."""

import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.cli.arguments import PROGRAM, parse_arguments
from hanoi_desktop.cli.terminal import tell, use_utf8_for_pipes

BAD_INPUT = 2
INTERRUPTED = 130
_PRINTING_COMMANDS = ("solve", "check", "run", "puzzles")


def main(argv: Sequence[str] | None = None) -> int:
    use_utf8_for_pipes()
    try:
        arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
        if not sys.stdout and arguments.command in _PRINTING_COMMANDS:
            raise HanoiError("There is nowhere to print to: standard output is closed.")
        status: int = import_module(f"hanoi_desktop.cli.{arguments.command}").run(arguments)
        if sys.stdout:
            sys.stdout.flush()
        return status
    except HanoiError as error:
        return _refuse(str(error))
    except ImportError as error:  # Usually a system library that Qt needs.
        return _refuse(f"A library is missing: {error}")
    except KeyboardInterrupt:
        _abandon_output()
        return INTERRUPTED
    except OSError as error:
        _abandon_output()
        return 0 if _is_closed_pipe(error) else _refuse(error.strerror or str(error))


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument (CPython's issue 79935)."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _refuse(why: str) -> int:
    tell(f"{PROGRAM}: {why}")
    return BAD_INPUT


def _abandon_output() -> None:
    """Python flushes standard output at exit, and would complain or block there."""
    if sys.stdout:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
