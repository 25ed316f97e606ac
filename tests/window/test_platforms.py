import sys

from PySide6.QtGui import QFileOpenEvent

from hanoi_desktop.window.startup import FinderFiles


def test_the_launcher_that_macos_passes_as_a_file_is_not_opened(launch, tmp_path, monkeypatch):
    launcher, theirs = tmp_path / "hanoi-desktop", tmp_path / "moves.txt"
    for path in (launcher, theirs):
        path.write_text("A -> B")
    monkeypatch.setattr(sys, "orig_argv", ["python", str(launcher)])
    user = launch()
    finder = FinderFiles(user.app)
    for path, workspace in ((launcher, "play"), (theirs, "code")):
        finder.eventFilter(user.app, QFileOpenEvent(str(path)))
        user.wait_for_jobs()
        assert user.window.current == workspace


def test_the_speed_slider_says_the_speed(launch):
    user = launch()
    user.keys("Ctrl+Up")
    assert user.window.play.controls.speed.accessibleName() == "Speed: 4 moves/s"
