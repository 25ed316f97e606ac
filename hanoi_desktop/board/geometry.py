"""Where everything stands on a board of a given size."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPainterPath

from hanoi_desktop.puzzle.position import Move, Position
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.puzzle.rules import Rules

_EASING = QEasingCurve(QEasingCurve.Type.InOutSine)
CHIP_ROW = 19


def is_drawn_as_arcs(rules: Rules) -> bool:
    """Arcs are clear on three pegs, and between neighbours with at most one long way back."""
    return rules.pegs == 3 or sum(abs(source - target) > 1 for source, target in rules.arcs) <= 1


class Geometry:
    def __init__(
        self,
        puzzle: Puzzle,
        area: QRectF,
        least_unit: float = 0.85,
        *,
        shows_goal: bool = True,
        labels: Sequence[str] = (),
    ) -> None:
        rules, disks = puzzle.rules, puzzle.start.disks
        self._rules, self._sizes = rules, puzzle.disks
        self.pegs, self.area, self.labels = rules.pegs, area, labels or rules.labels
        # Lines and lettering grow with the board, which makes it fit for a projector.
        self.unit = unit = max(least_unit, min(area.width() / 740, area.height() / 440))
        width = min(area.width() - 8 * unit, area.height() * (0.6 + 0.55 * rules.pegs))
        self.column = width / rules.pegs
        self.left = area.center().x() - width / 2

        self.chips_a_row = max(1, int(self.column / (CHIP_ROW * unit)))
        self.arc_depth = unit * self._arrow_room(rules)
        self.goal_area: QRectF | None = None
        if shows_goal and puzzle.goal.tower_peg is None:
            self.goal_area = self._corner_for(puzzle.goal)
            area = area.adjusted(0, self.goal_area.height(), 0, 0)
        below = 44 * unit + self.arc_depth
        room = area.height() - below
        # The pitch is from one disk's centre to the next one's.
        in_proportion = max(0.27 * self.column, min(0.5 * self.column, 34 * unit))
        pitch = max(0.5, min(54 * unit, in_proportion, (room - 34 * unit) / (disks + 2)))
        if pitch > 8:
            pitch = int(pitch)  # Whole pixels keep the edges crisp.
        gap = round(pitch / 14) if pitch > 8 else pitch / 9
        self.pitch, self.thickness = pitch, pitch - gap

        tower = self.pitch * (disks + 0.5) + 4 * unit
        peg_height = max(
            tower, min(0.62 * room, max(1.1 * self.column, 260 * unit), tower + 4 * self.pitch)
        )
        headroom = min(room - peg_height, 1.5 * self.pitch + 70 * unit)
        self.top = area.top() + (room - peg_height - headroom) / 2
        self.floor = round(self.top + headroom + peg_height)
        self.peg_top = self.floor - peg_height
        self.bottom = self.floor + below

    def _corner_for(self, goal: Position) -> QRectF:
        """For a small picture of a mixed goal. The more disks, the more it leaves to the board."""
        area, tallest = self.area, max(map(goal.height, range(self.pegs)))
        width = min(62 * self.unit, self.column) * self.pegs
        pitch = min(15 * self.unit, 0.4 * area.height() / (goal.disks + 4))
        height = min(45 * self.unit + pitch * tallest, 0.36 * area.height())
        return QRectF(area.right() - width - 1, area.top() + 1, width, height)

    def _arrow_room(self, rules: Rules) -> float:
        if rules.has_all_arcs:
            return 0
        if is_drawn_as_arcs(rules):
            return 24 if all(abs(source - target) == 1 for source, target in rules.arcs) else 42
        most = max(Counter(source for source, _ in rules.arcs).values())
        return 12 + CHIP_ROW * ceil(most / self.chips_a_row)

    def x(self, peg: int) -> float:
        return self.left + (peg + 0.5) * self.column

    def peg_at(self, point: QPointF) -> int:
        """A peg's whole column belongs to it."""
        return max(0, min(int((point.x() - self.left) // self.column), self.pegs - 1))

    def column_rect(self, peg: int) -> QRectF:
        height = self.floor + 42 * self.unit - self.top
        return QRectF(self.left + peg * self.column, self.top, self.column, height)

    def disk_rect(self, disk: int) -> QRectF:
        """Around the disk's centre."""
        widest = 0.92 * self.column
        narrowest = widest * max(0.16, 0.5 - 0.025 * self._sizes)
        share = (self._rules.look(disk).size - 1) / (self._sizes - 1) if self._sizes > 1 else 0.4
        width = narrowest + (widest - narrowest) * share
        return QRectF(-width / 2, -self.thickness / 2, width, self.thickness)

    def slot(self, peg: int, level: int) -> QPointF:
        return QPointF(self.x(peg), self.floor - level * self.pitch - self.thickness / 2)

    def resting(self, position: Position, disk: int) -> QPointF:
        return self.slot(position.peg_of(disk), position.level(disk))

    def hover(self, peg: int) -> QPointF:
        return QPointF(self.x(peg), self.peg_top - self.thickness / 2 - 5 * self.unit)

    def arch(self, start: QPointF, peg: int, height: float = 1) -> QPainterPath:
        """Through the air to just above a peg."""
        end = self.hover(peg)
        rise = min(
            end.y() - self.top - self.thickness / 2 - 6 * self.unit, 0.3 * abs(end.x() - start.x())
        )
        crest = end.y() - 1.3 * height * max(rise, 0)
        path = QPainterPath(start)
        path.cubicTo(QPointF(start.x(), min(crest, start.y())), QPointF(end.x(), crest), end)
        return path

    def flight(self, position: Position, move: Move) -> QPainterPath:
        """Up, across and down, for the move that led to the position."""
        path = QPainterPath(self.slot(move.source, position.height(move.source)))
        path.connectPath(self.arch(self.hover(move.source), move.target))
        path.lineTo(self.resting(position, move.disk))
        return path

    def landing(self, start: QPointF, position: Position, disk: int) -> QPainterPath:
        """From wherever a disk is held to its place."""
        peg = position.peg_of(disk)
        path = QPainterPath(start) if self.peg_at(start) == peg else self.arch(start, peg)
        path.lineTo(self.resting(position, disk))
        return path


def along(path: QPainterPath, progress: float) -> QPointF:
    return path.pointAtPercent(_EASING.valueForProgress(progress))
