"""Full collections are rare in the window, so reference counting alone must free the model."""

import gc
from collections import Counter
from functools import partial

import pytest

from hanoi_desktop.checker.check import check_text
from hanoi_desktop.game.analysis import analyse
from hanoi_desktop.game.puzzle_maker import SetRequest, make_puzzles
from hanoi_desktop.game.session import Session
from hanoi_desktop.puzzle.balancing import balancer
from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.solvers.solve import can_search, search, solve
from hanoi_desktop.study.explainer import Explainer
from hanoi_desktop.study.hints import reason
from hanoi_desktop.study.lessons.catalogue import lessons
from hanoi_desktop.study.lessons.exercise import Exercise
from tests.checker.lists import solution
from tests.support import new_game


def cyclic_garbage(work):
    work()  # Imports make cycles, but only once.
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        work()
        gc.collect()
        return Counter(type(one).__name__ for one in gc.garbage)
    finally:
        gc.set_debug(0)
        gc.garbage.clear()


def play_and_study(options, by_stacks):
    session = Session(game := new_game(**options))
    if can_search(game.puzzle):
        game.use_solver(search(game.puzzle))
    for _ in range(3):
        session.play(*game.puzzle.rules.legal_moves(game.position)[-1][1:])
    reason(game.solver, game.position, game.best_route())
    analyse(game.recording(), game.solver)
    explainer = Explainer(game.solver, by_stacks=by_stacks)
    if place := explainer.place(game.position, game.last_move, game.position):
        place.run.at(place.step)
    session.undo()
    session.solve_from_here()


@pytest.mark.parametrize(
    ("options", "by_stacks"),
    [
        ({"disks": 8}, False),
        ({"variant": "cyclic", "start": "abca"}, False),
        ({"variant": "adjacent"}, True),
        ({"pegs": 4, "disks": 5}, False),
        ({"variant": "magnetic"}, False),
        ({"variant": "bicolour"}, False),
    ],
    ids=str,
)
def test_a_game_and_its_study(options, by_stacks):
    assert not cyclic_garbage(partial(play_and_study, options, by_stacks))


def test_plans():
    plan = solve(parse_puzzle(disks=6)).plan
    assert not cyclic_garbage(lambda: [*balancer()(plan.backwards()).moves()])


def test_lessons():
    assert not cyclic_garbage(
        lambda: [Exercise(task) for lesson in lessons().values() for task in lesson.tasks(0)]
    )


def test_sets():
    assert not cyclic_garbage(lambda: make_puzzles(SetRequest({}, 5, 8, 10, 1)))


@pytest.mark.parametrize("skipped", [0, 1])
def test_checking(skipped):
    assert not cyclic_garbage(partial(check_text, "\n".join(solution(6)[skipped:])))
