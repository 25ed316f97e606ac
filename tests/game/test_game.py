from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_desktop.game.frames import frames
from hanoi_desktop.game.game import Game, IllegalMove, Result
from hanoi_desktop.game.recording import Recording
from hanoi_desktop.game.session import Session
from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.puzzle.position import Move
from hanoi_desktop.puzzle.referee import count_legal
from hanoi_desktop.solvers.solve import search
from tests.support import choices, new_game, play, replayed, wander


def test_an_illegal_move_is_counted_and_changes_nothing():
    game = new_game()
    play(game, "ab")
    with pytest.raises(IllegalMove, match="smaller disk 1"):
        play(game, "ab")
    assert (game.cursor, game.attempt.refused) == (1, 1)


def test_a_mistake_deep_in_the_legend():
    game = new_game(disks=64)
    game.seek(2**63)
    game = game.branch()
    game.play(1, 0)
    game.seek(2**63 + 10**15)
    assert game.standing().lost == 2
    assert game.first_mistake() == 2**63 + 1


def test_a_result_needs_hands_alone():
    game = Game(Recording(parse_puzzle(disks=2)), clock=count(100, 2).__next__)
    play(game, "ac ab")
    assert game.play(2, 1) == Result(3, 4.0)
    for helped in (Session.reveal, lambda session: session.game.hint()):
        helped(session := Session(new_game(disks=2)))
        play(session, "ac ab")
        assert session.play(2, 1).result is None
        assert session.game.solved


@pytest.mark.parametrize("variant", ["classic", "star"])
@given(picks=choices, cursor=st.integers(0, 200))
def test_past_the_search_limit_the_route_is_no_longer_than_going_back(variant, picks, cursor):
    game = new_game(variant=variant, pegs=4, disks=20)
    known = game.timeline.length
    game.seek(cursor)
    game = game.branch()
    moves = wander(game.puzzle.starting_at(game.position), picks[:12])
    for move in moves:
        game.play(move.source, move.target)
    assert game.standing().left <= len(moves) + known - cursor
    assert game.reaches_goal
    assert count_legal(game.puzzle.rules, game.puzzle.start, game.timeline) == game.timeline.length


def test_a_search_completes_the_timeline():
    game = new_game(variant="ab,bc,cd,da,bd", disks=5)
    assert game.positions_to_search()
    assert game.hint() is None
    play(game, "ab")
    game.use_solver(search(game.puzzle))
    assert not game.positions_to_search()
    assert game.timeline.move(0) == Move(1, 0, 1)
    assert replayed(game.puzzle, game.timeline.moves()) == game.puzzle.goal.places()


@pytest.mark.parametrize("stride", [1, 4])
def test_both_methods_give_the_same_frames_after_hand_moves(stride):
    game = new_game(variant="adjacent", disks=3)
    play(game, "ab bc cb")
    recursive = list(frames(game.puzzle, game.timeline, 1, stride))
    assert recursive == list(frames(game.puzzle, game.timeline, 1, stride, game.solver_from))
    assert recursive[-1].position == game.puzzle.goal
    for frame in recursive:
        game.seek(frame.cursor)
        assert (frame.move, frame.position) == (game.last_move, game.position)
