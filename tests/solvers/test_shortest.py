from functools import partial
from itertools import combinations, permutations, product
from random import Random

import pytest

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.puzzle.position import Position
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.puzzle.referee import count_legal
from hanoi_desktop.puzzle.rules import Rules
from hanoi_desktop.solvers import textbook
from hanoi_desktop.solvers.frame_stewart import is_proven
from hanoi_desktop.solvers.solve import Solver, search, solve
from tests.support import distances_from, replayed


def solvable(arcs, pegs):
    return all(len(distances_from((peg,), arcs)) == pegs for peg in range(pegs))


THREE_PEG_RULES = [
    Rules.custom(arcs, 3)
    for size in range(7)
    for arcs in combinations(permutations(range(3), 2), size)
    if solvable(arcs, 3)
]


def assert_shortest(rules, start, goal, distance, solve=solve):
    puzzle = Puzzle(rules, Position.of(start, rules.pegs), Position.of(goal, rules.pegs))
    solution = solve(puzzle)
    assert solution.plan.length == distance
    assert replayed(puzzle, solution.plan.moves()) == list(goal)
    return solution


def route_by(solver, puzzle):
    return solver.route(puzzle.start)


def test_eighteen_three_peg_rules_are_solvable():
    assert len(THREE_PEG_RULES) == 18


@pytest.mark.parametrize("rules", THREE_PEG_RULES, ids=lambda rules: str(sorted(rules.arcs)))
def test_three_pegs_between_all_pairs_of_positions(rules):
    for disks in range(1, 5):
        for start in product(range(3), repeat=disks):
            for goal, distance in distances_from(start, rules.arcs).items():
                assert assert_shortest(rules, start, goal, distance).proven


@pytest.mark.parametrize(("pegs", "disks"), [(4, 1), (4, 3), (4, 4), (5, 2), (5, 3)])
@pytest.mark.parametrize("seed", range(4))
def test_random_rules_on_more_pegs(pegs, disks, seed):
    random, arcs = Random(seed), []
    while not solvable(arcs, pegs):
        arcs = [arc for arc in permutations(range(pegs), 2) if random.random() < 0.45]
    positions = list(product(range(pegs), repeat=disks))
    tables = {start: distances_from(start, arcs) for start in positions}
    for goal in positions if len(positions) < 100 else random.sample(positions, 6):
        rules, end = Rules.custom(arcs, pegs), Position.of(goal, pegs)
        solver = search(Puzzle(rules, end, end))
        for start in positions:
            assert_shortest(rules, start, goal, tables[start][goal], partial(route_by, solver))


@pytest.mark.parametrize(
    ("options", "lengths"),
    [
        ({"variant": "adjacent", "goal": "mid"}, [1, 4, 13, 40, 121, 364]),  # OEIS A003462
        ({"variant": "cyclic"}, [1, 5, 15, 43, 119, 327]),  # A005665
        ({"variant": "cyclic", "goal": "c"}, [2, 7, 21, 59, 163, 447]),  # A005666
        ({"pegs": 4}, [1, 3, 5, 9, 13, 17, 25, 33]),  # A007664
        ({"pegs": 5}, [1, 3, 5, 7, 11, 15, 19, 23]),  # A007665
        ({"variant": "star"}, [2, 6, 12, 20, 32, 48, 66, 90]),  # A291876
        ({"variant": "adjacent", "pegs": 4}, [3, 10, 19, 34, 57, 88, 123, 176]),  # A160002
    ],
)
def test_published_lengths(options, lengths):
    for disks, length in enumerate(lengths, 1):
        puzzle = parse_puzzle(disks=disks, **options)
        plan = solve(puzzle).plan
        assert plan.length == length
        assert replayed(puzzle, plan.moves()) == puzzle.goal.places()


@pytest.mark.parametrize(("disks", "total"), [(1, 3), (2, 72), (3, 1419), (4, 26580)])  # A290004
def test_published_sums_of_distances(disks, total):
    rules = Rules.named("classic", 3)
    positions = [Position.of(places, 3) for places in product(range(3), repeat=disks)]
    pairs = combinations(positions, 2)
    assert sum(solve(Puzzle(rules, *pair)).plan.length for pair in pairs) == total


@pytest.mark.parametrize("variant", ["classic", "star"])
@pytest.mark.parametrize("pegs", range(4, 9))
def test_routes_past_the_search_limit_are_legal_and_modest(variant, pegs):
    tower = parse_puzzle(variant=variant, pegs=pegs, disks=64)
    known, random = solve(tower), Random(pegs)
    assert known.proven == (pegs == 4)
    scattered = tower.shuffled(random)._replace(goal=tower.shuffled(random).start)
    to_centre = tower._replace(goal=tower.goal.gathered(1))
    for puzzle in (tower, tower.shuffled(random), scattered, to_centre):
        plan = solve(puzzle).plan
        assert count_legal(puzzle.rules, puzzle.start, plan) == plan.length
        assert puzzle.start.after(plan.effect) == puzzle.goal
        assert plan.length <= 8 * known.plan.length
    assert not solve(scattered).proven


@pytest.mark.parametrize("variant", ["classic", "star"])
@pytest.mark.parametrize("pegs", [4, 5, 6])
def test_what_is_called_proven_without_a_search_survives_one(variant, pegs):
    for disks, goal in product(range(1, 6), "bc"):
        puzzle = parse_puzzle(variant=variant, pegs=pegs, disks=disks, goal=goal)
        if is_proven(puzzle):
            assert Solver(puzzle).best.plan.length == search(puzzle).distance(puzzle.start)


def test_other_rules_stop_at_the_search_limit():
    with pytest.raises(HanoiError, match="limited to 12 disks"):
        solve(parse_puzzle(variant="cyclic", pegs=4, disks=13))


def test_an_answer_does_not_depend_on_an_earlier_search():
    puzzle = parse_puzzle(pegs=5, disks=6)
    assert search(puzzle).best.proven
    assert not solve(puzzle).proven


def test_a_table_serves_only_its_own_goal():
    table = search(parse_puzzle(pegs=4, disks=2)).table
    assert Solver(parse_puzzle(pegs=4, disks=2, start="cd"), table).is_exact
    assert not Solver(parse_puzzle(pegs=4, disks=2, goal="c"), table).is_exact


@pytest.mark.parametrize("disks", range(1, 7))
def test_the_textbook_recursion_makes_the_same_moves(disks, capsys):
    textbook.hanoi(disks, "a", "b", "c")
    moves = solve(parse_puzzle(disks=disks)).plan.moves()
    expected = [f"Move {disk} from {'abc'[src]} to {'abc'[dst]}" for disk, src, dst in moves]
    assert capsys.readouterr().out.splitlines() == expected
