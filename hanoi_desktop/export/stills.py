"""One position as PNG or SVG."""

import re
from typing import BinaryIO

from PySide6.QtCore import QRect
from PySide6.QtGui import QImageWriter, QPainter
from PySide6.QtSvg import QSvgGenerator

from hanoi_desktop.base.progress import Progress
from hanoi_desktop.export.devices import memory_file
from hanoi_desktop.export.picture import Picture
from hanoi_desktop.export.request import ExportRequest
from hanoi_desktop.puzzle.phrases import puzzle_phrase


def png(request: ExportRequest, file: BinaryIO, progress: Progress) -> None:
    buffer = memory_file()
    QImageWriter(buffer, b"png").write(Picture(request).show(request.excerpt.last).image())
    file.write(buffer.data().data())


def svg(request: ExportRequest, file: BinaryIO, progress: Progress) -> None:
    buffer, picture = memory_file(), Picture(request).show(request.excerpt.last)
    generator = QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setSize(picture.size)
    generator.setViewBox(QRect(0, 0, *request.size))
    generator.setTitle(puzzle_phrase(request.excerpt.puzzle))
    generator.setDescription("")
    with QPainter(generator) as painter:
        picture.paint(painter)
    # Qt names only this machine's font, and a browser without it would fall back to a serif.
    file.write(re.sub(rb'(font-family="[^"]*)', rb"\1, sans-serif", buffer.data().data()))
