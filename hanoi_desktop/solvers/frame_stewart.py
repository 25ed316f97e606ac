"""A tower on four or more pegs: park the small disks, move the rest without that peg, fetch them.

This is the method of Frame and Stewart, and on a star it is Stockmeyer's.
"""

from functools import cache, lru_cache

from hanoi_desktop.puzzle.plan import Call, Plan
from hanoi_desktop.puzzle.position import Position
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.puzzle.rules import Rules
from hanoi_desktop.solvers.recursion import Pegs, hanoi


@lru_cache(maxsize=4096)
def frame_stewart(tower: Position, target: int, pegs: Pegs, rules: Rules) -> Plan:
    goal = tower.gathered(target)
    if len(pegs) == 3:
        return hanoi(tower, goal, pegs, rules.arcs)

    spare = next(peg for peg in pegs if peg not in (tower.tower_peg, target, rules.centre))
    others = tuple(peg for peg in pegs if peg != spare)
    if tower.disks == 1:
        return frame_stewart(tower, target, others, rules)

    last_parked = last_disk_to_park(tower, len(pegs), rules)
    small, large = tower.up_to(last_parked), tower.beyond(last_parked)
    steps = (
        frame_stewart(small, spare, pegs, rules),
        frame_stewart(large, target, others, rules),
        frame_stewart(small.gathered(spare), target, pegs, rules),
    )
    return Plan(steps, Call.between("split", tower, goal, tower.largest, spare))


def last_disk_to_park(disks: Position, pegs: int, rules: Rules) -> int:
    _, parked = best_split(disks.disks, pegs, rules.centre is not None)
    return disks.largest - disks.disks + parked


@cache
def best_split(disks: int, pegs: int, star: bool) -> tuple[int, int]:
    """The moves that a tower needs, and how many of its disks to park for that."""
    if pegs == 3 or disks <= 1:
        return (3 if star else 2) ** disks - 1, 0

    def moves(parked: int) -> int:
        return 2 * best_split(parked, pegs, star)[0] + best_split(disks - parked, pegs - 1, star)[0]

    return min((moves(parked), parked) for parked in range(1, disks))


def is_proven(puzzle: Puzzle) -> bool:
    """Whether the method is known to be shortest for this puzzle, without a search."""
    rules, disks = puzzle.rules, puzzle.start.largest_difference(puzzle.goal)
    ends = {position.up_to(disks).tower_peg for position in (puzzle.start, puzzle.goal)}
    if not disks:
        return True
    if None in ends or rules.centre in ends:
        return False
    # Four pegs: Bousch, 2014 and 2017. With a peg for each disk, none moves more than it must.
    outer_pegs = rules.pegs if rules.centre is None else rules.pegs - 1
    return rules.pegs == 4 or disks < outer_pegs
