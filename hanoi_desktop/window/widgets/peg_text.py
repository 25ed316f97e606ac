import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from math import ceil

from PySide6.QtCore import QBuffer, QEvent, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtWidgets import QLabel, QSizePolicy

from hanoi_desktop.board.theme import LIGHT
from hanoi_desktop.diagrams.ink import CHIP_HEIGHT, Ink, chip_width
from hanoi_desktop.puzzle.phrases import PEG_MARKS, with_labels
from hanoi_desktop.window.widgets.labels import breakable

_CHIP_TEXT = 0.84
# Qt would break a line on either side of a chip.
_MARK = f"[{''.join(PEG_MARKS)}]"
_UNBROKEN = re.compile(f"{_MARK}(?:\xa0→\xa0{_MARK})?[,.?)，。？]*")


class PegText(QLabel):
    """A wrapping text in which each peg's mark is a chip with the peg's name and colour."""

    def __init__(self, name: str = "") -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self._text, self.plain = "", ""
        self._labels: tuple[str, ...] = ()
        self.setObjectName(name)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        policy = self.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        self.setSizePolicy(policy)

    def show_text(self, text: str, labels: Sequence[str]) -> None:
        self._text, self._labels, self.plain = text, (*labels,), with_labels(text, labels)
        self.setAccessibleName(self.plain)
        size, ratio = int(_CHIP_TEXT * self.fontInfo().pixelSize()), self.devicePixelRatioF()
        chips = [_chip(peg, self._labels, size, ratio) for peg in range(len(labels))]
        html = _UNBROKEN.sub(r'<span style="white-space: nowrap">\g<0></span>', escape(text))
        self.setText(with_labels(breakable(html), chips))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.show_text(self._text, self._labels)


@lru_cache(maxsize=256)
def _chip(peg: int, labels: tuple[str, ...], size: int, ratio: float) -> str:
    """As a picture, since Qt's rich text has no round corners."""
    width, height = ceil(chip_width(labels[peg], size)) + 2, ceil(CHIP_HEIGHT * size)
    image = QImage(ceil(width * ratio), ceil(height * ratio), QImage.Format.Format_ARGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        Ink(painter, LIGHT, labels, size).write(PEG_MARKS[peg], 1, height / 2)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    source = f"data:image/png;base64,{buffer.data().toBase64().toStdString()}"
    return f'<img src="{source}" width={width} height={height} style="vertical-align: bottom">'
