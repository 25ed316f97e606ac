"""What can be proven about a history: the moves it has lost, and its first mistake.

A mistake is a move after which the goal is no nearer. Where a solver cannot prove a distance,
nothing here calls a move a mistake or counts a loss.
"""

from collections.abc import Callable
from typing import NamedTuple

from hanoi_desktop.puzzle.plan import Plan
from hanoi_desktop.solvers.solve import Solution, Solver


class Standing(NamedTuple):
    lost: int | None  # against the fewest possible; None unless that count is proven
    left: int  # on the best known route from here
    left_is_fewest: bool


def best_route(solver: Solver, history: Plan, cursor: int) -> Solution | None:
    """From the position after `cursor` moves. It is never longer than going back to the solver's
    own route and following that."""
    best, start = solver.best, solver.puzzle.start
    if best and not cursor:
        return best
    found = solver.route(history.position(start, cursor))
    if not found or found.proven or not best:
        return found
    known = best.plan

    def has_strayed(count: int) -> bool:
        return history.position(start, count) != known.position(start, count)

    shared = _first_that(min(cursor, known.length) + 1, has_strayed) - 1
    if (cursor - shared) + (known.length - shared) < found.plan.length:
        back = history.slice(shared, cursor).backwards()
        found = Solution(back.then(known.slice(shared, known.length)), proven=False)
    # What is left of a shortest solution is itself shortest.
    return found._replace(proven=best.proven and cursor + found.plan.length == known.length)


def standing(best: Solution, cursor: int, route: Solution) -> Standing:
    left = route.plan.length
    lost = cursor + left - best.plan.length if best.proven and route.proven else None
    return Standing(lost, left, route.proven)


def first_mistake(solver: Solver, history: Plan, cursor: int) -> int | None:
    """The number of the first mistake among `cursor` moves, if there is one and it is proven."""
    best, start = solver.best, solver.puzzle.start
    if not (best and best.proven):
        return None

    def has_lost_moves(count: int) -> bool | None:
        left = solver.distance(history.position(start, count))
        if left is not None:
            return count + left > best.plan.length
        if solver.knows(start):  # It would know the position too, if that were on the way.
            return True
        route = best_route(solver, history, count)
        lost = standing(best, count, route).lost if route else None
        return None if lost is None else lost > 0

    if not has_lost_moves(cursor):
        return None
    suspect = _first_that(cursor, lambda count: has_lost_moves(count) is not False)
    return suspect if has_lost_moves(suspect) else None


def _first_that(limit: int, holds: Callable[[int], bool]) -> int:
    """Bisection from 1 to `limit`, which is taken to hold. The bisect module stops at 2^63."""
    low, high = 0, limit
    # A mistake is usually recent, so look back in growing strides first.
    stride = 1
    while high - stride > low and holds(high - stride):
        high, stride = high - stride, stride * 16
    low = max(low, high - stride)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if holds(middle) else (middle, high)
    return high
