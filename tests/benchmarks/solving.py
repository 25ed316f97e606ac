"""Hints, plans, jumps and searches."""

from random import Random

from hanoi_desktop.game.game import Game
from hanoi_desktop.game.recording import Recording
from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.puzzle.rules import position_text
from hanoi_desktop.solvers.frame_stewart import best_split, frame_stewart
from hanoi_desktop.solvers.recursion import hanoi
from hanoi_desktop.solvers.solve import solve
from hanoi_desktop.storage.recording_file import decode_recording, encode_recording
from tests.benchmarks.measure import COMMAND, PROGRAMS, peer, race, run, timed

THREE_PEG_RULES = ("classic", "adjacent", "cyclic", "ab,ba,bc,ca", "ab,ba,bc,cb,ac")


def cold(work):
    """The best of three, each with nothing remembered."""
    times = []
    for _ in range(3):
        for remembering in (hanoi, frame_stewart, best_split):
            remembering.cache_clear()
        times.append(timed(work))
    return min(times)


def hint_time(puzzle):
    return cold(lambda: solve(puzzle).plan.move(0))


def hand_played(moves, disks=12):
    game, random = Game(Recording(parse_puzzle(disks=disks))), Random(5)
    for _ in range(moves):
        game.play(*random.choice(game.puzzle.rules.legal_moves(game.position))[1:])
    return game


def rows(scratch):
    random = Random(1)
    run(peer("hanoi-python-solver", 10), scratch / "time")
    theirs = float((scratch / "time").read_text())
    ours = hint_time(parse_puzzle(start="aaaaaaaaab"))
    yield (
        "Hint, 10 disks, against hanoi-python-solver",
        f"{theirs / ours:,.0f}× ({theirs:.1f} s, {ours * 1e3:.2f} ms)",
        "1000×",
        theirs / ours >= 1000,
    )

    towers = [parse_puzzle(disks=64, variant=variant) for variant in THREE_PEG_RULES]
    mixed = [p.shuffled(random)._replace(goal=p.shuffled(random).start) for p in towers * 4]
    worst = max(map(hint_time, mixed))
    yield (
        "Hint, 64 disks, 3 pegs, random start and goal; worst of 20",
        f"{worst * 1e3:.1f} ms",
        "10 ms",
        worst < 0.01,
    )

    wide = [
        parse_puzzle(disks=64, variant=v, pegs=k) for v in ("classic", "star") for k in range(4, 9)
    ]
    worst = max(map(hint_time, towers + wide))
    yield (
        "Tower to tower, 64 disks, 3 to 8 pegs; worst",
        f"{worst * 1e3:.0f} ms",
        "50 ms",
        worst < 0.05,
    )
    worst = max(hint_time(puzzle.shuffled(random)) for puzzle in wide)
    yield "Shuffled, 64 disks, 4 to 8 pegs; worst", f"{worst * 1e3:.0f} ms", "", None

    played = hand_played(100_000)
    games = [played, *(Game(Recording(puzzle)) for puzzle in towers + wide + mixed[:5])]
    jumps = sorted(
        timed(lambda game=game: game.seek(random.randrange(game.timeline.length)))
        for game in games * 200
    )
    slow = jumps[len(jumps) * 99 // 100]
    yield (
        "Jump in the model, also in 100,000 hand moves; p99",
        f"{slow * 1e3:.2f} ms",
        "1 ms",
        slow < 1e-3,
    )

    for game, name in ((games[3], "64 disks, cyclic"), (played, "100,000 hand moves")):
        data = encode_recording(game.recording())
        opening = timed(lambda data=data: Game(decode_recording(data)))
        small = len(data) < 100_000 if game is not played else None
        yield (
            f"Recording of {name}",
            f"{len(data) / 1e3:,.0f} kB, opens in {opening * 1e3:.0f} ms",
            "100 kB" * (game is not played),
            small,
        )

    for variant, pegs, disks in (
        ("classic", 4, 12),
        ("cyclic", 4, 12),
        ("adjacent", 5, 10),
        ("classic", 8, 8),
    ):
        puzzle = parse_puzzle(variant=variant, pegs=pegs, disks=disks).shuffled(random)
        options = ["--variant", variant, "--pegs", pegs, "--from", position_text(puzzle.start)]
        first = run([COMMAND, "solve", *options, "--count"])
        solve(puzzle)
        game, later = Game(Recording(puzzle)), []
        for _ in range(200):
            move = random.choice(puzzle.rules.legal_moves(game.position))
            later.append(timed(lambda move=move, game=game: (game.play(*move[1:]), game.hint())))
        met = first.seconds < 3 and first.megabytes < 400 and max(later) < 0.01
        yield (
            f"Search, {variant}, {pegs} pegs, {disks} disks; then the worst of 200 hints",
            f"{first.seconds:.1f} s, {first.megabytes:.0f} MB; {max(later) * 1e3:.1f} ms",
            "3 s, 400 MB; 10 ms",
            met,
        )

    counts = {name: [path, "solve", "--disks", 64, "--count"] for name, path in PROGRAMS.items()}
    for name, (seconds, _) in race(counts, rounds=9).items():
        yield f"`solve --count`, {name}", f"{seconds:.3f} s", "0.15 s", seconds < 0.15
