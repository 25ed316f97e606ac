"""The map of all positions, and a game's way across it."""

from collections.abc import Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath

from hanoi_desktop.base.translation import tr
from hanoi_desktop.board.shapes import arrowhead, pen
from hanoi_desktop.diagrams.ink import Ink
from hanoi_desktop.puzzle.plan import Plan
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.puzzle.rules import position_text
from hanoi_desktop.study.state_map import Edge, StateMap

_USUAL_SIZE = 13


def draw_graph(ink: Ink, state_map: StateMap) -> None:
    """The part that stays the same while the game goes on."""
    painter, theme, unit = ink.painter, ink.theme, ink.size / _USUAL_SIZE
    spacing = state_map.spacing
    ink.box(QRectF(0, 0, state_map.view.width, state_map.view.height), theme.surface, theme.line)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(theme.base, 1))
    painter.drawLines(_lines(state_map.edges))
    if spacing >= 14:
        heads = QPainterPath()
        for line in _lines(edge for edge in state_map.edges if edge.one_way):
            heads.addPath(arrowhead(line.p1(), line.pointAt(0.8), min(spacing / 4.5, 9 * unit)))
        painter.drawPath(heads)
        painter.setPen(pen(theme.base, min(spacing / 5, 7 * unit)))
        painter.drawPoints([QPointF(*point) for point in state_map.points.values()])
    if spacing >= 60 * unit and state_map.disks <= 6 and not state_map.hidden:
        for position, (x, y) in state_map.points.items():
            if position.tower_peg is None:
                ink.write(position_text(position), x + 6 * unit, y - 11 * unit, theme.muted)


def draw_game(
    ink: Ink, state_map: StateMap, puzzle: Puzzle, taken: Plan, ahead: Plan | None
) -> None:
    """The path so far, the way on as dashes, the two ends and the current position."""
    painter, theme, unit = ink.painter, ink.theme, ink.size / _USUAL_SIZE
    position = puzzle.start.after(taken.effect)
    width = max(2 * unit, min(state_map.spacing / 9, 4 * unit))
    if ahead:
        lines = _lines(state_map.trace(ahead, position))
        painter.setPen(pen(theme.good, width))
        painter.drawLines([QLineF(line.pointAt(0.3), line.pointAt(0.7)) for line in lines])
    painter.setPen(pen(theme.accent, width))
    painter.drawLines(_lines(state_map.trace(taken, position, backwards=True)))
    for end, text in ((puzzle.start, tr("start")), (puzzle.goal, tr("goal"))):
        if point := state_map.point(end):
            x, y = point
            square = QRectF(x - 5 * unit, y - 5 * unit, 10 * unit, 10 * unit)
            ink.box(square, theme.surface, theme.text, radius=0)
            left = max(2, min(x - ink.width(text) / 2, state_map.view.width - ink.width(text) - 2))
            ink.write(text, left, y + (-17 if y < state_map.view.height / 2 else 17) * unit)
    if point := state_map.point(position):
        painter.setPen(pen(theme.surface, 2 * unit))
        painter.setBrush(QColor(theme.accent))
        painter.drawEllipse(QPointF(*point), 7 * unit, 7 * unit)


def _lines(edges: Iterable[Edge]) -> list[QLineF]:
    return [QLineF(*edge.start, *edge.end) for edge in edges]
