from math import cos, pi, sin

from PySide6.QtCore import QEasingCurve, QPointF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from hanoi_desktop.base.translation import tr
from hanoi_desktop.game.stars import MOST_STARS
from hanoi_desktop.window.appearance import Appearance

_GOLD = "#e0a100"
_POP = QEasingCurve(QEasingCurve.Type.OutBack)
_STAR = QPolygonF(
    [QPointF(sin(n * pi / 5), -cos(n * pi / 5)) * (0.45 if n % 2 else 1) for n in range(10)]
)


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
        popped, radius = (
            self.popping.currentValue() if is_popping else MOST_STARS,
            0.45 * self.height(),
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for place in range(MOST_STARS):
                grown = _POP.valueForProgress(max(0, min(popped - place, 1))) * (
                    place < self.earned
                )
                for colour, size in ((self._appearance.theme.line, 0.96), (_GOLD, grown)):
                    painter.save()
                    painter.translate(
                        self.width() / 2 + 2.2 * radius * (place - 1), 0.55 * self.height()
                    )
                    painter.scale(size * radius, size * radius)
                    painter.setBrush(QColor(colour))
                    painter.drawPolygon(_STAR)
                    painter.restore()

    def _repaint(self) -> None:
        self.update()
