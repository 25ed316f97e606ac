"""One picture that shows what a drawn export will look like."""

from PySide6.QtGui import QImage

from hanoi_desktop.export.picture import Picture
from hanoi_desktop.export.request import ExportRequest
from hanoi_desktop.export.storyboard import storyboard_cell

_SIZE = (960, 540)


def last_position(request: ExportRequest) -> QImage:
    return Picture(request._replace(size=_SIZE)).show(request.excerpt.last).image()


def middle_move(request: ExportRequest) -> QImage:
    middle = (request.excerpt.first + request.excerpt.last) // 2
    return Picture(request._replace(size=_SIZE)).show(middle, 0.5).image()


def first_cell(request: ExportRequest) -> QImage:
    cursor = min(request.excerpt.first, request.excerpt.last)
    picture = storyboard_cell(request).show(cursor)
    picture.point_out_move(cursor)
    return picture.image()
