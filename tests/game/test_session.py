import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_desktop.game.game import Game, Result
from hanoi_desktop.game.recording import Recording
from hanoi_desktop.game.reports import no_record_phrase
from hanoi_desktop.game.session import Session
from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.puzzle.position import Move
from hanoi_desktop.solvers.solve import search
from tests.support import contents, new_game, play, replayed


def test_undo_and_redo_cross_hand_moves_solver_moves_and_restarts():
    session = Session(first := new_game())
    session.play(0, 2)
    first.seek(3)
    session.begin(second := new_game(disks=5))
    session.undo()
    assert (session.game, first.cursor) == (first, 3)
    for _ in range(3):
        session.undo()
    assert first.position == first.puzzle.start
    assert not session.can_undo
    for _ in range(4):
        session.redo()
    assert session.game is second
    assert not session.can_redo


def test_playback_replays_the_timeline_but_not_what_was_taken_back():
    session = Session(game := new_game())
    play(game, "ac cb ba")
    game.seek(0)
    session.prepare_playback()
    assert session.game.timeline.length == 10
    game.seek(1)
    session.undo()
    session.prepare_playback()
    assert (session.game.timeline.length, game.timeline.length) == (7, 10)


@pytest.mark.parametrize("branch", [lambda s: s.play(0, 2), Session.solve_from_here])
def test_a_branch_can_be_undone_and_leaves_a_long_game_whole(branch):
    left = []
    session = Session(game := new_game(disks=4), lambda *told: left.append(told))
    play(game, "ab bc ca " * 2)
    game.seek(0)
    before = contents(game.recording())
    branch(session)
    assert left == [(game, False)]
    assert session.game.timeline.length == 15
    session.undo()
    assert contents(session.game.recording())._replace(events=()) == before
    session.redo()
    assert session.game.timeline.move(0) == Move(1, 0, 2)


def test_a_branch_supersedes_a_game_with_few_moves_of_its_own():
    left = []
    session = Session(game := new_game(), lambda *told: left.append(told))
    play(session, "ab ac bc ab ca")
    session.seek(2)
    session.play(1, 0)
    assert left == [(game, True)]


def test_the_players_game_stays_one_undo_away_however_often_the_solver_takes_over():
    session = Session(game := new_game())
    play(session, "ab bc ca ac")
    for cursor in (3, 2):
        session.seek(cursor)
        session.solve_from_here()
        assert session.own_game is game is not session.game
    session.undo()
    assert (session.game, game.cursor, session.can_redo) == (game, 2, True)


def test_only_the_current_game_holds_a_table():
    session = Session(first := new_game(variant="cyclic", pegs=4))
    first.use_solver(search(first.puzzle))
    session.begin(second := new_game(variant="cyclic", pegs=4, start="c"))
    assert (bool(first.positions_to_search()), second.positions_to_search()) == (True, [])


def test_restart_and_undo_take_no_time_off_the_clock():
    session = Session(Game(Recording(parse_puzzle(disks=2)), iter([0, 0, 50, 60]).__next__))
    play(session, "ac")
    session.begin(new_game())
    session.undo()
    play(session, "ab")
    assert session.play(2, 1).result == Result(3, 60)


def test_a_second_solve_from_the_start_has_its_own_time():
    session = Session(
        Game(Recording(parse_puzzle(disks=2)), iter([0, 0, 1, 2, 10, 10, 20, 30]).__next__)
    )
    play(session, "ac ab cb")
    session.seek(0)
    play(session, "ac ab")
    assert session.play(2, 1).result == Result(3, 20)


def test_mending_a_finished_game_earns_no_second_result():
    session = Session(new_game(disks=1))
    play(session, "ac ca ac cb")
    session.seek(1)
    assert session.play(2, 0).result is session.play(0, 1).result is None
    assert "finished before" in no_record_phrase(session.game.attempt)


def test_a_finished_game_is_never_superseded():
    left = []
    session = Session(game := new_game(disks=2), lambda *told: left.append(told))
    play(session, "ac ab cb")
    session.undo()
    session.play(2, 0)
    assert left == [(game, False)]


@pytest.mark.parametrize(
    ("between", "counts"),
    [
        (lambda session: session.play(1, 0), True),
        (lambda session: (session.seek(1), session.game.hint()), False),
    ],
    ids=["a move past the goal", "a hint"],
)
def test_a_second_try_counts_unless_help_came_between(between, counts):
    session = Session(new_game(disks=1))
    play(session, "ac cb")
    between(session)
    session.seek(0)
    assert bool(session.play(0, 1).result) == counts


def test_undoing_back_to_a_shown_solution_ends_the_count():
    session = Session(new_game())
    session.reveal()
    session.begin(played := new_game())
    play(session, "ab")
    session.undo()
    assert played.attempt.counts
    session.undo()
    assert not played.attempt.counts


STEPS = {
    "move": lambda s, n: s.play(
        *(moves := s.game.puzzle.rules.legal_moves(s.game.position))[n % len(moves)][1:]
    ),
    "seek": lambda s, n: s.seek(n),
    "undo": lambda s, n: s.can_undo and s.undo(),
    "redo": lambda s, n: s.redo(),
    "solve": lambda s, n: s.solve_from_here(),
    "play": lambda s, n: s.prepare_playback(),
    "restart": lambda s, n: s.begin(new_game(disks=2)),
}


@given(
    st.lists(st.tuples(st.sampled_from(["move", "move", *STEPS]), st.integers(0, 9)), min_size=30)
)
def test_no_step_breaks_the_invariant_or_shortens_any_history(steps):
    session, histories = Session(new_game(disks=2)), {}
    for name, number in steps:
        before = session.game.position
        outcome, game = STEPS[name](session, number), session.game
        assert game.cursor <= game.recorded <= game.timeline.length
        assert max(game.solver_from, game.last_hand_move) <= game.recorded
        assert replayed(game.puzzle, game.timeline.moves()) == game.puzzle.goal.places()
        if outcome and outcome.move:
            assert before.after(outcome.move.effect) == game.position
        if outcome and outcome.result:
            assert [*game.times] == [*range(1, game.cursor + 1)]
        for seen in {*histories, game}:
            known, histories[seen] = histories.get(seen, []), contents(seen.recording()).history
            assert histories[seen][: len(known)] == known


def test_making_the_recorded_move_again_keeps_the_tail():
    session = Session(game := new_game())
    play(game, "ab ac bc")
    game.seek(0)
    session.play(0, 1)
    assert (game.cursor, game.recorded) == (1, 3)


@pytest.mark.parametrize("revealed", [False, True])
def test_redo_stays_in_a_game_that_has_gone_on(revealed):
    session = Session(game := new_game())
    play(game, "ab")
    session.begin(new_game())
    session.undo()
    if revealed:
        session.reveal()
    session.seek(3)
    session.undo()
    session.redo()
    assert (session.game, game.cursor) == (game, 3)


def test_the_total_leaves_out_a_mistake_that_was_taken_back():
    session = Session(new_game())
    session.play(0, 2)
    assert session.total == 8
    session.undo()
    assert session.total == 7
