"""A game's review as a graph, and a series of times."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor

from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import clock_face
from hanoi_desktop.board.shapes import pen
from hanoi_desktop.diagrams.ink import Ink
from hanoi_desktop.game.analysis import Judged

_PIXELS_A_POINT = 2
_Value = TypeVar("_Value")


def plot_area(ink: Ink, rect: QRectF) -> QRectF:
    return rect.adjusted(0.8 * ink.size, 1.7 * ink.size, -0.8 * ink.size, -0.6 * ink.size)


def draw_review(ink: Ink, rect: QRectF, moves: Sequence[Judged]) -> None:
    """Moves to go as a line with a dot on each mistake, and under it the thinking time as bars."""
    theme, area = ink.theme, plot_area(ink, rect)
    ink.box(rect, theme.surface, theme.line)
    longest = max(move.thinking for move in moves) or 1
    for left, right, part in _columns(area, moves):
        height = max(1.0, 0.25 * area.height() * max(move.thinking for move in part) / longest)
        gap = 0.2 * (right - left) if right - left > 3 else 0
        bar = QRectF(left + gap, area.bottom() - height, right - left - 2 * gap, height)
        ink.painter.fillRect(bar, QColor(theme.base))
    top, thinking = rect.top() + ink.size, tr("thinking time")
    if any(move.cost is not None for move in moves):
        _draw_moves_to_go(ink, area.adjusted(0, ink.size / 2, 0, -0.3 * area.height()), moves)
        ink.write(tr("moves to go"), area.left(), top, theme.accent)
    else:
        ink.write(tr("moves to go: not proven"), area.left(), top, theme.muted)
    ink.write(thinking, area.right() - ink.width(thinking), top, theme.muted)


def _draw_moves_to_go(ink: Ink, area: QRectF, moves: Sequence[Judged]) -> None:
    """The dashes are the way with no mistake."""
    theme, painter, first = ink.theme, ink.painter, moves[0]
    ideal: list[tuple[float, int]] = []
    if first.left is not None and first.cost is not None:
        start = first.left + 1 - first.cost
        steps = min(start, len(moves))
        ideal = [(area.left() + area.width() * n / len(moves), start - n) for n in (0, steps)]
    played = ideal[:1]
    mistakes: list[tuple[float, int]] = []
    for _, right, part in _columns(area, moves):
        if (to_go := part[-1].left) is not None:
            played.append((right, to_go))
            if any(move.cost for move in part):
                mistakes.append((right, to_go))
    heights = [to_go for _, to_go in played + ideal]
    low = min(heights, default=0)
    span = max(1, max(heights, default=0) - low)

    def points(line: list[tuple[float, int]]) -> list[QPointF]:
        return [QPointF(x, area.bottom() - area.height() * ((y - low) / span)) for x, y in line]

    painter.setPen(pen(theme.good, ink.size / 10, dashed=True))
    painter.drawPolyline(points(ideal))
    painter.setPen(pen(theme.accent, ink.size / 6))
    painter.drawPolyline(points(played))
    painter.setPen(pen(theme.bad, min(0.7 * ink.size, max(3, 2 * area.width() / len(moves)))))
    painter.drawPoints(points(mistakes))


def draw_cursor(ink: Ink, rect: QRectF, share: float) -> None:
    area = plot_area(ink, rect)
    x = area.left() + share * area.width()
    ink.painter.setPen(pen(ink.theme.text, 1))
    ink.painter.drawLine(QLineF(x, area.top(), x, area.bottom()))


def draw_trend(ink: Ink, rect: QRectF, times: Sequence[float]) -> None:
    """Each game's time, oldest first, and as dashes the fastest so far."""
    theme, painter, area = ink.theme, ink.painter, plot_area(ink, rect)
    ink.box(rect, theme.surface, theme.line)
    ink.write(tr("time, game by game"), area.left(), rect.top() + ink.size, theme.muted)
    scale = f"{clock_face(min(times))} – {clock_face(max(times))}"
    ink.write(scale, area.right() - ink.width(scale), rect.top() + ink.size, theme.muted)
    low, best = min(times), times[0]
    span = (max(times) - low) or 1
    means: list[QPointF] = []
    bests: list[QPointF] = []
    for left, right, part in _columns(area, times):
        best = min(best, *part)
        for line, time in ((means, sum(part) / len(part)), (bests, best)):
            line.append(
                QPointF((left + right) / 2, area.bottom() - area.height() * (time - low) / span)
            )
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(theme.good, ink.size / 10, dashed=True))
    painter.drawPolyline(bests)
    painter.setPen(pen(theme.accent, ink.size / 7))
    painter.drawPolyline(means)


def _columns(
    area: QRectF, values: Sequence[_Value]
) -> Iterator[tuple[float, float, Sequence[_Value]]]:
    """The values in no more groups than can be told apart, each with its left and right edge."""
    count = max(1, min(len(values), int(area.width() / _PIXELS_A_POINT)))
    for index in range(count):
        left, right = (area.left() + area.width() * edge / count for edge in (index, index + 1))
        yield left, right, values[index * len(values) // count : (index + 1) * len(values) // count]
