"""Makes the pictures of the four workspaces in docs/images."""

import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.window.app import App
from hanoi_desktop.window.startup import start_qt

ROOT = Path(__file__).parent.parent
PROGRAM = """\
def hanoi(n, a, c, b):
    if n == 0:
        return
    hanoi(n - 1, a, b, c)
    print(f"disk {n}: {a} -> {c}")
    hanoi(n - 1, b, a, c)


n = int(input("How many? "))
hanoi(n, "A", "C", "B")
"""


def settle(app: App, is_busy: Callable[[], bool] = bool) -> None:
    while app.services.jobs.running or is_busy():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    for _ in range(5):  # A change of layout reaches one more parent in each pass.
        QApplication.processEvents()


def play(app: App, scratch: Path) -> None:
    app.services.settings.tip_dismissed = True
    for source, target in ("ab", "ac", "bc", "ab", "ca", "cb", "ab", "ac", "bc"):
        app.services.controller.move("abc".index(source), "abc".index(target))
    app.services.controller.hint()


def learn(app: App, scratch: Path) -> None:
    app.window.switch_to("learn")
    lessons = app.window.workspace("learn").course
    lessons.open([*lessons.lessons][3])
    lessons.stepper.go_to(lessons.stepper.run.step_of_move(3))


def code(app: App, scratch: Path) -> None:
    (path := scratch / "hanoi.py").write_text(PROGRAM)
    app.services.documents.open(path)
    settle(app)
    app.window.workspace("code").controller.run()


def classroom(app: App, scratch: Path) -> None:
    folder = scratch / "week-6"
    samples = ROOT / "tests" / "samples" / "programs"
    shutil.copytree(samples, folder, ignore=shutil.ignore_patterns("*.tsv"))
    for number, path in enumerate(sorted(folder.iterdir(), key=lambda path: path.name[::-1]), 1):
        path.rename(path.with_stem(f"s{number:02}"))
    app.services.documents.open(folder)
    marker = app.window.workspace("class").marker
    settle(app, lambda: marker.is_busy)
    marker.run_programs()
    settle(app, lambda: marker.is_busy)


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen" if sys.platform == "linux" else "")
    start_qt()
    with TemporaryDirectory() as scratch:
        app = App(Path(scratch, "home"), parse_puzzle(disks=5), "en")
        app.services.appearance.choose_theme("light")
        app.services.appearance.toggle_motion()
        app.window.resize(1200, 700)
        settle(app)
        for name, pose in {"play": play, "learn": learn, "code": code, "class": classroom}.items():
            pose(app, Path(scratch))
            settle(app)
            app.window.grab().save(str(ROOT / "docs" / "images" / f"{name}.png"))
        app.shut_down()


if __name__ == "__main__":
    main()
