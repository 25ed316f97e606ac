"""The stack method: its three stacks, the last action, and the four actions as they are tried."""

from PySide6.QtCore import QRectF

from hanoi_desktop.base.translation import tr
from hanoi_desktop.diagrams.ink import Ink
from hanoi_desktop.puzzle.phrases import PEG_MARKS
from hanoi_desktop.solvers.stack_method import ACTIONS, Outcome
from hanoi_desktop.study.captions import action_phrase, outcome_phrases
from hanoi_desktop.study.run import Moment

_LINE, _ROW = 1.75, 2.1
ACTIONS_HEIGHT = 4 * _LINE + 4 * _ROW + 0.3


def draw_actions(ink: Ink, rect: QRectF, moment: Moment, *, is_open: bool = False) -> None:
    """With `is_open`, the outcome of the action that is being tried is left to the student."""
    trials, theme, phrases = moment.trials, ink.theme, outcome_phrases()
    assert trials
    widest = max(ink.width(action_phrase(action)) for action in ACTIONS)
    needed = widest + max(ink.width(f"✗ {text}") for text in phrases.values()) + 1.8 * ink.size
    scale = min(1, rect.width() / needed, rect.height() / ink.size / ACTIONS_HEIGHT)
    ink, widest = ink.resized(int(ink.size * scale)), widest * scale
    left, y = rect.left() + 0.5 * ink.size, rect.top() + _LINE * ink.size / 2

    start = left + max(map(ink.width, PEG_MARKS[:3])) + 0.6 * ink.size
    for peg in range(3):
        ink.write(PEG_MARKS[peg], left, y)
        ink.write(
            _stack(ink, moment.position.stack(peg), rect.right() - start), start, y, style="code"
        )
        y += _LINE * ink.size
    ink.write(tr("Last action: {action}", action=action_phrase(trials.last)), left, y, theme.muted)
    y += (_LINE / 2 + 0.3) * ink.size

    current = (moment.move.source, moment.move.target) if moment.move else None
    for action in ACTIONS:
        box = QRectF(rect.left(), y, rect.width(), (_ROW - 0.2) * ink.size)
        outcome = trials.outcomes.get(action)
        if is_open and action == current:
            fill, text, colour = theme.accent_wash, "?", theme.accent
        elif outcome is Outcome.CHOSEN:
            fill, text, colour = theme.good_wash, f"✓ {phrases[outcome]}", theme.good
        else:
            fill = theme.surface
            text = f"✗ {phrases[outcome]}" if outcome else ""
            colour = theme.bad
        ink.box(box, fill, theme.accent if action == current else theme.line)
        ink.write(action_phrase(action), left, box.center().y())
        ink.write(text, left + widest + 0.7 * ink.size, box.center().y(), colour)
        y += _ROW * ink.size


def _stack(ink: Ink, disks: list[int], room: float) -> str:
    """As a Python list, with its bottom left out if there is no room."""
    letters, text = int(room / ink.width("0", "code")), str(disks)
    return text if len(text) <= letters else "[…," + text[3 - letters :].partition(",")[2]
