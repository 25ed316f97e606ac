"""For widgets that draw themselves."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from hanoi_desktop.board.shapes import pen
from hanoi_desktop.board.theme import Theme


class Backdrop:
    """The part of a widget's drawing that is slow and seldom changes, kept as a pixmap."""

    def __init__(self) -> None:
        self._pixmap = QPixmap()
        self._drawn_for: object = None

    def forget(self) -> None:
        self._drawn_for = None

    def pixmap(self, widget: QWidget, theme: Theme, draw: Callable[[QPainter], None]) -> QPixmap:
        ratio = widget.devicePixelRatioF()
        if (look := (widget.size(), ratio, widget.font(), theme)) != self._drawn_for:
            self._pixmap, self._drawn_for = QPixmap(widget.size() * ratio), look
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(QColor(theme.panel))
            with QPainter(self._pixmap) as painter:
                draw(painter)
        return self._pixmap


def draw_focus(painter: QPainter, widget: QWidget, theme: Theme) -> None:
    if widget.hasFocus():
        painter.setPen(pen(theme.accent, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(widget.rect().adjusted(1, 1, -1, -1), 7, 7)
