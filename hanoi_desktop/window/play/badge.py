from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from hanoi_desktop.base.translation import tr
from hanoi_desktop.game.reports import standing_phrase, wrong_peg_phrase
from hanoi_desktop.window.control.game_controller import GameController
from hanoi_desktop.window.settings import Settings
from hanoi_desktop.window.widgets.labels import set_tone

_SHORT_TEXT = 16  # letters, after which a long link still fits


class Badge(QPushButton):
    """How the game stands, if the coach is on. A click goes back to a mistake or the main line."""

    def __init__(self, controller: GameController, settings: Settings) -> None:
        super().__init__()
        self._controller, self._settings = controller, settings
        self.setObjectName("badge")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self.clicked.connect(self._press)

    def refresh(self) -> None:
        text, tone = self._wording()
        self.setText(text)
        self.setVisible(bool(text))
        self.setEnabled(tone in ("warn", "link"))
        set_tone(self, tone)

    def _wording(self) -> tuple[str, str]:
        controller, game = self._controller, self._controller.game
        if controller.session.is_on_side_line:
            return tr("← Back to my game"), "link"
        standing = controller.standing() if self._settings.coach and game.cursor else None
        if not standing:
            return "", "plain"
        text = standing_phrase(standing)
        if standing.lost is None:
            return text, "plain"
        if standing.lost == 0:
            return text, "good"
        if controller.is_hand_play and (astray := wrong_peg_phrase(game)):
            return f"{astray} · " + tr("go back"), "link"
        if game.solver.knows(game.puzzle.start):
            is_short = len(text) < _SHORT_TEXT
            text += " · " + (tr("back to my first mistake") if is_short else tr("go back"))
        return text, "warn"

    def _press(self) -> None:
        if self._controller.session.is_on_side_line:
            self._controller.undo()
        else:
            self._controller.back_to_mistake()
