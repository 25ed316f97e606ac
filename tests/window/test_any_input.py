"""Any input at any moment is safe."""

from itertools import count
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support import replayed

KEYS = "Space Space Left Right Home End H M Esc Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+R Ctrl+U Ctrl+Return F9"


@pytest.mark.parametrize("seed", range(8))
def test_the_scene_always_ends_up_equal_to_the_game(launch, seed):
    user, random = launch(), Random(seed)
    user.desk.random = Random(seed)
    ticks = count()
    user.desk.playback.clock = lambda: next(ticks) / 5
    controls, slider = user.window.controls, user.window.stage.transport.slider

    def peg():
        return random.randrange(user.game.puzzle.rules.pegs)

    def pick(box, values):
        if (index := box.findData(random.choice(values))) >= 0:
            box.setCurrentIndex(index)
            box.activated.emit(index)

    actions = [
        *[lambda: user.drag(peg(), peg())] * 3,
        *[lambda: user.keys(random.choice(KEYS.split()))] * 5,
        lambda: user.press(peg()),
        lambda: user.hover(peg()),
        lambda: user.release(peg()),
        lambda: user.click_peg(peg()),
        lambda: user.keys(str(random.randint(1, 8))),
        lambda: QTest.mouseClick(user.view.viewport(), Qt.MouseButton.RightButton),
        lambda: user.click(slider, QPoint(random.randrange(1, slider.width()), 9)),
        lambda: user.click(controls.speed, QPoint(random.randrange(1, 190), 9)),
        lambda: pick(controls.disks, [1, 2, 3, 5, 64]),
        lambda: pick(controls.pegs, [3, 3, 3, 4]),
        lambda: pick(controls.variant, ["classic", "adjacent", "adjacent", "cyclic", "star"]),
        lambda: pick(controls.method, [True, False]),
        lambda: user.window.study.tabs.setCurrentIndex(random.randrange(3)),
        lambda: user.window.resize(random.randint(900, 1400), random.randint(600, 900)),
        lambda: user.view.glide.setCurrentTime(random.randrange(200)),
        lambda: user.desk.playback.playing and user.desk.playback.timer.timeout.emit(),
    ]
    for step in range(300):
        random.choice(actions)()
        QApplication.processEvents()
        game = user.game
        assert game.position == game.timeline.position(game.puzzle.start, game.cursor)
        if user.view.held is None and not user.desk.playback.playing and step % 3 == 0:
            user.assert_scene_equals_game()
    user.release(0)
    user.desk.pause()
    user.keys("Esc")
    user.assert_scene_equals_game()
    game = user.game
    assert game.puzzle.rules.count_legal(game.puzzle.start, game.timeline) == game.timeline.length
    if game.cursor < 10_000:
        assert (
            replayed(game.puzzle, game.timeline.slice(0, game.cursor).moves())
            == game.position.places()
        )


def test_changing_the_puzzle_mid_drag(launch):
    user = launch(disks=5, pegs=8)
    user.press(0)
    user.hover(7)
    user.choose(user.window.controls.pegs, 3)
    user.release(2)
    assert user.game.cursor == 0
    user.assert_scene_equals_game()


def test_clicking_during_a_snap_back(launch):
    user = launch()
    user.drag(0, 1)
    user.drag(0, 1)
    user.drag(0, 2)
    user.finish_glide()
    assert user.stacks_on_screen() == [[3], [1], [2]]


@pytest.mark.parametrize("interrupt", [lambda user: user.keys("Ctrl+R"), lambda user: user.quit()])
def test_interrupting_a_flight(launch, qtbot, interrupt):
    user = launch(disks=64)
    user.desk.playback.clock = lambda: 0
    user.keys("Space")
    qtbot.waitUntil(lambda: user.game.cursor == 1)
    interrupt(user)
    assert not user.desk.playback.playing
    user.assert_scene_equals_game()
