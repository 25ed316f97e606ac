"""Today's puzzle. It follows from the date by a hash, so it is the same on every machine."""

from datetime import date
from itertools import count

from hanoi_desktop.puzzle.position import Position
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.puzzle.rules import Rules
from hanoi_desktop.solvers.solve import solve

# From Monday: the rule, the disks, and whether the goal is mixed too.
_WEEK = (
    ("classic", 5, False),
    ("adjacent", 4, False),
    ("classic", 5, True),
    ("cyclic", 4, False),
    ("classic", 6, False),
    ("cyclic", 4, True),
    ("classic", 6, True),
)
MOVES = range(18, 46)


def daily_puzzle(day: date) -> Puzzle:
    from hashlib import blake2b  # Late, for a quick start.

    variant, disks, mixed_goal = _WEEK[day.weekday()]
    usual = Puzzle.standard(Rules.named(variant, 3), disks)
    for draw in count():
        places = [byte % 3 for byte in blake2b(f"{day.isoformat()} {draw}".encode()).digest()]
        start, goal = Position.of(places[:disks], 3), Position.of(places[-disks:], 3)
        puzzle = usual._replace(start=start, goal=goal if mixed_goal else usual.goal)
        if puzzle.is_worth_solving and solve(puzzle).plan.length in MOVES:
            break
    return puzzle
