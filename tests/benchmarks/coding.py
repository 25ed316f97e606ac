"""Running and tracing a student's program, by command and in the window."""

import subprocess
import sys
from functools import partial
from itertools import pairwise
from random import Random
from time import perf_counter

import psutil
from PySide6.QtCore import Qt, QTimer

from tests.benchmarks.learning import within_a_frame
from tests.benchmarks.measure import ENVIRONMENT, PROGRAMS, peer, race
from tests.benchmarks.probe import rows_from_the_app, spin
from tests.benchmarks.window import response
from tests.runner.programs import ENDLESS, RIGHT, STYLES
from tests.runner.test_verdicts import CPP, JAVA, JAVASCRIPT, C
from tests.window.code.coder import Coder

# Like Python Tutor's, it is timed from the source to the finished trace, in a running Python.
TRACING = """
import sys, time
from hanoi_desktop.runner.child import main
sys.argv[:] = sys.argv[1:]
run = main._Run(sys.argv[0], sys.argv[0] + ".report", 10**6, 60)
started = time.perf_counter()
run.run()
run._write_report()
print(time.perf_counter() - started, file=sys.stderr)
main.os._exit(0)
"""


def rows(scratch):
    (path := scratch / "hanoi.py").write_text(RIGHT)
    commands = {name: [one, "run", path, "--disks", 4] for name, one in PROGRAMS.items()}
    for name, (seconds, _) in race(commands, rounds=9).items():
        yield f"`run`, Python, 4 disks, {name}", f"{seconds:.2f} s", "0.3 s", seconds < 0.3
    for style in ("plain", "helper", "generator", "loop"):
        path.write_text(text := STYLES[style].replace("input()", 'input("How many? ")'))
        options = {"capture_output": True, "text": True, "check": True, "env": ENVIRONMENT}
        theirs = float(subprocess.run(peer("pytutor", "10"), input=text, **options).stdout)
        tracing = partial(subprocess.run, [sys.executable, "-c", TRACING, path], input="10\n")
        ours = min(float(tracing(**options).stderr) for _ in range(5))
        measured = f"{theirs / ours:.0f}× ({theirs:.2f} s, {1000 * ours:.0f} ms)"
        what = f"Tracing 10 disks ({style}), against Python Tutor's tracer"
        yield what, measured, "50×", theirs > 50 * ours
    yield from rows_from_the_app("coding", scratch)


def watched(user, action, until):
    """Seconds until it holds, the window's longest stall in ms, and the peak MB of children."""
    ticks, memory, timer = (
        [perf_counter()],
        [0],
        QTimer(interval=4, timerType=Qt.TimerType.PreciseTimer),
    )
    timer.timeout.connect(lambda: ticks.append(perf_counter()))
    timer.start()
    action()
    while not until():
        spin(0.002)
        memory += [children_memory()] if len(ticks) % 16 == 0 else []
    ticks.append(perf_counter())
    timer.stop()
    return ticks[-1] - ticks[0], 1000 * max(b - a for a, b in pairwise(ticks)), max(memory) / 1e6


def children_memory():
    try:
        return sum(child.memory_info().rss for child in psutil.Process().children())
    except psutil.Error:
        return 0


def measure(user, scratch):
    coders, random = [], Random(1)
    opening = response(lambda: coders.append(Coder(user)))
    yield "Opening Code the first time", f"{opening:.0f} ms", "", None
    (coder,) = coders
    runs = coder.code.controller.runs

    def run(text, disks):
        coder.paste(text)
        user.choose(coder.texts.disks, disks)
        figures = watched(user, lambda: user.keys("F5"), lambda: runs.case)
        user.keys("Shift+F5")
        user.wait_for_jobs()
        return figures

    seconds = max(run(text, 4)[0] for text in STYLES.values())
    what = f"Run to verdict, Python, 4 disks; worst of {len(STYLES)} styles"
    yield what, f"{seconds:.2f} s", "0.3 s", seconds < 0.3
    for name, text in {"C": C, "C++": CPP, "Java": JAVA, "JavaScript": JAVASCRIPT}.items():
        seconds = run(text, 4)[0]
        yield f"… {name}, with compiling", f"{seconds:.2f} s", "0.3 s", seconds < 0.3

    before = psutil.Process().memory_info().rss
    seconds, stall, child = run(RIGHT, 16)
    assert not runs.case.run.trace.is_cut
    grown = (psutil.Process().memory_info().rss - before) / 1e6
    measured = f"{seconds:.2f} s; {child:.0f} MB, and {grown:.0f} MB more in the window"
    met = seconds < 2 and child + grown < 200
    yield "Run to verdict, 16 disks fully traced", measured, "2 s; 200 MB", met
    times, stalls = [], [stall]
    for text, disks in ((RIGHT, 16), (STYLES["loop"], 16), (STYLES["methods"], 12), (RIGHT, 19)):
        stalls.append(run(text, disks)[1])
        stepper = coder.code.stepper
        assert runs.case.result.passes
        for _ in range(40):
            times.append(response(partial(stepper.go_to, random.randrange(stepper.run.last_step))))
            times.append(response(partial(user.keys, "F7")))
    yield within_a_frame("Step or jump to screen in 4 long traces", times)
    stalls += [run(text, 4)[1] for text in (ENDLESS, RIGHT + "while n:\n    print('A -> B')")]
    what = "Longest stall in those runs, an endless loop and a flood of output"
    yield what, f"{max(stalls):.0f} ms", "50 ms", max(stalls) < 50
    for lines in (400, 4000):
        coder.paste(RIGHT * (lines // RIGHT.count("\n")))
        user.keys("Ctrl+D")
        yield within_a_frame(
            f"Key to screen in a program of {lines:,} lines",
            [response(partial(coder.type, key)) for key in "x = 1 " * 9],
        )
