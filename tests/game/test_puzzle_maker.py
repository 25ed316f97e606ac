import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.game.puzzle_maker import SetRequest, make_puzzles
from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.solvers.solve_many import solve_many
from tests.support import distances_to_goal

RULES = st.sampled_from(
    [{"variant": name} for name in ("classic", "adjacent", "cyclic", "star", "ab,ba,bc,ca")]
    + [{"pegs": 4}]
)


def length(puzzle):
    return distances_to_goal(puzzle)[tuple(puzzle.start.places())]


@given(RULES, st.integers(1, 4), st.integers(1, 16), st.integers(0, 6))
def test_with_a_goal_it_makes_all_that_exist_and_no_more(rules, disks, fewest, spread):
    options = rules | {"disks": disks, "goal": "c"}
    lengths = distances_to_goal(parse_puzzle(**options)).values()
    count = sum(fewest <= one <= fewest + spread for one in lengths)
    request = SetRequest(options, count, fewest, fewest + spread, 1)
    if count:
        puzzles = make_puzzles(request)
        assert len({*puzzles}) == count
        assert all(fewest <= length(one) <= fewest + spread for one in puzzles)
    with pytest.raises(HanoiError, match=f"There are {count or 'no'} puzzles"):
        make_puzzles(request._replace(size=count + 1))


@given(RULES, st.integers(4, 14), st.integers(0, 99))
def test_left_alone_it_finds_a_classful(rules, fewest, seed):
    puzzles = make_puzzles(request := SetRequest(rules, 30, fewest, fewest + 2, seed))
    assert len({*puzzles}) == 30 and len({one.disks for one in puzzles}) == 1
    assert all(fewest <= length(one) <= fewest + 2 for one in puzzles)
    assert make_puzzles(request) == puzzles != make_puzzles(request._replace(seed=seed + 1))


@pytest.mark.parametrize(
    ("options", "fewest", "most"),
    [({"disks": 40}, 10**9, 2 * 10**9), ({"pegs": 4, "disks": 8}, 25, 28)],
)
def test_long_puzzles_are_cut_from_longer_ones(options, fewest, most):
    puzzles = make_puzzles(SetRequest(options, 30, fewest, most, 1))
    assert len({*puzzles}) == 30
    assert all(proven and fewest <= plan.length <= most for plan, proven in solve_many(puzzles))


@pytest.mark.parametrize(
    ("options", "size", "fewest", "most", "why"),
    [
        ({}, 0, 1, 2, "1 to 1,000"),
        ({}, 1001, 1, 2, "1 to 1,000"),
        ({}, 5, 3, 2, "no more than the most"),
        ({"start": "a"}, 5, 1, 2, "differ in their start"),
        ({"disks": 3}, 5, 50, 60, "found no puzzles of 50 to 60 moves with 3 disks"),
        ({}, 5, 10**30, 10**30, "found no puzzles"),
        ({"pegs": 4, "disks": 30}, 5, 40, 50, "such long puzzles can have at most 12 disks"),
        ({"pegs": 4, "disks": 13}, 5, 80, 90, "such long puzzles can have at most 12 disks"),
        (
            {"variant": "antwerpen"},
            5,
            200,
            300,
            r"4 disks\. Ask for fewer puzzles or other lengths",
        ),
        ({"goal": "c"}, 50, 3, 3, r"There are 4 puzzles .* other lengths or more disks"),
    ],
)
def test_an_impossible_request_is_refused(options, size, fewest, most, why):
    with pytest.raises(HanoiError, match=why):
        make_puzzles(SetRequest(options, size, fewest, most, 1))
