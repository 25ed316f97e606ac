"""Playing a transcript's moves for as long as they are legal."""

from collections.abc import Mapping
from functools import cache

from hanoi_desktop.progress import Progress
from hanoi_desktop.puzzle.plan import Plan
from hanoi_desktop.puzzle.position import Move, Position
from hanoi_desktop.puzzle.rules import Rules

_STRETCH = 64
_MOST_REMEMBERED = 20_000


def with_disk(move: Move, position: Position) -> Move:
    return move if move.disk else position.move(move.source, move.target)


def replay(
    codes: str, moves: Mapping[str, Move], rules: Rules, position: Position, progress: Progress
) -> Plan:
    """The legal moves up to the first fault. A stretch that comes again is not played again."""
    # For each stretch of codes: the nodes it has made, with the disks that lay in their reach.
    known: dict[str, list[tuple[Plan, int]]] = {}
    shared = cache(Move._make)
    nodes: list[Plan] = []
    for at in range(0, len(codes), _STRETCH):
        if at % (_STRETCH << 10) == 0:
            progress(at / len(codes))
            if len(known) > _MOST_REMEMBERED:
                known.clear()
        stretch = codes[at : at + _STRETCH]
        for node, arrangement in known.setdefault(stretch, []):
            if position.bits & node.reach == arrangement:
                break
        else:
            played: list[Move] = []
            now = position
            for code in stretch:
                if code not in moves or rules.fault(now, move := with_disk(moves[code], now)):
                    return Plan.of([*nodes, Plan(played)])
                played.append(shared(move))
                now = now.after(move.effect)
            node = Plan(played)
            known[stretch].append((node, position.bits & node.reach))
        nodes.append(node)
        position = position.after(node.effect)
    return Plan.of(nodes)
