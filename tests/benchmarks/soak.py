"""Ten minutes of random input in all four workspaces."""

import ctypes
from functools import partial
from random import Random
from time import perf_counter

import psutil

from hanoi_desktop.puzzle.notation import parse_puzzle
from tests.benchmarks.probe import rows_from_the_app, spin
from tests.window.random_actions import random_actions_everywhere

rows = partial(rows_from_the_app, "soak")


class HeapCounts(ctypes.Structure):
    _fields_ = (
        ("others", 8 * ctypes.c_size_t),
        ("free", ctypes.c_size_t),
        ("top", ctypes.c_size_t),
    )


def idle_heap():
    """The bytes that are free, but that glibc keeps for later."""
    counts = ctypes.CDLL(None).mallinfo2
    counts.restype = HeapCounts
    return counts().free


def measure(user, scratch):
    random, process = Random(1), psutil.Process()
    actions, done, readings = random_actions_everywhere(user, random, scratch), 0, []
    in_use = []
    for _ in range(10):
        end = perf_counter() + 60
        while perf_counter() < end:
            random.choice(actions)()
            spin(0.001)
            done += 1
        user.controller.new_game(parse_puzzle(disks=64))
        user.window.resize(1240, 740)
        user.wait_for_jobs()
        spin(0.5)
        megabytes = round(process.memory_info().rss / 1e6)
        in_use.append(round(megabytes - idle_heap() / 1e6))
        readings.append((megabytes, process.num_threads(), len(user.view.board.items())))
    # The first minutes fill the caches and the undo list, which all have a fixed size.
    warm, last = readings[1], readings[-1]
    flat = last[0] <= 1.05 * warm[0] and last[1] <= warm[1] and last[2] <= warm[2]
    measured = "{} → {} MB, {} → {} threads, {} → {} items".format(
        *(n for pair in zip(warm, last, strict=True) for n in pair)
    )
    measured += f" (each minute: {', '.join(str(reading[0]) for reading in readings)} MB)"
    yield f"{done:,} random actions, from minute 2 to minute 10", measured, "no growth", flat
    each_minute = f"{', '.join(map(str, in_use))} MB"
    is_flat = in_use[-1] <= 1.05 * in_use[1]
    yield "… less what the allocator holds free", each_minute, "no growth", is_flat
