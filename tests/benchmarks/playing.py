"""The review, the records and the clock."""

import sqlite3
from contextlib import closing
from functools import partial
from random import Random
from time import perf_counter, process_time

from hanoi_desktop.game.game import Game
from hanoi_desktop.game.recording import Recording
from hanoi_desktop.puzzle.notation import parse_puzzle
from tests.benchmarks.probe import rows_from_the_app, spin

rows = partial(rows_from_the_app, "playing")


def played(puzzle, moves):
    """A player who makes the best move four times in five."""
    game, random = Game(Recording(puzzle)), Random(2)
    for _ in range(moves):
        is_right = game.next_move and random.random() < 0.8
        move = (
            game.next_move if is_right else random.choice(puzzle.rules.legal_moves(game.position))
        )
        game.play(move.source, move.target)
    return game


def add_games(records, count):
    with closing(sqlite3.connect(records.path)) as database, database:
        database.executemany(
            "INSERT INTO games SELECT NULL, puzzle, finished, moves, ?, counts, stars "
            "FROM games ORDER BY id DESC LIMIT 1",
            ((5 + number % 97 / 10,) for number in range(count)),
        )


def until_done(user, action):
    """In ms: until the jobs that it starts are done and shown, and the longest stall meanwhile."""
    spin(1)
    started = perf_counter()
    action()
    stall = perf_counter() - started
    while user.services.jobs.running:
        before = perf_counter()
        spin(0.001)
        stall = max(stall, perf_counter() - before)
    user.window.repaint()
    return 1000 * (perf_counter() - started), 1000 * stall


def measure(user, scratch):
    shuffled = parse_puzzle(disks=64, variant="cyclic").shuffled(Random(1))
    for what, puzzle, moves in (
        ("14 disks", parse_puzzle(disks=14), 10_000),
        ("64 disks, cyclic, shuffled", shuffled, 10_000),
        ("20 disks", parse_puzzle(disks=20), 100_000),
    ):
        user.controller.begin(played(puzzle, moves))
        time, stall = until_done(user, user.services.reviewer.start)
        assert len(user.services.reviewer.analysis.moves) == moves
        measured, limit = f"{time:.0f} ms; longest stall {stall:.0f} ms", moves // 20
        met = time < limit and stall < 50
        yield f"Review of {moves:,} moves, {what}", measured, f"{limit:,} ms; 50 ms", met

    user.controller.new_game(parse_puzzle(disks=2))
    user.moves("ac ab cb")
    user.wait_for_jobs()
    for before, games in ((1, 10_000), (10_000, 100_000)):
        add_games(user.services.record_keeper.records, games - before)
        user.window.play.show_tab("moves")
        user.keys("Ctrl+R")
        time, stall = until_done(user, partial(user.window.play.show_tab, "records"))
        assert user.window.play.study.tab("records").model.rowCount() == games
        measured, limit = f"{time:.0f} ms; longest stall {stall:.0f} ms", games // 100
        met = time < limit and stall < 50
        yield f"Opening Records with {games:,} games", measured, f"{limit:,} ms; 50 ms", met

    def load():
        spin(1.5)
        started = process_time()
        spin(5)
        return 20 * (process_time() - started)

    user.moves("ac")
    running = load()
    user.moves("ab cb")
    stopped = load()
    measured = f"{running:.1f}%; {stopped:.1f}%"
    yield "CPU with the clock running; once it has stopped", measured, "; 0%", stopped < 0.05
