import os
import sys
from argparse import Namespace

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.interpreter import tune_for_starting
from hanoi_desktop.cli.arguments import given_options, refuse_file_with_puzzle
from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.solvers.solve import check_size

_SCREENS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def run(arguments: Namespace) -> int:
    refuse_file_with_puzzle(arguments)
    opening = arguments.file
    if opening and not opening.exists():
        raise HanoiError(f"There is no file or command '{opening}'.")
    if options := given_options(arguments):
        check_size(opening := parse_puzzle(**options))
    if sys.platform == "linux" and not any(map(os.environ.get, _SCREENS)):
        raise HanoiError("There is no display to open a window on. The other commands need none.")

    tune_for_starting()
    from hanoi_desktop.window.startup import run_window

    return run_window(opening, arguments.lang, arguments.speed, arguments.play)
