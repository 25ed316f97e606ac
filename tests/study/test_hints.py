from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_desktop.puzzle.phrases import with_labels
from hanoi_desktop.solvers.solve import Solver, can_search, search
from hanoi_desktop.study.hints import reason
from tests.support import choices, new_game, play, wander


def told(game):
    text, _ = reason(game.solver, game.position, game.best_route())
    return with_labels(text, game.puzzle.rules.labels)


@pytest.mark.parametrize(
    ("options", "arcs", "text"),
    [
        (
            {},
            "",
            "Disk 3 must reach b, so disks 1 and 2 must go to c.",
        ),
        ({}, "ab ac bc", "Nothing is in the way of disk 3 now."),
        ({}, "ab ac bc ab", "Disk 2 must reach b, so disk 1 must go to a."),
        (
            {"disks": 64},
            "",
            "Disk 64 must reach b, so disks 1–63 must go to c. And so on, down the tower. "
            "Disk 3 must reach c, so disks 1 and 2 must go to b.",
        ),
        (
            {"variant": "adjacent", "disks": 2},
            "",
            "Disk 2 goes to right by way of mid, so disk 1 must go to right.",
        ),
        ({"variant": "adjacent", "disks": 1}, "", "Disk 1 goes to right by way of mid."),
        ({"variant": "adjacent", "disks": 1}, "ab", "Nothing is in the way of disk 1 now."),
        ({"variant": "cyclic", "start": "acc", "goal": "c"}, "", "Disk 3 goes to c by way of b."),
        ({"variant": "ac,cb,ba,ca", "start": "ba"}, "", "Disk 1 goes to b by way of c."),
        ({"pegs": 4, "disks": 2}, "", "To free disk 2, disk 1 can be parked on c."),
    ],
)
def test_the_chain_of_goals(options, arcs, text):
    play(game := new_game(**options), arcs)
    assert told(game) == text


def test_a_searched_route_says_what_is_known():
    game = new_game(variant="adjacent", pegs=4, disks=2)
    game.use_solver(search(game.puzzle))
    assert told(game) == (
        "Disk 2, the largest out of place, must reach d. A search puts the goal "
        "10 moves away. Possible moves: 1. Of those, leading closer: 1."
    )


@pytest.mark.parametrize(
    "options", [{}, {"variant": "cyclic"}, {"pegs": 4}, {"variant": "star", "pegs": 5}], ids=str
)
@given(picks=choices, followed=st.integers(0, 40))
def test_the_route_does_bring_the_marked_disks_where_the_hint_says(options, picks, followed):
    game = new_game(disks=6, **options)
    for move in wander(game.puzzle, picks):
        game.play(move.source, move.target)
    game.seek(min(game.cursor + followed, game.timeline.length - 1))
    route = game.best_route()
    _, marks = reason(game.solver, game.position, route)
    if marks.goal:
        positions = (route.plan.position(game.position, n) for n in range(1, route.plan.length + 1))
        assert marks.goal.within(marks.block) in (one.within(marks.block) for one in positions)
    else:
        assert route.plan.move(0).disk in marks.block


def test_a_magnets_reason_says_which_way_up_the_small_disks_must_wait():
    game = new_game(variant="magnetic", start="acc-nnn")
    game.use_solver(search(game.puzzle))
    assert told(game) == "Nothing is in the way of disk 3 now."
    game = new_game(variant="magnetic", start="cba-snn")
    game.use_solver(search(game.puzzle))
    assert told(game).startswith("Disk 3 must reach b, so disks 1 and 2 must go to a, south up.")


def test_like_poles_send_a_magnet_by_way_of_the_third_peg():
    game = new_game(variant="magnetic", start="ba-nnn", goal="b")
    game.use_solver(search(game.puzzle))
    assert told(game) == "Disk 1 goes to b by way of c."


@pytest.mark.parametrize("variant", ["classic", "cyclic", "adjacent", "ab,ba,bc,ca", "magnetic"])
def test_a_disk_with_nothing_in_its_way_goes_straight_there(variant):
    puzzle, random = new_game(variant=variant).puzzle, Random(1)
    solver = search(puzzle) if can_search(puzzle) else Solver(puzzle)
    for _ in range(300):
        start = puzzle.rules.random_start(3, random)
        if (route := solver.route(start)).plan.length > 1:
            text = with_labels(reason(solver, start, route).text, "abc")
            moves_again = route.plan.move(0).disk == route.plan.move(1).disk
            assert not (moves_again and "Nothing" in text)
            assert not any(f"to {peg} by way of {peg}," in text for peg in "abc")
