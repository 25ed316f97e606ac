"""Three pegs by recursion: shortest from any position to any other, under any rule.

The largest disk that is out of place goes to its peg directly, or by a detour over the third
peg. Before each of its moves the smaller disks are gathered on the peg that it leaves alone.
"""

from functools import lru_cache

from hanoi_desktop.puzzle.arcs import Arc
from hanoi_desktop.puzzle.plan import EMPTY, Call, Part, Plan, Scheme
from hanoi_desktop.puzzle.position import Move, Position

Pegs = tuple[int, ...]


@lru_cache(maxsize=4096)
def hanoi(start: Position, goal: Position, pegs: Pegs, arcs: frozenset[Arc]) -> Plan:
    disk = start.largest_difference(goal)
    if not disk:
        return EMPTY
    start, goal = start.up_to(disk), goal.up_to(disk)
    source, target = start.peg_of(disk), goal.peg_of(disk)
    via = sum(pegs) - source - target
    smaller, smaller_goal = start.up_to(disk - 1), goal.up_to(disk - 1)

    routes: list[list[Part]] = []
    if (source, target) in arcs:
        on_via = smaller.gathered(via)
        direct: list[Part] = [
            hanoi(smaller, on_via, pegs, arcs),
            Move(disk, source, target),
            hanoi(on_via, smaller_goal, pegs, arcs),
        ]
        routes.append(direct)
    # A detour can win even where the direct move is allowed: abb to baa takes 5 moves, not 7.
    if (source, via) in arcs and (via, target) in arcs:
        on_target, on_source = smaller.gathered(target), smaller.gathered(source)
        detour: list[Part] = [
            hanoi(smaller, on_target, pegs, arcs),
            Move(disk, source, via),
            hanoi(on_target, on_source, pegs, arcs),
            Move(disk, via, target),
            hanoi(on_source, smaller_goal, pegs, arcs),
        ]
        routes.append(detour)

    steps = min(routes, key=lambda route: sum(step.length for step in route))
    scheme: Scheme = "direct" if len(steps) == 3 else "detour"
    return Plan(steps, Call.between(scheme, start, goal, disk, via))
