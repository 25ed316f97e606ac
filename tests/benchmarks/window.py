"""Frames and response times of the real window, at its default size."""

from functools import partial
from itertools import count, pairwise
from random import Random
from time import perf_counter

import psutil
from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hanoi_desktop.export.request import ExportRequest
from hanoi_desktop.game.speed import fastest
from hanoi_desktop.puzzle.notation import parse_puzzle
from tests.benchmarks.probe import rows_from_the_app, spin
from tests.benchmarks.solving import hand_played

rows = partial(rows_from_the_app, "window")


class Frames(QObject):
    """When the board was repainted."""

    def __init__(self, viewport):
        super().__init__(viewport)
        self.times = []
        viewport.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.times.append(perf_counter())
        return False

    def during(self, wait, each_tick=None):
        """Frames a second, and the 99th percentile of the gaps in ms."""
        timer, ticks = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer), count()
        if each_tick:
            timer.timeout.connect(lambda: each_tick(next(ticks)))
            timer.start()
        self.times.clear()
        wait()
        timer.stop()
        # Two repaints for one tick are one frame.
        gaps = sorted(gap for a, b in pairwise(self.times) if (gap := b - a) > 0.002)
        return len(gaps) / (self.times[-1] - self.times[0]), 1000 * gaps[len(gaps) * 99 // 100]


def smooth(what, results):
    rate, gap = min(rate for rate, _ in results), max(gap for _, gap in results)
    return (
        what,
        f"{rate:.0f} a second, p99 {gap:.0f} ms",
        "60, 25 ms",
        round(rate) >= 60 and gap < 25,
    )


def response(action):
    """In ms, until the screen shows the result."""
    spin(0.05)
    started = perf_counter()
    action()
    QApplication.processEvents()
    return 1000 * (perf_counter() - started)


def measure(user, scratch):
    controller, tabs, frames = (
        user.controller,
        user.window.play.study.tabs,
        Frames(user.view.viewport()),
    )
    random, watch = Random(1), partial(spin, 3)

    def playing(puzzle, speed=None, each_tick=None, wait=watch):
        controller.new_game(puzzle)
        controller.options.set_speed(speed or fastest(controller.game.timeline.length))
        controller.start_playback()
        spin(0.2)
        return frames.during(wait, each_tick)

    def dragging(wait):
        user.press(next(peg for peg in range(8) if controller.game.position.top(peg)))
        result = frames.during(
            wait, lambda n: QTest.mouseMove(user.view.viewport(), QPoint(100 + n * 5 % 500, 200))
        )
        user.keys("Esc")
        user.release(0)
        return result

    classic, adjacent = parse_puzzle(disks=64), parse_puzzle(disks=64, variant="adjacent")
    cyclic = parse_puzzle(disks=64, variant="cyclic").shuffled(random)
    for index in range(3):
        tabs.setCurrentIndex(index)
        results = [playing(classic, speed) for speed in (20, 100, None)]
        results += [
            playing(cyclic),
            playing(adjacent),
            playing(parse_puzzle(disks=64, variant="star")),
        ]
        controller.options.set_stack_method(True)
        results.append(playing(adjacent))
        controller.options.set_stack_method(False)
        yield smooth(
            f"Frames at 64 disks, {tabs.tabText(index)} tab; worst of 7 rules and speeds", results
        )

    tabs.setCurrentIndex(0)
    memory = psutil.Process().memory_info
    playing(classic, 1e12)
    before = memory().rss / 1e6
    spin(30)
    after = memory().rss / 1e6
    yield (
        "Memory over 30 s of playback",
        f"{before:.0f} → {after:.0f} MB",
        "flat, 200 MB",
        after < min(before + 2, 200),
    )

    controller.new_game(classic)
    yield smooth("Frames while dragging", [dragging(watch)])
    resized = playing(
        classic, each_tick=lambda n: user.window.resize(1000 + n * 4 % 400, 640 + n % 200)
    )
    user.window.resize(1240, 740)
    yield smooth("Repaints while resizing at top speed (both cause them)", [resized])
    controller.new_game(parse_puzzle(pegs=8, disks=8).shuffled(random))
    yield smooth("Frames while searching", [dragging(user.wait_for_jobs)])
    controller.new_game(classic)
    user.services.exporter.export(
        ExportRequest(controller.game.excerpt(), "mp4"), scratch / "a.mp4"
    )
    yield smooth("Frames while exporting an MP4, at top speed", [playing(classic)])
    user.wait_for_jobs()
    (scratch / "list.txt").write_text(
        "Move disk 1 from A to B\nMove disk 1 from B to A\n" * 2_000_000
    )
    user.keys("Ctrl+3")
    user.services.documents.open(scratch / "list.txt")
    user.keys("Ctrl+1")
    yield smooth("Frames while checking 4 million lines", [dragging(user.wait_for_jobs)])

    def hand_move():
        move = random.choice(controller.game.puzzle.rules.legal_moves(controller.game.position))
        user.keys(str(move.source + 1), str(move.target + 1))

    slider = user.window.play.board_panel.transport.slider
    actions = {
        "a jump": lambda: user.click(slider, QPoint(random.randrange(20, 500), 9)),
        "a move": hand_move,
        **{key: partial(user.keys, key) for key in ("H", "Right", "M", "Ctrl+Z", "Space", "Left")},
    }
    starts = {
        "64 disks, 3 pegs": lambda: controller.new_game(random.choice([classic, adjacent, cyclic])),
        "64 disks, 4 to 8 pegs": lambda: controller.new_game(
            parse_puzzle(disks=64, pegs=random.randint(4, 8))
        ),
        "100,000 hand moves": partial(lambda game: controller.begin(game), hand_played(100_000)),
    }
    for what, start in starts.items():
        times = []
        for index in (0, 1, 2) * 2:
            tabs.setCurrentIndex(index)
            start()
            times += [(response(action), name) for name, action in [*actions.items()] * 2]
            times += [(response(partial(user.keys, key)), key) for key in ("Ctrl+R", "Ctrl+U")]
        (typical, _), (worst, name) = sorted(times)[len(times) // 2], max(times)
        yield (
            f"Click or key to screen, {what}",
            f"median {typical:.0f} ms, worst {worst:.0f} ms ({name})",
            "25 ms",
            worst < 25,
        )

    times = [
        (response(partial(user.keys, key)), key)
        for key in ("Ctrl+E", "Esc", "Ctrl+D", "Esc", "F9", "F9")
    ]
    yield (
        "Opening dialogs and panels",
        "worst {:.0f} ms ({})".format(*max(times)),
        "50 ms",
        max(times)[0] < 50,
    )
