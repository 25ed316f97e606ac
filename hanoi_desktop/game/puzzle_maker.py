"""Distinct puzzles whose shortest solutions have lengths in a range."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.progress import Progress, unwatched
from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import count_disks, count_moves, sentences
from hanoi_desktop.puzzle.notation import Given, parse_puzzle
from hanoi_desktop.puzzle.position import Position
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.solvers.solve import (
    Solver,
    can_search,
    check_size,
    most_disks,
    most_exact_disks,
    search,
)

MOST_PUZZLES = 1000
_MOST_LISTED = 12_000
_SIZES_TRIED = 4
_FRUITLESS_DRAWS, _GOALS_TRIED = 200, 1000


class SetRequest(NamedTuple):
    given: Given
    size: int
    fewest: int
    most: int
    seed: int


class _Found(NamedTuple):
    puzzles: list[Puzzle]
    disks: int
    is_all: bool = False  # No other puzzle of this size meets the request.


def make_puzzles(request: SetRequest, progress: Progress = unwatched) -> list[Puzzle]:
    """What is not given is as plain as so many puzzles allow: the usual goal, and few disks."""
    if not 1 <= request.size <= MOST_PUZZLES:
        raise HanoiError(tr("A set has 1 to 1,000 puzzles."))
    if not 1 <= request.fewest <= request.most:
        raise HanoiError(tr("The fewest moves must be 1 or more, and no more than the most."))
    if request.given.get("start"):
        raise HanoiError(tr("The puzzles of a set differ in their start, so it cannot be given."))
    random, too_few = Random(request.seed), []
    for found in _attempts(request, random, progress):
        if len(found.puzzles) >= request.size:
            return random.sample(found.puzzles, request.size)
        too_few.append(found)
    raise HanoiError(_shortage(request, too_few))


def _attempts(request: SetRequest, random: Random, progress: Progress) -> Iterator[_Found]:
    has_goal, exhausted = bool(request.given.get("goal")), []
    for puzzle in _sizes(request):
        check_size(puzzle)
        if (listed := _all_starts(puzzle, request, progress)) is not None:
            exhausted.append(puzzle)
            yield _Found(listed, puzzle.disks, is_all=has_goal)
        elif puzzle.disks <= most_exact_disks(puzzle.rules):
            yield _Found(_some_starts(puzzle, request, random, progress), puzzle.disks)
        else:
            break
    # Under the adjacent rule, for one, each length has just one start for a goal.
    if not has_goal:
        for puzzle in exhausted:
            yield _Found(_with_other_goals(puzzle, request, random, progress), puzzle.disks)


def _shortage(request: SetRequest, attempts: list[_Found]) -> str:
    rules = parse_puzzle(**request.given).rules
    limit = most_exact_disks(rules)
    if not attempts:
        return tr(
            "On {pegs} pegs, a set of such long puzzles can have at most {disks}.",
            pegs=rules.pegs,
            disks=count_disks(limit),
        )
    best = max(attempts, key=lambda found: (len(found.puzzles), found.disks))
    moves = count_moves(request.most)
    if request.fewest < request.most:
        moves = tr("{fewest} to {moves}", fewest=f"{request.fewest:,}", moves=moves)
    wanted = tr("puzzles of {moves} with {disks}", moves=moves, disks=count_disks(best.disks))
    count = len(best.puzzles) or tr("no")
    if best.is_all:
        said = tr("There are {count} {puzzles}.", count=count, puzzles=wanted)
    else:
        said = tr("A search found {count} {puzzles}.", count=count, puzzles=wanted)
    if all(found.disks < limit for found in attempts):
        return sentences(said, tr("Ask for fewer puzzles, other lengths or more disks."))
    return sentences(said, tr("Ask for fewer puzzles or other lengths."))


def _sizes(request: SetRequest) -> list[Puzzle]:
    given, usual = request.given, parse_puzzle(**request.given)
    if given.get("disks") or (given.get("goal") and usual.goal.tower_peg is None):
        return [usual]
    sizes: list[Puzzle] = []
    for disks in range(1, (largest := most_disks(usual.rules)) + 1):
        best = Solver(puzzle := parse_puzzle(**given | Given(disks=disks))).best
        # Under a one-way rule, some starts are up to a few times farther than the usual tower.
        if disks == largest or not best or 3 * best.plan.length >= request.fewest:
            sizes.append(puzzle)
        if best and len(sizes) > _SIZES_TRIED:
            break
    return sizes


def _all_starts(puzzle: Puzzle, request: SetRequest, progress: Progress) -> list[Puzzle] | None:
    """Breadth first, backwards from the goal. None if there are too many on the way."""
    backwards = puzzle.rules._replace(arcs=frozenset((b, a) for a, b in puzzle.rules.arcs))
    layer, starts, distance = puzzle.rules.positions_at(puzzle.goal), [], 0
    seen = {*layer}
    while layer and distance < request.most:
        distance += 1
        progress(min(len(seen) / _MOST_LISTED, 1))
        if len(seen) > _MOST_LISTED:
            return None
        before = (now.after(move.effect) for now in layer for move in backwards.legal_moves(now))
        layer = [position for position in dict.fromkeys(before) if position not in seen]
        seen.update(layer)
        if distance >= request.fewest:
            starts += layer
    return [*map(puzzle.starting_at, starts)]


def _with_other_goals(
    puzzle: Puzzle, request: SetRequest, random: Random, progress: Progress
) -> list[Puzzle]:
    """The towers first, and then mixed goals."""
    towers = [*map(puzzle.goal.gathered, range(puzzle.rules.pegs))]
    mixed = (
        Position.of(random.choices(range(len(towers)), k=puzzle.goal.disks), len(towers))
        for _ in range(_GOALS_TRIED)
    )
    found: list[Puzzle] = []
    for tried, goal in enumerate(dict.fromkeys([*towers, *mixed]), 1):
        starts = _all_starts(puzzle._replace(goal=goal), request, progress)
        found += starts or []
        if starts is None or len(found) >= request.size or (tried > 3 * len(towers) and not found):
            break
    return found


def _some_starts(
    puzzle: Puzzle, request: SetRequest, random: Random, progress: Progress
) -> list[Puzzle]:
    """The end of a shortest route is a shortest route, so a longer puzzle is cut to length."""
    solver = search(puzzle, progress) if can_search(puzzle) else Solver(puzzle)
    starts: dict[Position, None] = {}
    fruitless, far = 0, puzzle.start
    while len(starts) < request.size and fruitless < _FRUITLESS_DRAWS:
        progress(len(starts) / request.size)
        route, known = solver.route(far), len(starts)
        assert route
        if (length := route.plan.length) >= request.fewest:
            wanted = random.randint(request.fewest, request.most)
            starts[route.plan.position(far, max(length - wanted, 0))] = None
        fruitless = 0 if len(starts) > known else fruitless + 1
        far = puzzle.shuffled(random).start
    return [*map(puzzle.starting_at, starts)]
