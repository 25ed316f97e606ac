from hypothesis import given
from hypothesis import strategies as st

from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.puzzle.plan import EMPTY, Plan
from hanoi_desktop.puzzle.position import Move
from hanoi_desktop.puzzle.referee import count_legal
from hanoi_desktop.solvers.solve import solve
from tests.support import choices, replayed, successors, wander

PUZZLES = [
    parse_puzzle(disks=5),
    parse_puzzle(variant="cyclic", start="abca", goal="cbab"),
    parse_puzzle(variant="star", disks=5),
    parse_puzzle(variant="adjacent", pegs=4, disks=4),
]


@given(st.sampled_from(PUZZLES), st.data())
def test_jumping_equals_stepping(puzzle, data):
    plan = solve(puzzle).plan
    moves = list(plan.moves())
    index = data.draw(st.integers(0, len(moves) - 1))
    stop = data.draw(st.integers(index, len(moves)))
    assert plan.length == len(moves)
    assert plan.move(index) == moves[index]
    assert plan.position(puzzle.start, index).places() == replayed(puzzle, moves[:index])
    assert list(plan.slice(index, stop).moves()) == moves[index:stop]


def test_the_middle_of_the_legend():
    puzzle = parse_puzzle(disks=64)
    plan = solve(puzzle).plan
    assert plan.length == 2**64 - 1
    assert plan.move(2**63 - 1) == Move(64, 0, 1)
    assert plan.position(puzzle.start, 2**63).places() == [2] * 63 + [1]


def test_going_backwards_returns_to_the_start():
    puzzle = parse_puzzle(disks=4)
    plan = solve(puzzle).plan.slice(0, 11)
    assert replayed(puzzle, plan.then(plan.backwards()).moves()) == puzzle.start.places()


def test_a_history_built_move_by_move_stays_shallow():
    moves = wander(parse_puzzle(disks=6), range(20_000))
    plan = EMPTY
    for move in moves:
        plan = plan.then(move)
    assert list(plan.moves()) == moves
    assert plan.depth <= 5


@given(st.sampled_from(PUZZLES), choices, st.integers(1, 4), st.integers(0, 2), st.integers(0, 2))
def test_counting_legal_moves_agrees_with_the_independent_model(puzzle, picks, disk, one, other):
    moves = wander(puzzle, picks)
    node = Plan.of([*moves, Move(disk, one, other)])
    legal, places = 0, tuple(puzzle.start.places())
    for move in [*node.moves()] * 3:
        if not (places := dict(successors(places, puzzle.rules.arcs)).get(move)):
            break
        legal += 1
    assert count_legal(puzzle.rules, puzzle.start, Plan([node] * 3)) == legal
