from math import cos, pi, sin

from PySide6.QtCore import QEasingCurve, QPointF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hanoi_desktop.base.translation import tr
from hanoi_desktop.game.stars import MOST_STARS
from hanoi_desktop.window.appearance import Appearance

_GOLD = "#e0a100"
_POP = QEasingCurve(QEasingCurve.Type.OutBack)
_STAR = [QPointF(sin(n * pi / 5), -cos(n * pi / 5)) * (0.45 if n % 2 else 1) for n in range(10)]


def _draw_star(painter: QPainter, middle: QPointF, radius: float, colour: str) -> None:
    painter.setBrush(QColor(colour))
    painter.drawPolygon([middle + corner * radius for corner in _STAR])


class Stars(QWidget):
    """They pop up one after another, unless motion is reduced."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance, self.earned = appearance, 0
        self.popping = QVariantAnimation(
            self, startValue=0.0, endValue=float(MOST_STARS), duration=750
        )
        self.popping.valueChanged.connect(self._repaint)

    def award(self, stars: int) -> None:
        self.earned = stars
        self.setAccessibleName(tr("{stars} of 3 stars", stars=stars))
        self.popping.stop()
        if self._appearance.animated:
            self.popping.start()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(2.6 * self.fontMetrics().height()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        is_popping = self.popping.state() == QVariantAnimation.State.Running
        popped = self.popping.currentValue() if is_popping else MOST_STARS
        radius = 0.45 * self.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for place in range(MOST_STARS):
                x = self.width() / 2 + 2.2 * radius * (place - 1)
                middle = QPointF(x, 0.55 * self.height())
                _draw_star(painter, middle, 0.96 * radius, self._appearance.theme.line)
                if place < self.earned:
                    grown = _POP.valueForProgress(max(0, min(popped - place, 1)))
                    _draw_star(painter, middle, grown * radius, _GOLD)

    def _repaint(self) -> None:
        self.update()
