"""The call tree as a timeline: steps run from left to right, and each call lies under its caller.

It is zoomed to one frame of the stack, whose call then takes the whole width.
"""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF

from hanoi_desktop.board.shapes import pen
from hanoi_desktop.diagrams.ink import Ink
from hanoi_desktop.puzzle.phrases import with_labels
from hanoi_desktop.study.call_run import Invocation
from hanoi_desktop.study.run import Moment

ROW = 2.0
_NARROWEST = 2.5


class Bar(NamedTuple):
    rect: QRectF
    first_step: int
    call: Invocation


def rows_within(height: float, size: float) -> int:
    return max(1, int(height / (ROW * size) + 0.01))  # A hundredth more, against rounding errors.


def following_depth(moment: Moment, selected: int, rows: int) -> int:
    """The widest zoom that shows the selected call, and holds still while its base cases run."""
    frames = moment.frames[: selected + 1]
    fits_whole = sum(frame.call.height > rows for frame in frames)
    shows_two_callers, shows_the_current = len(frames) - 3, len(frames) - rows
    return max(0, shows_the_current, min(fits_whole, shows_two_callers))


def draw_call_tree(
    ink: Ink, rect: QRectF, moment: Moment, selected: int, zoom: int | None, *, ahead: bool = True
) -> list[Bar]:
    """`zoom` is a depth, or None to follow. Without `ahead`, calls still to come have no names."""
    theme, rows, bars = ink.theme, rows_within(rect.height(), ink.size), []
    if zoom is None:
        top = following_depth(moment, selected, rows)
    else:
        top = min(zoom, len(moment.frames) - 1)
    root, chosen = moment.frames[top], moment.frames[selected]

    def x(step: int) -> float:
        return rect.left() + rect.width() * ((step - root.first_step) / root.call.steps)

    def draw(call: Invocation, first: int, row: int) -> None:
        left, right = x(first), x(first + call.steps)
        if right - left < _NARROWEST:
            return
        box = QRectF(left, rect.top() + row * ROW * ink.size, right - left, (ROW - 0.2) * ink.size)
        bars.append(Bar(box, first, call))
        if first == chosen.first_step:
            fill, border, text = theme.accent, theme.accent, theme.on_accent
        elif first + call.steps <= moment.step:
            fill, border, text = theme.good_wash, theme.line, theme.text
        elif first <= moment.step:
            fill, border, text = theme.accent_wash, theme.accent, theme.text
        else:
            fill, border, text = theme.panel, theme.line, theme.muted
        ink.box(box, fill, border, radius=0.3)
        if box.left() <= now <= box.right():  # Only its ends show, to leave the name readable.
            ink.painter.setPen(pen(text, ink.size / 7))
            for y, length in ((box.top(), 0.15 * ink.size), (box.bottom(), -0.15 * ink.size)):
                ink.painter.drawLine(QLineF(now, y, now, y + length))
        if ahead or first <= moment.step:
            _name(ink, box, call, text)
        if row + 1 < rows:
            for offset, inner in call.calls(shortest):
                draw(inner, first + offset, row + 1)

    shortest = max(1, int(root.call.steps * _NARROWEST / max(rect.width(), 1)))
    now = (x(moment.step) + x(moment.step + 1)) / 2
    ink.painter.setPen(pen(theme.text, ink.size / 7))
    bottom = rect.top() + min(rows, root.call.height) * ROW * ink.size
    ink.painter.drawLine(QLineF(now, rect.top() + 1, now, bottom - 1))
    draw(root.call, root.first_step, 0)
    return bars


def _name(ink: Ink, box: QRectF, call: Invocation, colour: str) -> None:
    """The longest name that fits."""
    if box.width() < 0.8 * ink.size:
        return
    for text in (with_labels(name, ink.labels) for name in call.names()):
        if (width := ink.width(text)) <= box.width() - (0.6 if len(text) > 2 else 0.2) * ink.size:
            ink.write(text, box.center().x() - width / 2, box.center().y(), colour)
            return
