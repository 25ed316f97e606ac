"""Why the next move is right: the chain of goals that leads to it. Pegs are marks."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import count_moves, sentences
from hanoi_desktop.puzzle.phrases import PEG_MARKS, disks_phrase, out_of_order_phrase
from hanoi_desktop.puzzle.plan import Part, Visit
from hanoi_desktop.puzzle.position import Move, Position
from hanoi_desktop.puzzle.rules import Rules
from hanoi_desktop.solvers.solve import Solution, Solver
from hanoi_desktop.study.marks import NO_MARKS, Marks, block_to

_MOST_LINKS = 3


class Reason(NamedTuple):
    text: str
    marks: Marks = NO_MARKS


def reason(solver: Solver, position: Position, route: Solution, *, block: int = 1) -> Reason:
    """`block` is how many of the smallest disks count as one, and so need no explaining."""
    visits = [visit for visit in route.plan.path(0) if visit.plan.call]
    if not visits:
        return _searched(solver, position, route)
    chain = _links(solver.puzzle.rules, position, visits)
    links = [link for link in chain if link.marks.block.stop > block]
    if not links:
        links = [_unblocked(route.plan.move(0).disk, visits[-1], block)]
    # The link for disk 1 alone would be the move itself.
    texts = [link.text for link in links if len(link.marks.block) > 1] or [links[0].text]
    if len(texts) > _MOST_LINKS:
        texts[1:-1] = [tr("And so on, down the tower.")]
    return Reason(sentences(*texts), links[0].marks)


def _unblocked(disk: int, visit: Visit, block: int) -> Reason:
    """For a disk that need not wait for smaller ones. It may still have to take a detour."""
    free = range(1, block + 1) if disk <= block else range(disk, disk + 1)
    moves = _moves_among(visit.plan.parts[visit.step :])
    if len(free) == 1 and len(moves) > 1:
        text = tr("Disk {disk} goes to {target} by way of {via}.", disk=disk, **_detour(moves))
    else:
        text = tr("Nothing is in the way of {disks} now.", disks=disks_phrase(free))
    return Reason(text, Marks(free))


def _moves_among(parts: Iterable[Part]) -> list[Move]:
    return [part for part in parts if isinstance(part, Move)]


def _detour(moves: list[Move]) -> dict[str, str]:
    """Where one disk's moves end, and the pegs on the way. A magnet may pass several."""
    *passed, target = (PEG_MARKS[move.target] for move in moves)
    return {"target": target, "via": "\xa0→\xa0".join(passed)}


def _links(rules: Rules, position: Position, visits: list[Visit]) -> Iterator[Reason]:
    """One for each call that is clearing the way for a larger disk."""
    for plan, _, step in visits:
        call, (inner, *later) = plan.call, plan.parts[step:]
        assert call
        if isinstance(inner, Move) or not later:
            continue
        end = position.after(inner.effect)
        if call.scheme == "split" and not step:
            small = range(call.smallest, end.within(call.disk_range).bottom(call.via) + 1)
            text = tr(
                "To free {large}, {small} can be parked on {peg}.",
                large=disks_phrase(range(small.stop, call.largest + 1)),
                small=disks_phrase(small),
                peg=PEG_MARKS[call.via],
            )
            yield Reason(text, block_to(position, small, call.via))
        elif isinstance(move := later[0], Move):
            small, peg = call.disk_range[:-1], end.peg_of(move.disk - 1)
            place = rules.with_face(PEG_MARKS[peg], end, peg)
            fields = {"disk": move.disk, "small": disks_phrase(small), "peg": place}
            if not step and len(moves := _moves_among(later)) > 1:
                text = tr(
                    "Disk {disk} goes to {target} by way of {via}, so {small} must go to {peg}.",
                    **_detour(moves),
                    **fields,
                )
            else:
                text = tr(
                    "Disk {disk} must reach {target}, so {small} must go to {peg}.",
                    target=PEG_MARKS[move.target],
                    **fields,
                )
            yield Reason(text, block_to(position, small, peg))


def _searched(solver: Solver, position: Position, route: Solution) -> Reason:
    """With no recursion behind the route, what is known is its length and which moves keep it."""
    left, goal, rules = route.plan.length, solver.puzzle.goal, solver.puzzle.rules
    disk = solver.puzzle.largest_astray(position)
    marks = Marks(range(disk, disk + 1))
    if position.peg_of(disk) == goal.peg_of(disk):
        aim = out_of_order_phrase(rules.disk_name(disk))
    else:
        marks = marks._replace(goal=goal)
        aim = tr(
            "Disk {disk}, the largest out of place, must reach {target}.",
            disk=rules.disk_name(disk),
            target=PEG_MARKS[goal.peg_of(disk)],
        )
    if solver.knows(position):
        moves = rules.legal_moves(position)
        good = sum(solver.distance(position.after(move.effect)) == left - 1 for move in moves)
        known = tr(
            "A search puts the goal {moves} away. "
            "Possible moves: {possible}. Of those, leading closer: {good}.",
            moves=count_moves(left),
            possible=len(moves),
            good=good,
        )
    else:
        known = tr("The best known route takes {moves}.", moves=count_moves(left))
    return Reason(sentences(aim, known), marks)
