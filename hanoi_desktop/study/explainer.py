"""Finding a run that passes through a position, so that any point of a game can be explained."""

from functools import lru_cache, partial
from typing import NamedTuple

from hanoi_desktop.puzzle.plan import Part
from hanoi_desktop.puzzle.position import Move, Position
from hanoi_desktop.solvers.solve import Solver, can_search
from hanoi_desktop.study.recursions import recursion_run
from hanoi_desktop.study.run import Run
from hanoi_desktop.study.stack_run import StackRun


class Place(NamedTuple):
    run: Run
    step: int


class Explainer:
    def __init__(self, solver: Solver, *, by_stacks: bool = False) -> None:
        self.solver, self.by_stacks = solver, by_stacks
        self._run_from = lru_cache(maxsize=4)(partial(_make_run, solver, by_stacks))
        self._latest = solver.puzzle.start

    def place(self, position: Position, last: Move | None, began_at: Position) -> Place | None:
        """On the puzzle's own solution if that passes here, as after a corrected mistake. Else on
        the route last shown, or one from where the solver began, or from here.

        None if it takes a search to find the route.
        """
        for start in (self.solver.puzzle.start, self._latest, began_at, position):
            run = self._run_from(start)
            if run and (moves := _moves_until(run.plan, start, position)) is not None:
                self._latest, step = start, run.step_of_move(moves)
                # Where another move led here, the run's own move is not the one to show.
                if moves and run.plan.move(moves - 1) != last:
                    step = min(step + 1, run.last_step)
                return Place(run, step)
        return None


def _make_run(solver: Solver, by_stacks: bool, start: Position) -> Run | None:
    if not solver.puzzle.rules.has_textbook_recursion:
        return None
    puzzle, route = solver.puzzle.starting_at(start), solver.route(start)
    # A search may beat an unproven route, which then is not what the solver plays.
    awaits_search = can_search(puzzle) and not (route and route.proven)
    if not route or (awaits_search and puzzle != solver.puzzle):
        return None
    return StackRun(puzzle, route.plan) if by_stacks else recursion_run(puzzle, route.plan)


def _moves_until(part: Part, start: Position, sought: Position) -> int | None:
    """A call moves only its own disks, so all calls that agree on the others are on one path."""
    if start == sought:
        return 0
    if isinstance(part, Move):
        return 1 if start.after(part.effect) == sought else None
    differing = start.after(sought.bits)
    if not part.call or differing.within(part.call.disk_range) != differing:
        return None
    before = 0
    for inner in part.parts:
        if (moves := _moves_until(inner, start, sought)) is not None:
            return before + moves
        before, start = before + inner.length, start.after(inner.effect)
    return None
