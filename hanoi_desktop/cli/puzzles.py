import re
import sys
from argparse import Namespace
from random import randrange

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.cli.arguments import given_options
from hanoi_desktop.cli.terminal import terminal_progress
from hanoi_desktop.game.puzzle_maker import SetRequest, make_puzzles
from hanoi_desktop.puzzle.notation import parse_count
from hanoi_desktop.storage.puzzle_sets import set_text


def run(arguments: Namespace) -> int:
    if not (lengths := re.fullmatch(r"([^-–]+?)(?:(?:[-–]|\.\.)([^-–]+))?", arguments.moves)):
        raise HanoiError(f"--moves takes a range such as 10-14, not '{arguments.moves}'.")
    fewest, most = parse_count(lengths[1]), parse_count(lengths[2] or lengths[1])
    seed = randrange(10**6) if arguments.seed is None else arguments.seed
    request = SetRequest(given_options(arguments), arguments.count, fewest, most, seed)
    with terminal_progress("Searching") as progress:
        puzzles = make_puzzles(request, progress)
    sys.stdout.write(set_text(request, puzzles))
    return 0
