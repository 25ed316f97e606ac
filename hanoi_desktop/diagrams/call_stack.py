"""The call stack: a row for each frame, with its arguments under their names."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from PySide6.QtCore import QRectF

from hanoi_desktop.base.translation import tr
from hanoi_desktop.diagrams.ink import Ink
from hanoi_desktop.puzzle.phrases import PEG_MARKS
from hanoi_desktop.study.captions import frame_status
from hanoi_desktop.study.run import Moment

_ROW, _LOW_ROW, _GAP, _HEADING = 2.5, 1.9, 0.55, 1.4
_SMALLEST = 0.72


def draw_call_stack(ink: Ink, rect: QRectF, moment: Moment, selected: int) -> dict[int, QRectF]:
    """Returns the row of each frame in sight, by its depth. The selected one always is."""
    frames, theme = moment.frames, ink.theme
    rows: dict[int, QRectF] = {}

    def headings(depths: Sequence[int]) -> int:
        codes = (frames[depth].call.code for depth in depths)
        return sum(bool(code.parameters) for code, _ in groupby(codes))

    def fitting(row: float) -> Sequence[int]:
        room = rect.height() / ink.size
        for count in range(int(room / row), 0, -1):
            shown = _in_sight(len(frames), selected, count)
            if min(count, len(frames)) * row + _HEADING * headings(shown) <= room:
                return shown
        return [selected]

    # The tallest stack of the run decides, so that the rows keep their height as it grows.
    tallest = frames[0].call.height * _ROW + _HEADING * max(1, headings(range(len(frames))))
    row = _ROW if tallest * ink.size <= rect.height() else _LOW_ROW
    y, shown = rect.top(), fitting(row)
    for code, group in groupby(shown, lambda depth: frames[depth].call.code):
        depths = [*group]
        fitted, columns = _columns(ink, rect, moment, depths)
        small = fitted.resized(0.9 * fitted.size)
        cells = [(x, end - x - _GAP * fitted.size + 1) for x, end in pairwise(columns)]
        for name, (x, width) in zip(code.parameters, cells[1:], strict=True):
            small.write(small.elided(name, width), x, y + 0.6 * ink.size, theme.muted)
        if code.parameters:
            y += _HEADING * ink.size
        for depth in depths:
            if hidden := depth - max(rows, default=-1) - 1:
                y = _draw_gap(ink, rect, y, row, hidden)
            call = frames[depth].call
            box = QRectF(rect.left(), y, rect.width(), (row - 0.2) * ink.size)
            if depth == selected:
                ink.box(box, theme.accent_wash, theme.accent)
            else:
                ink.box(box, theme.surface, theme.line)
            middle = box.center().y()
            fitted.write(fitted.elided(code.name, cells[0][1]), columns[0], middle)
            for argument, (x, width) in zip(call.arguments, cells[1:], strict=True):
                fitted.write(fitted.elided(argument, width, "bold"), x, middle, style="bold")
            status = frame_status(moment, depth)
            if columns[-1] + small.width(status) > rect.right() - 0.3 * ink.size:
                status = _short_status(frames[depth].line)
            small.write(status, columns[-1], middle, theme.muted)
            rows[depth], y = box, y + row * ink.size
    if hidden := len(frames) - 1 - max(rows):
        _draw_gap(ink, rect, y, row, hidden)
    return rows


def _in_sight(count: int, selected: int, rows: int) -> Sequence[int]:
    """The outermost frame, and as many as fit down to the selected one and past it."""
    if count <= rows:
        return range(count)
    if rows < 5:
        return range(max(0, selected - max(rows - 2, 0)), selected + 1)
    if selected < rows - 2:
        return range(rows - 1)
    if selected >= count - (rows - 2):
        return [0, *range(count - (rows - 2), count)]
    return [0, *range(selected - (rows - 4), selected + 1)]


def _columns(ink: Ink, rect: QRectF, moment: Moment, depths: list[int]) -> tuple[Ink, list[float]]:
    """An ink at which the rows fit, and where the name, each argument and the status begin."""
    calls = [moment.frames[depth].call for depth in depths]
    code, widest_peg = calls[0].code, max(PEG_MARKS[: len(ink.labels)], key=ink.width)

    def widths(ink: Ink) -> Iterator[float]:
        yield ink.width(code.name)
        for place, name in enumerate(code.parameters):
            texts = [widest_peg if place else "00", *(call.arguments[place] for call in calls)]
            yield max(0.9 * ink.width(name), *(ink.width(text, "bold") for text in texts))

    def beside(ink: Ink) -> float:
        return ink.width(_short_status(10)) + _GAP * ink.size * (len(code.parameters) + 2)

    fit = rect.width() / (sum(widths(ink)) + beside(ink))
    ink = ink.resized(int(ink.size * max(_SMALLEST, min(1, fit))))
    # If that is not enough, the widest columns give way.
    wanted, room, widest = [*widths(ink)], rect.width() - beside(ink), rect.width()
    while widest > ink.size and sum(min(width, widest) for width in wanted) > room:
        widest = 0.9 * min(widest, max(wanted))
    columns = [rect.left() + _GAP * ink.size]
    for width in wanted:
        columns.append(columns[-1] + min(width, widest) + _GAP * ink.size)
    return ink, columns


def _short_status(line: int) -> str:
    return tr("line {line}", line=line)


def _draw_gap(ink: Ink, rect: QRectF, y: float, row: float, hidden: int) -> float:
    text = tr("⋮  {count} more", count=hidden)
    ink.write(text, rect.left() + ink.size, y + (row / 2 - 0.1) * ink.size, ink.theme.muted)
    return y + row * ink.size
