"""Move lists, written to a file."""

import subprocess

from tests.benchmarks.measure import BASELINES, COMMAND, PROGRAMS, baseline, peer, race


def against(what, ours, theirs, factor):
    ratio = theirs.seconds / ours.seconds
    measured = f"{ratio:.3g}× ({theirs.seconds:.2f} s, {ours.seconds:.2f} s)"
    return what, measured, f"{factor}×", ratio >= factor


def rows(scratch):
    out, solve = scratch / "out", [COMMAND, "solve"]
    subprocess.run(["cc", "-O2", "-o", scratch / "c", BASELINES / "textbook.c"], check=True)
    size = 19 * (2**26 - 1) + 2**17 - 1
    ours = {name: [path, "solve", "--disks", 26] for name, path in PROGRAMS.items()}
    times = race(ours | {"raw": baseline("raw", size), "c": [scratch / "c", 26]}, out, rounds=7)
    peers = race({name: peer(name, 26) for name in ("hanoi-viz", "k-peg-hanoi")}, out, rounds=1)
    fastest = min(("hanoi-viz", "k-peg-hanoi"), key=peers.get)
    for name in ours:
        yield against(
            f"26 disks as text, {name}, against {fastest}", times[name], peers[fastest], 50
        )
        yield against("… against C with printf", times[name], times["c"], 5)
        yield against("… against writing raw bytes", times[name], times["raw"], 0.7)

    for what, options, plain, factor in (
        ("Stack method, 14 disks", ["--method", "stack", "--disks", 14], ("stack_method", 14), 2),
        ("`stacks`, 21 disks", ["--format", "stacks", "--disks", 21], ("stacks", 21), 2),
        ("CSV, 22 disks", ["--format", "csv", "--disks", 22], ("as_csv", 22), 5),
        ("JSON, 22 disks", ["--format", "json", "--disks", 22], ("as_json", 22), 5),
    ):
        times = race({"ours": solve + options, "plain": baseline(*plain)}, out)
        yield against(f"{what}, against plain Python", times["ours"], times["plain"], factor)

    for variant in ("adjacent", "cyclic"):
        options = [*solve, "--variant", variant, "--from", "cabbacbcabacbbcaacbabcaccbabac"]
        sizes = {
            moves: [*options, "--format", "csv", "--last", moves]
            for moves in (3_000_000, 30_000_000)
        }
        small, large = race(sizes, out).values()
        ratio, growth = large.seconds / small.seconds, large.megabytes - small.megabytes
        yield (
            f"Ten times the moves: CSV, {variant}, shuffled",
            f"{ratio:.1f}× the time, {growth:+.0f} MB",
            "about 10×, flat",
            ratio < 11 and growth < 10,
        )
