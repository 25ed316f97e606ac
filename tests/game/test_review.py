"""Whatever is said of a game agrees with an exhaustive search, or is not said."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_desktop.game.game import Game
from hanoi_desktop.game.recording import Recording
from hanoi_desktop.game.reports import fewest_phrase, finish_phrase, grade_phrase, standing_phrase
from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.solvers.solve import search, solve
from hanoi_desktop.storage.recording_file import decode_recording, encode_recording
from tests.support import SAMPLES, distances_to_goal, new_game, replayed, successors

PUZZLES = [
    {"variant": "classic"},
    {"variant": "adjacent"},
    {"variant": "cyclic", "start": "abc"},
    {"pegs": 4, "disks": 4},
    {"pegs": 4, "disks": 5},
    {"pegs": 4, "start": "cabdc", "goal": "bbaca"},
    {"pegs": 5, "disks": 5},
    {"pegs": 6, "disks": 3},
    {"variant": "star", "disks": 4},
    {"variant": "cyclic", "pegs": 4},
]


@pytest.mark.parametrize("options", PUZZLES, ids=str)
@pytest.mark.parametrize("searched", [False, True])
@given(
    good=st.integers(0, 12), picks=st.lists(st.integers(0, 11), max_size=20), opened=st.booleans()
)
def test_the_badge_the_first_mistake_and_the_hint(options, searched, good, picks, opened):
    """Without the search, a small puzzle stands for one that is past the search's limit."""
    game = new_game(**options)
    puzzle, distance = game.puzzle, distances_to_goal(game.puzzle)
    places = tuple(puzzle.start.places())
    fewest, mistake = distance[places], None
    for number, pick in enumerate(picks):
        moves = [*successors(places, puzzle.rules.arcs)]
        closer = [one for one in moves if distance[one[1]] < distance[places]]
        moves = closer if closer and number < good else moves
        move, places = moves[pick % len(moves)]
        game.play(move.source, move.target)
        lost = game.cursor + distance[places] - fewest
        mistake = mistake or (game.cursor if lost else None)
    if opened:
        game = Game(decode_recording(encode_recording(game.recording())))
    if searched and game.positions_to_search():
        game.use_solver(search(puzzle))

    exact, left = not game.positions_to_search(), distance[places]
    lost, standing, hint = game.cursor + left - fewest, game.standing(), game.hint()
    assert game.first_mistake() in ({mistake} if exact else {mistake, None})
    assert standing or not exact
    if standing:
        assert standing.lost in ({lost} if exact else {lost, None})
        assert standing.left == left if standing.left_is_fewest else standing.left >= left
        assert replayed(puzzle, game.timeline.moves()) == puzzle.goal.places()
    if left and standing and standing.left_is_fewest:
        assert distance[dict(successors(places, puzzle.rules.arcs))[hint]] == left - 1


@pytest.mark.parametrize(("pegs", "disks"), [(4, 13), (8, 12)])
def test_perfect_play_past_the_search_limit_is_never_accused(pegs, disks):
    game = new_game(pegs=pegs, disks=disks)
    keys = (SAMPLES / "faults" / f"perfect-{pegs}-pegs-{disks}-disks.keys").read_text().split()
    for source, target in zip(keys[::2], keys[1::2], strict=True):
        game.play(int(source) - 1, int(target) - 1)
        assert "lost" not in standing_phrase(game.standing())
        assert game.first_mistake() is None
    assert game.solved
    assert ("That is the fewest possible." in finish_phrase(game)) == (pegs == 4)


def test_a_mistake_that_can_be_proven_past_the_search_limit_is_named():
    game = Game(Recording(parse_puzzle(pegs=4, disks=20)))
    move = game.hint()
    game.play(move.source, move.target)
    game.play(move.target, move.source)
    assert (game.standing().lost, game.first_mistake()) == (2, 2)


def test_beating_an_unproven_route_is_said_as_that():
    best = solve(parse_puzzle(pegs=5, disks=20))
    assert (
        grade_phrase(110, best) == "That beats the solver's 111. The fewest possible is not known."
    )


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"disks": 20}, "The fewest is 1,048,575 moves"),
        ({"disks": 64}, "The fewest is about 18.4 quintillion moves"),
        ({"pegs": 5, "disks": 20}, "The best known is 111 moves"),
        ({"variant": "bicolour"}, "The fewest moves are known after a search."),
    ],
)
def test_the_fewest_moves_say_when_they_are_rounded_or_unproven(options, said):
    assert fewest_phrase(new_game(**options)) == said
