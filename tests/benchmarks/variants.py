"""Magnetic, bicolour, antwerpen and bottleneck disks, and the bounded search."""

from functools import partial
from random import Random

from hanoi_desktop.game.game import Game
from hanoi_desktop.game.recording import Recording
from hanoi_desktop.puzzle.notation import parse_puzzle, puzzle_line
from hanoi_desktop.puzzle.rules import VARIANTS
from hanoi_desktop.solvers.solve import search
from hanoi_desktop.study.hints import reason
from tests.benchmarks.measure import COMMAND, PROGRAMS, run, timed
from tests.benchmarks.probe import rows_from_the_app, spin

# Each at its limit, with the seconds for the first answer and for a later hint.
TARGETS = {
    ("magnetic", 64): (1, 0.02),
    ("bicolour", 6): (5, 0.01),
    ("antwerpen", 4): (5, 0.01),
    ("bottleneck", 10): (5, 0.01),
}


def first_answer(puzzle, program=COMMAND):
    """In a process of its own, from its start."""
    return run([program, "solve", *puzzle_line(puzzle).split(), "--count"])


def later_hints(puzzle, random):
    """Each is a random hand move, the route on from there, and the hint's reason."""

    def move_and_hint():
        game.play(*random.choice(puzzle.rules.legal_moves(game.position))[1:])
        reason(game.solver, game.position, game.best_route())

    game = Game(Recording(puzzle))
    game.use_solver(search(puzzle))
    return [timed(move_and_hint) for _ in range(200)]


def rows(scratch):
    random = Random(1)
    for (variant, disks), (first_target, later_target) in TARGETS.items():
        usual = parse_puzzle(variant=variant, disks=disks)
        puzzles = [usual, usual.shuffled(random), usual.shuffled(random)]
        runs = [first_answer(one, program) for one in puzzles for program in PROGRAMS.values()]
        seconds, megabytes = map(max, zip(*runs, strict=True))
        later = max(max(later_hints(puzzle, random)) for puzzle in puzzles)
        yield (
            f"{variant.title()}, {disks} sizes: command or bundle; then the worst of 600 hints",
            f"{seconds:.1f} s, {megabytes:.0f} MB; {later * 1e3:.1f} ms",
            f"{first_target} s, 500 MB; {later_target * 1e3:.0f} ms",
            seconds < first_target and megabytes < 500 and later < later_target,
        )

    usual = parse_puzzle(pegs=4, disks=14)
    runs = sorted(first_answer(usual.shuffled(random)) for _ in range(20))
    yield (
        "Classic, 4 pegs, 14 disks, from 20 random positions",
        f"median {runs[10].seconds:.1f} s, worst {runs[-1].seconds:.1f} s, "
        f"{max(one.megabytes for one in runs):.0f} MB",
        "4 s",
        runs[-1].seconds < 4,
    )

    for variant, kind in VARIANTS.items():
        runs = {}
        for pegs, disks in kind.bounded_reach.items():
            usual = parse_puzzle(variant=variant, pegs=pegs, disks=disks)
            # Nearly a tower: as far from the goal as can be, and with no theorem to help.
            far = usual.starting_at(usual.rules.with_disk_on(usual.start, 1, 1))
            runs[pegs, disks] = max(map(first_answer, (far, usual.shuffled(random))))
        if runs:
            pegs, disks = max(runs, key=runs.get)
            yield (
                f"Bounded search, {variant}, at its limit on each number of pegs; worst",
                f"{runs[pegs, disks].seconds:.1f} s ({pegs} pegs, {disks} disks), "
                f"{max(one.megabytes for one in runs.values()):.0f} MB",
                "4 s",
                runs[pegs, disks].seconds < 4,
            )
    yield from rows_from_the_app("variants", scratch)


def measure(user, scratch):
    from PySide6.QtCore import QPoint
    from PySide6.QtTest import QTest

    from hanoi_desktop.game.speed import fastest
    from tests.benchmarks.window import Frames, response, smooth

    controller, frames, random = user.controller, Frames(user.view.viewport()), Random(1)
    puzzles = [parse_puzzle(variant=variant, disks=disks) for variant, disks in TARGETS]
    puzzles.append(parse_puzzle(pegs=4, disks=14).shuffled(random))

    def search_and_a_moment():
        user.wait_for_jobs()
        spin(1)

    def drag(tick):
        QTest.mouseMove(user.view.viewport(), QPoint(100 + tick * 5 % 500, 200))

    def hand_move():
        move = random.choice(controller.game.puzzle.rules.legal_moves(controller.game.position))
        user.keys(str(move.source + 1), str(move.target + 1))

    searching, playing, responses = [], [], []
    for puzzle in puzzles:
        controller.new_game(puzzle)
        user.press(puzzle.start.peg_of(1))
        searching.append(frames.during(search_and_a_moment, drag))
        user.keys("Esc")
        user.release(0)
        for speed in (20, max(100, fastest(controller.game.timeline.length))):
            controller.seek(0)
            controller.options.set_speed(speed)
            controller.start_playback()
            playing.append(frames.during(partial(spin, 2)))
        controller.restart()
        actions = [hand_move, *(partial(user.keys, key) for key in ("H", "M", "Ctrl+U"))]
        responses += [response(action) for action in actions * 5]
        user.wait_for_jobs()
    yield smooth("Frames while dragging during each of these searches; worst", searching)
    yield smooth("Frames while they play, slowly and at top speed; worst", playing)
    responses.sort()
    yield (
        "Key to screen in them: a move, a hint, the first mistake, a shuffle",
        f"median {responses[len(responses) // 2]:.0f} ms, worst {responses[-1]:.0f} ms",
        "25 ms",
        responses[-1] < 25,
    )
