"""Drawing text and boxes at one size, with each peg's mark as a chip in its colour."""

import re
from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPainter

from hanoi_desktop.board.shapes import pen
from hanoi_desktop.board.theme import ON_PEG, PEG_COLOURS, Theme
from hanoi_desktop.puzzle.phrases import PEG_MARKS

CHIP_HEIGHT = 1.45
_MARK = re.compile(f"([{''.join(PEG_MARKS)}])")


class Ink:
    def __init__(self, painter: QPainter, theme: Theme, labels: Sequence[str], size: float) -> None:
        """`size` is the text's, in pixels. All other lengths follow from it."""
        self.painter, self.theme, self.labels, self.size = painter, theme, labels, max(size, 4)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def resized(self, size: float) -> "Ink":
        return Ink(self.painter, self.theme, self.labels, size)

    def box(self, rect: QRectF, fill: str, border: str | None = None, radius: float = 0.45) -> None:
        self.painter.setPen(pen(border, max(1.0, self.size / 14)) if border else Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(fill))
        corner = min(radius * self.size, rect.width() / 2)
        self.painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), corner, corner)

    def width(self, text: str, style: str = "") -> float:
        return sum(self._piece_width(piece, style) for piece in _MARK.split(text))

    def elided(self, text: str, width: float, style: str = "") -> str:
        if _MARK.search(text) or self.width(text, style) <= width:
            return text
        metrics = QFontMetricsF(font(int(self.size), style))
        return metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)

    def write(self, text: str, x: float, y: float, colour: str = "", style: str = "") -> float:
        """From x, centred on y, in the style 'bold', 'code' or none. Returns where it ends."""
        for piece in filter(None, _MARK.split(text)):
            width = self._piece_width(piece, style)
            if piece in PEG_MARKS:
                peg, height = PEG_MARKS.index(piece), CHIP_HEIGHT * self.size
                self.box(QRectF(x, y - height / 2, width, height), PEG_COLOURS[peg], radius=0.35)
                name = self.labels[peg]
                self._draw(name, x + (width - self.width(name, "bold")) / 2, y, ON_PEG, "bold")
            else:
                self._draw(piece, x, y, colour or self.theme.text, style)
            x += width
        return x

    def _draw(self, text: str, x: float, y: float, colour: str, style: str) -> None:
        self.painter.setFont(font(int(self.size), style))
        self.painter.setPen(QColor(colour))
        self.painter.drawText(QPointF(x, y + 0.36 * int(self.size)), text)

    def _piece_width(self, piece: str, style: str) -> float:
        if piece not in PEG_MARKS:
            return text_width(piece, int(self.size), style)
        return chip_width(self.labels[PEG_MARKS.index(piece)], int(self.size))


def chip_width(name: str, size: int) -> float:
    return max(1.5 * size, text_width(name, size, "bold") + 0.6 * size)


@lru_cache(maxsize=64)
def font(size: int, style: str) -> QFont:
    fixed = QFontDatabase.SystemFont.FixedFont
    made = QFontDatabase.systemFont(fixed) if style == "code" else QFont()
    made.setPixelSize(size)
    made.setBold(style == "bold")
    return made


@lru_cache(maxsize=4096)
def text_width(text: str, size: int, style: str) -> float:
    return QFontMetricsF(font(size, style)).horizontalAdvance(text)
