"""Above the board: the move counter, the last move, and the shortest path badge."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from hanoi_desktop.game.reports import standing_phrase
from hanoi_desktop.puzzle.phrases import counter_phrase, move_phrase, puzzle_phrase
from hanoi_desktop.window.desk import Desk
from hanoi_desktop.window.widgets import announce, button, column, label, row, set_tone
from hanoi_desktop.words import tr

_TITLE_SIZE = 22
_SMALLEST_ON_ONE_LINE = 14
# Faster than this, speech could not keep up.
_SPOKEN_SPEED = 1.0


class Header(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._scale = desk, 1.0
        self.counter, self.last_move = label(), label("", "muted")
        for text in (self.counter, self.last_move):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.counter.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.counter.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.badge = button("", desk.back_to_mistake)
        self.badge.setObjectName("badge")
        policy = self.badge.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.badge.setSizePolicy(policy)
        lower = row(self.last_move, self.badge)
        lower.setStretch(0, 1)
        self.setLayout(column(self.counter, lower, spacing=0))
        self._fitted: tuple[int, int, float] | None = None
        self._two_lines = False
        self._spoken: object = None
        desk.changed.connect(self.refresh)

    def enlarge(self, scale: float) -> None:
        self._scale = scale
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        desk, game = self._desk, self._desk.game
        total, move = desk.session.total, game.last_move
        self._fit(total)
        self.counter.setText(self._counter_text(game.cursor, total))
        said = move_phrase(game.puzzle.rules, move) if move else puzzle_phrase(game.puzzle)
        self.last_move.setText(said)
        audible = not desk.playback.playing or desk.speed <= _SPOKEN_SPEED
        if audible and self._spoken and self._spoken != (game.cursor, said):
            announce(self, said)
        self._spoken = game.cursor, said

        standing = desk.standing() if desk.settings.coach and game.cursor else None
        self.badge.setVisible(standing is not None)
        self.badge.setEnabled(standing is not None and standing.lost > 0)
        if standing:
            text = standing_phrase(standing)
            if standing.lost > 0:
                roomy = self.width() > 520 * self._scale
                back = tr("back to my first mistake") if roomy else tr("go back")
                text = f"{text} · {back}"
            self.badge.setText(text)
            set_tone(
                self.badge, "bad" if standing.lost > 0 else "good" if standing.proven else "plain"
            )
        else:
            self.badge.setText("")

    def _counter_text(self, cursor: int, total: int) -> str:
        if not self._desk.game.reaches_goal:
            return tr("Move {cursor}", cursor=f"{cursor:,}")
        text = counter_phrase(cursor, total)
        return re.sub(r" (?=of)|(?<=，)", "\n", text) if self._two_lines else text

    def _fit(self, total: int) -> None:
        """One size for the whole game, so that the counter stands still while it counts."""
        if (wanted := (total, self.width(), self._scale)) == self._fitted:
            return
        self._fitted, font, largest = wanted, self.font(), round(_TITLE_SIZE * self._scale)
        font.setBold(True)
        font.setPixelSize(largest)
        for self._two_lines in (False, True):
            width = QFontMetrics(font).size(0, self._counter_text(total, total)).width()
            size = min(largest, int(0.97 * largest * self.width() / width))
            if size >= _SMALLEST_ON_ONE_LINE * self._scale:
                break
        font.setPixelSize(max(8, min(size, round(13 * self._scale)) if self._two_lines else size))
        self.counter.setFont(font)
        self.counter.setFixedHeight(round(38 * self._scale))
