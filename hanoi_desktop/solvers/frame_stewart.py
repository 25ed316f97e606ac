"""Four or more pegs, classic or star: park the small disks, move the rest without that peg.

Between towers this is the method of Frame and Stewart, and Stockmeyer's on a star. From other
positions the same three steps give a sensible route that need not be the shortest.
"""

from functools import cache

from hanoi_desktop.puzzle.plan import EMPTY, Call, Plan
from hanoi_desktop.puzzle.position import Position
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.solvers.recursion import hanoi


@cache
def best_split(disks: int, pegs: int, star: bool) -> tuple[int, int]:
    """The moves that a tower needs, and how many of its disks to park for that."""
    if pegs == 3 or disks <= 1:
        return (3 if star else 2) ** disks - 1, 0
    return min(
        (
            2 * best_split(parked, pegs, star)[0] + best_split(disks - parked, pegs - 1, star)[0],
            parked,
        )
        for parked in range(1, disks)
    )


def frame_stewart(puzzle: Puzzle) -> Plan:
    arcs, centre = puzzle.rules.arcs, puzzle.rules.centre

    @cache
    def route(start: Position, goal: Position, pegs: tuple[int, ...]) -> Plan:
        largest = start.largest_difference(goal)
        if not largest:
            return EMPTY
        start, goal = start.up_to(largest), goal.up_to(largest)
        if len(pegs) == 3:
            return hanoi(start, goal, pegs, arcs)

        # Park up to this disk, or more where the parking peg has larger ones to clear away.
        parked = largest - start.disks + best_split(start.disks, len(pegs), centre is not None)[1]
        bottoms = {peg: max(start.bottom(peg), goal.bottom(peg)) for peg in pegs if peg != centre}
        spare = min(bottoms, key=lambda peg: (max(bottoms[peg], parked), -bottoms[peg]))
        parked = max(parked, bottoms[spare])

        others = tuple(peg for peg in pegs if peg != spare)
        large = route(start.beyond(parked), goal.beyond(parked), others)
        small, small_goal = start.up_to(parked), goal.up_to(parked)
        if not small.disks:
            return large
        tower = small.gathered(spare)
        steps = route(small, tower, pegs), large, route(tower, small_goal, pegs)
        return Plan(steps, Call.between("split", start, goal, largest, spare))

    plan = route(puzzle.start, puzzle.goal, tuple(range(puzzle.rules.pegs)))
    route.cache_clear()  # It refers to itself, so its nodes would wait for the garbage collector.
    return plan


def is_proven(puzzle: Puzzle) -> bool:
    """Whether the route is known to be shortest without a search."""
    rules, disks = puzzle.rules, puzzle.start.largest_difference(puzzle.goal)
    ends = {position.up_to(disks).tower_peg for position in (puzzle.start, puzzle.goal)}
    if not disks:
        return True
    if None in ends or rules.centre in ends:
        return False
    # Four pegs: Bousch, 2014 and 2017. With a peg for each disk, none moves more than it must.
    return rules.pegs == 4 or disks < rules.pegs - (rules.centre is not None)
