from datetime import date, timedelta
from itertools import groupby
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.game.analysis import analyse
from hanoi_desktop.game.daily import MOVES, daily_puzzle
from hanoi_desktop.game.game import Game
from hanoi_desktop.game.real_time import RealTime
from hanoi_desktop.game.recording import Recording
from hanoi_desktop.game.reports import review_phrase
from hanoi_desktop.game.stars import stars_of
from hanoi_desktop.puzzle.notation import parse_puzzle, puzzle_line
from hanoi_desktop.solvers.solve import search, solve
from hanoi_desktop.storage.puzzle_sets import levels, parse_set
from tests.support import choices, distances_to_goal, new_game, play, wander


@pytest.mark.parametrize(
    "options",
    [
        {"disks": 3},
        {"start": "bacccccc", "goal": "cbabcabc"},
        {"variant": "cyclic", "start": "abcccccc", "goal": "b"},
        {"variant": "adjacent", "start": "bcaaaaaa"},
        {"pegs": 4, "disks": 5},
    ],
    ids=str,
)
@given(picks=choices)
def test_each_moves_cost_agrees_with_exhaustive_search(options, picks):
    game = new_game(**options)
    distance, left = distances_to_goal(game.puzzle), []
    for move in [None, *wander(game.puzzle, picks)]:
        if move:
            game.play(move.source, move.target)
        left.append(distance[tuple(game.position.places())])
    costs = {n: left[n] + 1 - left[n - 1] for n in range(1, len(left))}
    unsearched = analyse(game.recording(), game.solver)
    assert all(move.cost in (None, costs[n]) for n, move in unsearched.moves.items())
    exact = analyse(game.recording(), search(game.puzzle)) if "pegs" in options else unsearched
    assert {n: move[1:] for n, move in exact.moves.items()} == {
        n: (left[n], costs[n]) for n in costs
    }
    assert exact.mistakes == [n for n in costs if costs[n]]


def test_a_review_past_the_search_limit_says_that_it_cannot_judge():
    play(game := new_game(pegs=8, disks=12), "ab ad ae")
    said = review_phrase(analyse(game.recording(), game.solver))
    assert said == "With so many disks, not every move can be judged."


def timed_game(*ticks):
    game = Game(Recording(parse_puzzle(disks=2)), iter(ticks).__next__)
    play(game, "ac ab cb")
    return game


def test_thinking_time_includes_the_time_before_the_first_move():
    game = timed_game(100, 107, 108, 108.25)
    assert [move.thinking for move in analyse(game.recording(), game.solver).moves.values()] == [
        7,
        1,
        0.25,
    ]


def test_in_real_time_each_disk_lands_at_its_time():
    replay = RealTime(timed_game(0, 5, 7, 7.1).excerpt())
    assert replay.seconds == pytest.approx(2.45)
    for seconds, instant in {
        -1: (0, 1, 0),
        0.175: (1, 0.5, 0),
        1: (1, 1, 0.65),
        2.4: (3, 0.5, 2.05),
        9: (3, 1, 2.1),
    }.items():
        assert replay.at(seconds) == pytest.approx(instant)
    with pytest.raises(HanoiError, match="by hand"):
        RealTime(new_game().excerpt())


@pytest.mark.parametrize(
    ("wasted", "unaided", "stars"), [(0, True, 3), (0, False, 2), (1, True, 2), (2, True, 1)]
)
def test_stars(wasted, unaided, stars):
    play(game := new_game(disks=2), "ab ba " * wasted + "ac ab cb")
    assert stars_of(game, unaided=unaided) == stars


def test_the_levels_are_distinct_and_rise_within_each_chapter():
    assert len({level.puzzle for level in levels()}) == len(levels()) == 84
    for _, chapter in groupby(levels(), lambda level: level.chapter):
        puzzles = [level.puzzle for level in chapter]
        pars = [
            distances_to_goal(p)[tuple(p.start.places())]
            if p.rules.has_plain_disks and p.rules.pegs**p.disks < 7000
            else search(p).distance(p.start)
            for p in puzzles
        ]
        assert pars == sorted(pars) == [solve(puzzle).plan.length for puzzle in puzzles]


def test_in_the_long_way_round_no_direct_move_of_the_largest_disk_is_as_short():
    for level in (level for level in levels() if level.chapter == "The long way round"):
        puzzle = level.puzzle
        assert [move.disk for move in solve(puzzle).plan.moves()].count(puzzle.disks) == 2


def test_a_bad_line_of_a_set_is_named():
    with pytest.raises(HanoiError, match="Line 4: The number of disks"):
        parse_set("# Title\n\n--DISKS 3\r\n--disks 99")


def test_todays_puzzle_is_the_same_everywhere_and_of_a_fair_size():
    assert (
        puzzle_line(daily_puzzle(date(2027, 1, 2)))
        == "--variant cyclic --pegs 3 --disks 4 --from abca --to baba"
    )
    puzzles = [daily_puzzle(date(2027, 1, 1) + timedelta(days)) for days in range(70)]
    assert all(solve(puzzle).plan.length in MOVES for puzzle in puzzles)
    assert len({*puzzles}) > 55


@pytest.mark.parametrize("options", [{}, {"variant": "cyclic"}, {"pegs": 4}], ids=str)
@given(disks=st.integers(2, 5), seed=st.integers())
def test_a_shuffle_is_no_tower_and_not_trivial(options, disks, seed):
    puzzle = parse_puzzle(disks=disks, **options).shuffled(Random(seed))
    assert puzzle.start.tower_peg is None
    assert solve(puzzle).plan.length >= 3
