"""Reading keys and the wheel."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent

ENTER_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter
# How far right, and how far down.
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
# By the text typed: 1 zooms in, and -1 out. "=" shares its key with "+".
ZOOMS = {"+": 1, "=": 1, "-": -1}
NOTCH = 120  # Qt's units for one click of a wheel


class Wheel:
    """Adds up the small turns of a touchpad until they make whole steps."""

    def __init__(self, steps_a_notch: int = 1) -> None:
        self._step, self._rest = NOTCH // steps_a_notch, 0

    def steps_down(self, event: QWheelEvent) -> int:
        turned = self._rest - event.angleDelta().y()
        steps = int(turned / self._step)  # Towards zero, so that up and down take as long.
        self._rest = turned - steps * self._step
        return steps
