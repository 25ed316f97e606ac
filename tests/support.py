"""An independent model of the puzzle to test against, and ways to make test data."""

from collections import deque
from contextlib import suppress
from functools import cache
from pathlib import Path

import psutil
from hypothesis import strategies as st

from hanoi_desktop.game.game import Game
from hanoi_desktop.game.recording import Recording
from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.puzzle.position import Move

SAMPLES = Path(__file__).parent / "samples"


def successors(places, arcs):
    """Positions are tuples here: the peg of each disk, smallest first."""
    for source, target in sorted(arcs):
        if source in places:
            disk = places.index(source)
            if target not in places[:disk]:
                yield Move(disk + 1, source, target), (*places[:disk], target, *places[disk + 1 :])


def distances_from(start, arcs):
    distances, waiting = {start: 0}, deque([start])
    while waiting:
        places = waiting.popleft()
        for _, following in successors(places, arcs):
            if following not in distances:
                distances[following] = distances[places] + 1
                waiting.append(following)
    return distances


@cache
def distances_to_goal(puzzle):
    backwards = [(target, source) for source, target in puzzle.rules.arcs]
    return distances_from(tuple(puzzle.goal.places()), backwards)


def replayed(puzzle, moves):
    """Where the moves lead. An illegal one raises."""
    places = tuple(puzzle.start.places())
    for move in moves:
        places = dict(successors(places, puzzle.rules.arcs))[move]
    return list(places)


def wander(puzzle, choices):
    """Legal moves, one for each number given."""
    places, moves = tuple(puzzle.start.places()), []
    for choice in choices:
        options = list(successors(places, puzzle.rules.arcs))
        move, places = options[choice % len(options)]
        moves.append(move)
    return moves


def contents(recording):
    """The recording in a form that compares whole, its history included."""
    return recording._replace(history=list(recording.history.moves()))


def new_game(**options):
    return Game(Recording(parse_puzzle(**options)))


def play(game, arcs):
    """On a game or a session."""
    for source, target in arcs.split():
        game.play("abcdefgh".index(source), "abcdefgh".index(target))


choices = st.lists(st.integers(0, 11), max_size=60)


def is_gone(pid):
    """It waits for the process to end. Nobody may be left to reap it."""
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(int(pid))
        for _ in range(1000):
            if (
                process.status() == psutil.STATUS_ZOMBIE
                or not psutil.wait_procs([process], 0.01)[1]
            ):
                return True
        return False
    return True
