from itertools import product
from random import Random

import pytest

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.progress import unwatched
from hanoi_desktop.game.analysis import analyse
from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.puzzle.position import Position
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.puzzle.rules import Rules
from hanoi_desktop.solvers.bounded_search import BoundedTable
from hanoi_desktop.solvers.solve import Solver, search, solve
from tests.support import distances_from, distances_to_goal, new_game, replayed, successors


@pytest.mark.parametrize("variant", ["classic", "adjacent", "star"])
@pytest.mark.parametrize(("pegs", "disks", "tabled"), [(4, 3, 2), (4, 6, 4), (5, 5, 2), (6, 4, 3)])
def test_it_knows_exactly_the_positions_on_shortest_routes(variant, pegs, disks, tabled):
    rules, random = Rules.named(variant, pegs), Random(disks)
    every = [*product(range(pegs), repeat=disks)]
    for start, goal in (random.sample(every, 2) for _ in range(5)):
        puzzle = Puzzle(rules, Position.of(start, pegs), Position.of(goal, pegs))
        table = BoundedTable(rules, puzzle.goal, tabled, unwatched)
        table.prove(puzzle.start, unwatched)
        behind, ahead = distances_from(start, rules.arcs), distances_to_goal(puzzle)
        for places in every:
            is_on_the_way = behind[places] + ahead[places] == ahead[start]
            known = table.distance(Position.of(places, pegs))
            assert known == (ahead[places] if is_on_the_way else None)
        plan = table.route(puzzle.start)
        assert (plan.length, replayed(puzzle, plan.moves())) == (ahead[start], [*goal])


@pytest.mark.parametrize("seed", range(6))
def test_badge_first_mistake_and_review_are_exact_after_each_search(seed):
    game, random = new_game(pegs=4, start="cabdca", goal="b"), Random(seed)
    puzzle, distance = game.puzzle, distances_to_goal(game.puzzle)
    table, places = BoundedTable(puzzle.rules, puzzle.goal, 4, unwatched), (*puzzle.start.places(),)
    fewest, costs = distance[places], []
    for _ in range(12):
        moves = sorted(successors(places, puzzle.rules.arcs), key=lambda one: distance[one[1]])
        move, after = random.choice(moves) if random.random() < 0.4 else moves[0]
        game.play(move.source, move.target)
        costs.append(distance[after] + 1 - distance[places])
        places = after
        if random.random() < 0.5:  # The player may be quicker than the search.
            continue
        game.use_solver(search(puzzle, table=table, positions=game.positions_to_search()))
        assert not game.positions_to_search()
        assert game.standing() == (game.cursor + distance[places] - fewest, distance[places], True)
        assert game.first_mistake() == next((n for n, cost in enumerate(costs, 1) if cost), None)
    analysis = analyse(game.recording(), Solver(puzzle, table))
    assert [move.cost for move in analysis.moves.values()] == costs


def test_fourteen_disks_on_four_pegs():
    tower = parse_puzzle(pegs=4, disks=14)
    shuffled = tower.shuffled(Random(1))
    solver = search(shuffled, positions=[tower.start])
    assert solver.table.distance(tower.start) == 113  # OEIS A007664
    plan, proven = solver.best
    assert proven
    assert plan.length < Solver(shuffled).best.plan.length
    assert replayed(shuffled, plan.moves()) == shuffled.goal.places()


def test_it_takes_other_rules_past_the_table_too():
    puzzle = parse_puzzle(variant="adjacent", pegs=5, start="eeeeeeeeead", goal="e")
    plan, proven = solve(puzzle)
    assert (plan.length, proven) == (distances_from((3, 0), puzzle.rules.arcs)[4, 4], True)
    with pytest.raises(HanoiError, match="limited to 11 disks"):
        solve(parse_puzzle(variant="adjacent", pegs=5, disks=12))


def test_a_cancelled_search_leaves_the_table_as_it_was():
    puzzle = parse_puzzle(pegs=4, disks=6)
    table, reports = BoundedTable(puzzle.rules, puzzle.goal, 4, unwatched), []

    def cancel(fraction):
        reports.append(fraction)
        if fraction > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        search(puzzle, cancel, table)
    assert (reports, table.distance(puzzle.start)) == (sorted(reports), None)
    assert search(puzzle, table=table).distance(puzzle.start) == 17
