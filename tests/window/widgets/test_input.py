import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent

from hanoi_desktop.window.widgets.input import Wheel


def turn(units):
    unpressed = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    phase = Qt.ScrollPhase.ScrollUpdate
    return QWheelEvent(QPointF(), QPointF(), QPoint(), QPoint(0, units), *unpressed, phase, False)


@pytest.mark.parametrize("up", [1, -1])
def test_a_touchpad_takes_as_long_for_a_step_up_as_for_one_down(qapp, up):
    wheel = Wheel()
    assert [wheel.steps_down(turn(40 * up)) for _ in range(6)] == [0, 0, -up] * 2
