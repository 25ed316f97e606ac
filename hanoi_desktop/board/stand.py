"""What stands still on the board: base, pegs, their names and keys, and the rule's arrows."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsItem

from hanoi_desktop.base.translation import tr
from hanoi_desktop.board.disks import DiskItem
from hanoi_desktop.board.geometry import CHIP_ROW, Geometry, is_drawn_as_arcs
from hanoi_desktop.board.shapes import centre, lettering, pen, rounded, shape, with_head
from hanoi_desktop.board.theme import ON_PEG, PEG_COLOURS, Theme
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.puzzle.rules import Rules

Items = Iterator[QGraphicsItem]


def stand_items(
    puzzle: Puzzle, theme: Theme, geometry: Geometry, *, goal: bool, keys: bool
) -> Items:
    unit, floor, rules = geometry.unit, geometry.floor, puzzle.rules
    girth = min(11 * unit, 0.4 * geometry.disk_rect(1).width())
    for peg, name in enumerate(geometry.labels):
        length = floor - geometry.peg_top + 8 * unit
        rod = QRectF(geometry.x(peg) - girth / 2, geometry.peg_top, girth, length)
        yield shape(rounded(rod, girth), fill=theme.peg)
        yield from _label(geometry, theme, peg, name, goal and puzzle.goal.tower_peg == peg, keys)
    base = QRectF(geometry.left, floor, geometry.column * rules.pegs, 11 * unit)
    yield shape(rounded(base, 6 * unit), fill=theme.base)
    if not rules.has_all_arcs:
        arrows = _arcs if is_drawn_as_arcs(rules) else _destinations
        yield from arrows(rules, theme, geometry)
    if goal and geometry.goal_area:
        yield from _goal_board(puzzle, theme, geometry.goal_area, unit, geometry.labels)


def _chip(peg: int, name: str, middle: QPointF, size: float) -> list[QGraphicsItem]:
    label = lettering(name, 0.64 * size, ON_PEG)
    box = QRectF(0, 0, max(size, label.boundingRect().width() + 0.45 * size), size)
    box.moveCenter(middle)
    centre(label, middle)
    return [shape(rounded(box, 0.23 * size), fill=PEG_COLOURS[peg]), label]


def _label(
    geometry: Geometry, theme: Theme, peg: int, name: str, is_goal: bool, keys: bool
) -> Items:
    """The key to the left of the name, and a goal's flag and word to the right, as room allows."""
    unit, x, y = geometry.unit, geometry.x(peg), geometry.floor + 27 * geometry.unit
    chip = _chip(peg, name, QPointF(x, y), 22 * unit)
    yield from chip
    half = chip[0].boundingRect().width() / 2
    room = geometry.column / 2 - half
    if keys:
        key = lettering(tr("key {number}", number=peg + 1), 12 * unit, theme.muted, bold=False)
        if key.boundingRect().width() + 6 * unit > room:
            key.setText(str(peg + 1))
        centre(key, QPointF(x - half - 3 * unit - key.boundingRect().width() / 2, y))
        yield key
    if is_goal:
        flag = QPainterPath(QPointF(0, 7 * unit))
        for right, down in ((0, -6), (8, -2.5), (0, 1)):
            flag.lineTo(right * unit, down * unit)
        if room > 22 * unit:
            flag.translate(x + half + 4 * unit, y)
        else:
            flag.translate(x, geometry.peg_top - 7 * unit)
        yield shape(flag, fill=theme.accent, outline=pen(theme.accent, 1.5 * unit))
        word = lettering(tr("goal"), 14 * unit, theme.accent)
        if (width := word.boundingRect().width()) + 16 * unit <= room:
            centre(word, QPointF(x + half + 16 * unit + width / 2, y))
            yield word


def _arcs(rules: Rules, theme: Theme, geometry: Geometry) -> Items:
    unit, longest = geometry.unit, max(abs(source - target) for source, target in rules.arcs)
    y, path = geometry.floor + 42 * unit, QPainterPath()
    for source, target in sorted(rules.arcs):
        span = abs(target - source)
        # The long arc starts nearer the peg and hangs lower, so that it passes under the others.
        inset = geometry.column * (0.22 if span == 1 else 0.05) * (1 if target > source else -1)
        start, end = geometry.x(source) + inset, geometry.x(target) - inset
        depth = 1.3 * (geometry.arc_depth - 6 * unit) * (1 if span == longest else 0.35)
        lead = (end - start) / 7
        arc = QPainterPath(QPointF(start, y))
        arc.cubicTo(start + lead, y + depth, end - lead, y + depth, end, y)
        path.addPath(with_head(arc, min(9 * unit, geometry.column / 8)))
    yield shape(path, outline=pen(theme.muted, 1.8 * unit))


def _destinations(rules: Rules, theme: Theme, geometry: Geometry) -> Items:
    """Under each peg an arrow down to the pegs that it leads to. Many arcs would cross."""
    unit, top, size = geometry.unit, geometry.floor + 41 * geometry.unit, CHIP_ROW * geometry.unit
    for peg in range(rules.pegs):
        arrow = QPainterPath(QPointF(geometry.x(peg), top))
        arrow.lineTo(geometry.x(peg), top + 11 * unit)
        yield shape(with_head(arrow, 6 * unit), outline=pen(theme.muted, 1.8 * unit))
        targets = sorted(target for source, target in rules.arcs if source == peg)
        for row, first in enumerate(range(0, len(targets), geometry.chips_a_row)):
            line = targets[first : first + geometry.chips_a_row]
            for place, target in enumerate(line):
                x = geometry.x(peg) + (place - (len(line) - 1) / 2) * size
                middle = QPointF(x, top + 13 * unit + (row + 0.5) * size)
                yield from _chip(target, geometry.labels[target], middle, 0.9 * size)


def _goal_board(
    puzzle: Puzzle, theme: Theme, area: QRectF, unit: float, labels: Sequence[str]
) -> Items:
    """A mixed goal, as a small board of its own."""
    yield shape(rounded(area, 8 * unit), fill=theme.panel, outline=pen(theme.line, 1))
    word = lettering(tr("goal"), 12 * unit, theme.accent)
    word.setPos(area.topLeft() + QPointF(7 * unit, 2 * unit))
    yield word
    inside = area.adjusted(6 * unit, 19 * unit, -6 * unit, -24 * unit)
    goal, pegs = puzzle.goal, puzzle.rules.pegs
    column = inside.width() / pegs
    pitch = min(15 * unit, inside.height() / max(map(goal.height, range(pegs))))
    for peg, name in enumerate(labels):
        x = inside.left() + (peg + 0.5) * column
        rod = QRectF(x - 1.5 * unit, inside.top(), 3 * unit, inside.height())
        yield shape(rounded(rod, unit), fill=theme.peg)
        yield from _chip(peg, name, QPointF(x, inside.bottom() + 13 * unit), 16 * unit)
        for level, disk in enumerate(goal.stack(peg)):
            look = puzzle.rules.for_goals.look(disk)
            width = column * (0.4 + 0.55 * look.size / puzzle.disks)
            item = DiskItem(look, puzzle.disks, QSizeF(width, 0.93 * pitch))
            item.setPos(x, inside.bottom() - (level + 0.535) * pitch)
            yield item
    base = QRectF(inside.left(), inside.bottom(), inside.width(), 3 * unit)
    yield shape(rounded(base, unit), fill=theme.base)
