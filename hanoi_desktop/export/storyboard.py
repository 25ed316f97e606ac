"""A game to print, with a picture for each move."""

from typing import BinaryIO

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from hanoi_desktop.base.progress import Progress
from hanoi_desktop.base.translation import tr
from hanoi_desktop.board.theme import LIGHT
from hanoi_desktop.export.devices import memory_file, pdf_writer
from hanoi_desktop.export.picture import Picture
from hanoi_desktop.export.request import ExportRequest
from hanoi_desktop.puzzle.phrases import puzzle_phrase

# The part of an A4 page within its margins, in the units that a storyboard is drawn in.
_WIDTH, _HEIGHT = 1848, 2730
_HEADING, _GAP = 80, 24


def storyboard_cell(request: ExportRequest) -> Picture:
    columns, rows = request.grid
    size = (_WIDTH + _GAP) // columns - _GAP, (_HEIGHT - _HEADING + _GAP) // rows - _GAP
    return Picture(request._replace(size=size, theme="light"), small=True)


def write_storyboard(request: ExportRequest, file: BinaryIO, progress: Progress) -> None:
    excerpt, buffer, picture = request.excerpt, memory_file(), storyboard_cell(request)
    title = tr("Tower of Hanoi: {puzzle}", puzzle=puzzle_phrase(excerpt.puzzle))
    writer = pdf_writer(buffer, title)
    (columns, rows), (width, height) = request.grid, picture.size.toTuple()
    with QPainter(writer) as painter:
        painter.scale(writer.width() / _WIDTH, writer.width() / _WIDTH)
        font = painter.font()
        font.setPixelSize(36)
        painter.setFont(font)
        for index, cursor in enumerate(range(excerpt.first - 1, excerpt.last + 1)):
            page, place = divmod(index, columns * rows)
            if not place:
                if page:
                    writer.newPage()
                heading = QRectF(0, 0, _WIDTH, _HEADING)
                painter.setPen(QColor(LIGHT.text))
                painter.drawText(heading, Qt.AlignmentFlag.AlignLeft, title)
                painter.drawText(
                    heading, Qt.AlignmentFlag.AlignRight, f"{page + 1} / {request.pages}"
                )
            row, column = divmod(place, columns)
            cell = QRectF(column * (width + _GAP), _HEADING + row * (height + _GAP), width, height)
            picture.show(cursor).point_out_move(cursor)
            picture.paint(painter, cell.topLeft())
            painter.setPen(QPen(QColor(LIGHT.line), 2))
            painter.drawRoundedRect(cell, 12, 12)
            progress(index / (excerpt.length + 1))
    file.write(buffer.data().data())
