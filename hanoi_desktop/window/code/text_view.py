"""Numbered lines of plain text, some of which are lit, marked or faded."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlock,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from hanoi_desktop.window.appearance import Appearance
from hanoi_desktop.window.widgets.labels import fixed_font

WRONG, SUSPECT = "✕", "?"


class LineMarks(NamedTuple):
    lit: int = 0
    signs: Mapping[int, str] = {}
    faded_after: int | None = None
    skipped: frozenset[int] = frozenset()


class _Gutter(QWidget):
    def __init__(self, view: "TextView") -> None:
        super().__init__(view)
        self._view = view

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._view.draw_numbers(painter)


class TextView(QPlainTextEdit):
    line_chosen = Signal(int)

    def __init__(self, name: str, appearance: Appearance) -> None:
        super().__init__(lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
        self.appearance, self.marks, self.first_line = appearance, LineMarks(), 1
        self._gutter = _Gutter(self)
        self.setAccessibleName(name)
        self.setFont(fixed_font(1))
        self.setAcceptDrops(False)
        self.blockCountChanged.connect(self._place_gutter)
        self.updateRequest.connect(self._redraw_gutter)
        self.verticalScrollBar().valueChanged.connect(self._colour_lines)
        appearance.changed.connect(self._colour_lines)
        self._place_gutter()

    @property
    def cursor_line(self) -> int:
        return self.first_line + self.textCursor().blockNumber()

    def mark(self, marks: LineMarks) -> None:
        if marks != self.marks:
            self.marks = marks
            self._colour_lines()

    def reveal(self, line: int) -> None:
        """It scrolls only if it must, and leaves the text cursor where it is."""
        bar, row = self.verticalScrollBar(), line - self.first_line
        rows = self._rows()
        usable = rows - 1 if rows > 4 else rows  # The next line shows too, if there is room.
        if line and not bar.value() <= row < bar.value() + usable:
            bar.setValue(row - rows // 2)

    def block_of(self, line: int) -> QTextBlock:
        return self.document().findBlockByNumber(line - self.first_line)

    def draw_numbers(self, painter: QPainter) -> None:
        theme, align = self.appearance.theme, Qt.AlignmentFlag
        painter.setFont(self.font())
        for line in self._lines_in_sight():
            place = self.blockBoundingGeometry(self.block_of(line)).translated(self.contentOffset())
            box = QRectF(2, place.top(), self._gutter.width() - 6, self.fontMetrics().height())
            sign = self.marks.signs.get(line, "")
            colour = theme.bad if sign else theme.accent if line == self.marks.lit else theme.muted
            painter.setPen(QColor(colour))
            painter.drawText(box, align.AlignRight | align.AlignVCenter, str(line))
            painter.drawText(box, align.AlignLeft | align.AlignVCenter, sign)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self.line_chosen.emit(self.cursor_line)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_gutter()
        self._colour_lines()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.setTabStopDistance(self.fontMetrics().horizontalAdvance("    "))
            self._place_gutter()

    def _rows(self) -> int:
        return max(1, self.viewport().height() // self.fontMetrics().lineSpacing())

    def _lines_in_sight(self) -> range:
        first = self.first_line + self.verticalScrollBar().value()
        return range(first, min(first + self._rows() + 2, self.first_line + self.blockCount()))

    def _place_gutter(self) -> None:
        digits = max(2, len(str(self.first_line + self.blockCount())))
        width = self.fontMetrics().horizontalAdvance("0" * (digits + 1)) + 9
        inside = self.contentsRect()
        if width != self.viewportMargins().left():
            self.setViewportMargins(width, 0, 0, 0)
        self._gutter.setGeometry(inside.left(), inside.top(), width, self.viewport().height())

    def _redraw_gutter(self) -> None:
        self._gutter.update()

    def _colour_lines(self) -> None:
        """Only those in sight, as Qt is slow with many."""
        marks, theme, selections = self.marks, self.appearance.theme, []
        for line in self._lines_in_sight():
            selection, cursor = QTextEdit.ExtraSelection(), QTextCursor(self.block_of(line))
            is_faded = marks.faded_after is not None and line > marks.faded_after
            if line == marks.lit or line in marks.signs:
                is_wrong = line in marks.signs
                selection.format.setBackground(
                    QColor(theme.bad_wash if is_wrong else theme.accent_wash)
                )
                selection.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            elif line in marks.skipped or is_faded:
                selection.format.setForeground(QColor(theme.base))
                selection.format.setFontStrikeOut(line in marks.skipped)
                cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
            else:
                continue
            selection.cursor = cursor
            selections.append(selection)
        self.setExtraSelections(selections)
        self._gutter.update()
