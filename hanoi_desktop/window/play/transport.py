"""The timeline slider, the playback buttons and 'go to move'."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSizePolicy, QWidget

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import duration
from hanoi_desktop.game.recording import no_such_move
from hanoi_desktop.puzzle.notation import parse_count
from hanoi_desktop.window.appearance import Appearance
from hanoi_desktop.window.control.game_controller import GameController
from hanoi_desktop.window.widgets.action_set import ActionSet
from hanoi_desktop.window.widgets.controls import action_button
from hanoi_desktop.window.widgets.labels import label
from hanoi_desktop.window.widgets.layouts import row
from hanoi_desktop.window.widgets.slider import Slider

# Sliders stop at 2^31, so a long timeline is cut into this many parts.
_NOTCHES = 10_000


class Transport(QWidget):
    entered = Signal()

    def __init__(
        self, controller: GameController, actions: ActionSet, appearance: Appearance
    ) -> None:
        super().__init__()
        self._controller, self._appearance = controller, appearance
        self.slider = Slider(0, tr("Timeline"))
        self.slider.slid.connect(self._scrub)
        self.buttons = {
            name: action_button(actions[name])
            for name in ("start", "back", "play", "forward", "end")
        }
        self.buttons["play"].setObjectName("play")
        self._play = actions["play"]
        self.time_left = label("", "muted")
        self.time_left.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.go_to = QLineEdit(placeholderText=tr("Go to move"))
        self.go_to.setAccessibleName(tr("Go to move"))
        self.go_to.setToolTip(tr("A number such as 1000, 1e18 or 2^63, then Enter"))
        self.go_to.setAcceptDrops(False)
        self.go_to.returnPressed.connect(self._go)
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(4)
        grid.setVerticalSpacing(4)
        grid.addWidget(self.slider, 0, 0, 1, 3)
        grid.addLayout(row(*self.buttons.values(), spacing=4), 1, 0)
        grid.addWidget(self.time_left, 1, 1)
        grid.addWidget(self.go_to, 1, 2)
        grid.setColumnStretch(1, 1)
        self._icon = ""
        controller.changed.connect(self._refresh)
        controller.began.connect(self.go_to.clear)
        appearance.changed.connect(self._retint)
        self._retint()

    def _retint(self) -> None:
        self._icon = ""
        self._refresh()

    def enlarge(self, scale: float) -> None:
        for made in self.buttons.values():
            made.setIconSize(QSize(22, 22) * scale)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window the time gets a line of its own."""
        digit = self.fontMetrics().horizontalAdvance("0")
        self.go_to.setMaximumWidth(14 * digit)
        beside = self.width() > 75 * digit
        self.time_left.setIndent(8 if beside else 0)
        if beside:
            self._grid.addWidget(self.time_left, 1, 1)
        else:
            self._grid.addWidget(self.time_left, 2, 0, 1, 3)

    def _refresh(self) -> None:
        controller, game = self._controller, self._controller.game
        total = self._length()
        notches = min(total, _NOTCHES)
        # The nearest notch, in integers, as a float cannot hold such numbers exactly.
        self.slider.show_value((game.cursor * notches + total // 2) // max(total, 1), notches)
        left = game.timeline.length - game.cursor
        time = duration(left / controller.options.speed)
        is_timed = left and not controller.is_hand_play and controller.playback.clock_shown is None
        self.time_left.setText(tr("{time} left at this speed", time=time) if is_timed else "")
        if (icon := "pause" if controller.playback.playing else "play") != self._icon:
            self._icon = icon
            self._play.setIcon(self._appearance.icon(icon, on_accent=True))

    def _length(self) -> int:
        game = self._controller.game
        return game.usual_length if self._controller.is_hand_play else game.timeline.length

    def _scrub(self, notch: int) -> None:
        self._controller.seek(notch * self._length() // max(self.slider.maximum(), 1))

    def _go(self) -> None:
        total = self._controller.game.timeline.length
        try:
            if not 0 <= (number := parse_count(self.go_to.text())) <= total:
                raise no_such_move(number, total)
        except HanoiError as error:
            self._controller.notifier.notify(str(error), "bad")
            return
        self._controller.seek(number)
        self.go_to.clear()
        self.entered.emit()
