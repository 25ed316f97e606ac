"""Above the board: the count of moves, the clock, and the coach's badge."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontMetrics, QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import clock_face, count_moves
from hanoi_desktop.game.reports import fewest_phrase
from hanoi_desktop.puzzle.phrases import counter_phrase, move_under, puzzle_phrase
from hanoi_desktop.window.control.game_controller import GameController
from hanoi_desktop.window.play.badge import Badge
from hanoi_desktop.window.settings import Settings
from hanoi_desktop.window.widgets.labels import announce, label

_TITLE_SIZE = 20  # as #title in the style sheet
_SMALLEST_ON_ONE_LINE = 14
_SIZE_ON_TWO_LINES = 13
# Faster than this, speech could not keep up.
_SPOKEN_SPEED = 1.0
_CLOCK_MS = 100


class Header(QWidget):
    def __init__(self, controller: GameController, settings: Settings) -> None:
        super().__init__()
        self._controller, self._scale = controller, 1.0
        self.counter, self.detail, self.clock = label(), label("", "muted"), label()
        for text in (self.counter, self.detail):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.counter.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.counter.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clock.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.badge = Badge(controller, settings)
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        grid.addWidget(self.counter, 0, 0, 1, 2)
        grid.addWidget(self.clock, 0, 2)
        grid.setColumnStretch(0, 1)
        self._place_badge()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.ticker = QTimer(self, interval=_CLOCK_MS)
        self.ticker.timeout.connect(self._show_clock)
        self._fitted: object = None
        self._two_lines = False
        self._spoken: object = None
        controller.changed.connect(self.refresh)

    def enlarge(self, scale: float) -> None:
        self._scale = scale
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_badge()
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._show_clock()

    def hideEvent(self, event: QHideEvent) -> None:
        self.ticker.stop()

    def refresh(self) -> None:
        controller, game = self._controller, self._controller.game
        move, by_hand = game.last_move, controller.is_hand_play
        said = move_under(game.puzzle.rules, move) if move else puzzle_phrase(game.puzzle)
        total = 0 if by_hand else controller.session.total
        self._fit(total)
        if by_hand:
            self.counter.setText(count_moves(game.cursor))
        else:
            self.counter.setText(self._counter_text(game.cursor, total))
        self.detail.setText(fewest_phrase(game) if by_hand else said)
        audible = not controller.playback.playing or controller.options.speed <= _SPOKEN_SPEED
        if audible and self._spoken and self._spoken != (game.cursor, said):
            announce(self, said)
        self._spoken = game.cursor, said
        self.badge.refresh()
        self._show_clock()

    def _place_badge(self) -> None:
        """In a narrow window it gets a line of its own."""
        beside, align = self.width() > 560 * self._scale, Qt.AlignmentFlag
        self._grid.addWidget(self.detail, 1, 0, 1, 1 if beside else 3)
        if beside:
            self._grid.addWidget(self.badge, 1, 1, 1, 2, align.AlignRight)
        else:
            self._grid.addWidget(self.badge, 2, 0, 1, 3, align.AlignLeft)

    def _show_clock(self) -> None:
        seconds, is_running = self._controller.clock()
        self.clock.setVisible(seconds is not None)
        if seconds is not None:
            self.clock.setText(clock_face(seconds, digits=1 if is_running else 2))
        if not (is_running and self.isVisible()):
            self.ticker.stop()
        elif not self.ticker.isActive():
            self.ticker.start()

    def _counter_text(self, cursor: int, total: int) -> str:
        if not self._controller.game.reaches_goal:
            return tr("Move {cursor}", cursor=f"{cursor:,}")
        if self._two_lines:
            return tr("Move {cursor}\nof {total}", cursor=f"{cursor:,}", total=f"{total:,}")
        return counter_phrase(cursor, total)

    def _fit(self, total: int) -> None:
        """One size for the whole game, so that the counter stands still while it counts."""
        if (wanted := (total, self.width(), self._scale)) == self._fitted:
            return
        self._fitted, font, largest = wanted, self.font(), round(_TITLE_SIZE * self._scale)
        font.setBold(True)
        font.setPixelSize(largest)

        def size_that_fits() -> int:
            width = QFontMetrics(font).size(0, self._counter_text(total, total)).width()
            return int(0.97 * largest * self.width() / width)

        self._two_lines = False  # First it is measured on one line.
        self._two_lines = size_that_fits() < _SMALLEST_ON_ONE_LINE * self._scale
        limit = round(_SIZE_ON_TWO_LINES * self._scale) if self._two_lines else largest
        _set_size(self.counter, max(8, min(size_that_fits(), limit)))
        _set_size(self.clock, largest)
        self.counter.setFixedHeight(round((38 if self._two_lines else 26) * self._scale))


def _set_size(text: QLabel, pixels: int) -> None:
    if (sheet := f"font-size: {pixels}px; font-weight: bold") != text.styleSheet():
        text.setStyleSheet(sheet)
