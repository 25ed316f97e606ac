"""From starting the process to pixels on the screen, and what it then uses while idle."""

import mmap
import subprocess
from statistics import median
from time import perf_counter, sleep

import psutil

from tests.benchmarks.measure import PROGRAMS, baseline, screen


def until_painted(command, environment, pixels):
    # A point on the largest disk of the opening puzzle.
    at = len(pixels) - 4 * 1920 * 1080 + 4 * (1920 * 495 + 300)
    while any(pixels[at : at + 3]):
        sleep(0.01)
    started = perf_counter()
    process = subprocess.Popen(command, env=environment)
    while not any(pixels[at : at + 3]):
        assert process.poll() is None
        sleep(0.001)
    return perf_counter() - started, process


def rows(scratch):
    if "bundle" in PROGRAMS:
        size = sum(path.lstat().st_size for path in PROGRAMS["bundle"].parent.rglob("*")) / 2**20
        yield "Size of the bundle", f"{size:.0f} MiB", "300 MiB", size <= 300
    commands = {"empty": baseline("empty_window")} | {n: [path] for n, path in PROGRAMS.items()}
    times = {name: [] for name in commands}
    with screen(scratch) as environment, (scratch / "Xvfb_screen0").open("rb") as file:
        pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        for name, command in [*commands.items()] * 16:
            seconds, process = until_painted(command, environment, pixels)
            times[name].append(seconds)
            sleep(0.2)
            process.terminate()
            process.wait()
        empty = median(times["empty"][1:])
        for name, limit in zip(PROGRAMS, (2, 3), strict=False):
            ours = median(times[name][1:])
            yield (
                f"First painted board, {name}, against an empty Qt window",
                f"{ours / empty:.2f}× ({ours:.2f} s, {empty:.2f} s)",
                f"at most {limit}×",
                ours <= limit * empty,
            )
        for name, path in PROGRAMS.items():
            with until_painted([path, "--disks", "64"], environment, pixels)[1] as process:
                sleep(2)
                watched = psutil.Process(process.pid)
                busy, megabytes = watched.cpu_percent(5), watched.memory_info().rss / 1e6
                process.terminate()
            yield (
                f"Idle at 64 disks, {name}",
                f"{busy:.1f}% CPU, {megabytes:.0f} MB",
                "0%, 150 MB",
                not busy and megabytes < 150,
            )
