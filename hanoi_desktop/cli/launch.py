import os
import sys
from argparse import Namespace
from contextlib import closing

from hanoi_desktop.base.errors import HanoiError, printable
from hanoi_desktop.base.interpreter import tune_for_starting
from hanoi_desktop.cli.arguments import given_options, refuse_file_with_puzzle
from hanoi_desktop.cli.terminal import remark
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
    limits = arguments.move_limit, arguments.time_limit, arguments.results
    if arguments.test is None and limits != (None, None, None):
        raise HanoiError("--move-limit, --time-limit and --results go with --test.")
    if arguments.test is not None:
        return _give_test(arguments)
    _prepare_for_a_window()
    from hanoi_desktop.window.startup import run_window

    return run_window(opening, arguments.lang, arguments.speed, arguments.play)


def _give_test(arguments: Namespace) -> int:
    from hanoi_desktop.game.quiz import Limits, Quiz
    from hanoi_desktop.solvers.solve_many import solve_many
    from hanoi_desktop.storage.puzzle_sets import load_set
    from hanoi_desktop.storage.quiz_files import QuizFiles

    if not (arguments.file and (name := arguments.test.strip())):
        raise HanoiError("A test needs a set and a name: hanoi-desktop quiz.puzzles --test NAME")
    if arguments.move_limit is not None and arguments.move_limit < 1:
        raise HanoiError("The move limit must be 1 or more.")
    puzzles = load_set(arguments.file)
    tasks = [*zip(puzzles.puzzles, solve_many(puzzles.puzzles), strict=True)]
    _prepare_for_a_window()
    from hanoi_desktop.window.startup import run_quiz

    folder = arguments.results or puzzles.path.parent
    with closing(QuizFiles(folder, puzzles.path.stem, name)) as files:
        limits = Limits(arguments.move_limit, arguments.time_limit)
        run_quiz(Quiz(name, tasks, limits, files), arguments.lang)
    events, summary = files.paths
    remark(printable(f"The results are in {summary} and {events}."))
    return 0


def _prepare_for_a_window() -> None:
    if sys.platform == "linux" and not any(map(os.environ.get, _SCREENS)):
        raise HanoiError("There is no display to open a window on. The other commands need none.")
    tune_for_starting()
