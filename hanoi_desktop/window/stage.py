"""The middle of the window: the board, joined to the desk, between header and transport."""

from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame

from hanoi_desktop.board.view import BoardView
from hanoi_desktop.puzzle.position import MAX_PEGS, Move
from hanoi_desktop.window.actions import Actions
from hanoi_desktop.window.desk import Desk
from hanoi_desktop.window.header import Header
from hanoi_desktop.window.notices import Notices
from hanoi_desktop.window.style import Look
from hanoi_desktop.window.transport import Transport
from hanoi_desktop.window.widgets import announce, column
from hanoi_desktop.words import tr


class Stage(QFrame):
    def __init__(self, desk: Desk, actions: Actions, look: Look) -> None:
        super().__init__()
        self.setObjectName("stage")
        self._desk, self._look = desk, look
        self.header = Header(desk)
        self.view = view = BoardView(desk.game.puzzle, look.theme)
        self.notices = Notices(desk, look)
        self.transport = Transport(desk, actions, look)
        layout = column(self.header, view, self.notices, self.transport, spacing=4)
        layout.setContentsMargins(16, 8, 16, 12)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setMinimumWidth(390)

        view.touched.connect(desk.pause)
        view.lifted.connect(self._announce_lift)
        view.move_wanted.connect(desk.move)
        for peg in range(MAX_PEGS):
            key = QShortcut(QKeySequence(str(peg + 1)), self, autoRepeat=False)
            key.activated.connect(partial(view.choose, peg))
        self.transport.entered.connect(view.setFocus)
        desk.began.connect(self._set_up)
        desk.jumped.connect(self._present)
        desk.flying.connect(self._present)
        desk.moved.connect(self._animate)
        desk.pointed.connect(view.point_out)
        look.changed.connect(self._restyle)
        view.animated = look.animated
        view.present(desk.game.position)
        self.enlarge(1)

    def enlarge(self, scale: float) -> None:
        """For a projector."""
        size, knob = round(self.window().fontInfo().pixelSize() * scale), round(7 * scale)
        sheet = f"""
            QLabel[tone='muted'], #notice QLabel, #badge, QLineEdit {{ font-size: {size}px; }}
            QSlider {{ min-height: {4 * knob}px; }}
            QSlider::handle {{ width: {2 * knob}px; margin: -{knob}px 0; border-radius: {knob}px; }}
        """
        if scale > 1 or self.styleSheet():
            self.setStyleSheet(sheet if scale > 1 else "")
        for part in (self.header, self.notices, self.transport):
            part.enlarge(scale)

    def _set_up(self) -> None:
        self.view.set_up(self._desk.game.puzzle, self._desk.game.position)

    def _present(self, move: Move | None = None, progress: float = 1.0) -> None:
        self.view.present(self._desk.game.position, move, progress)

    def _animate(self, move: Move) -> None:
        self.view.animate(self._desk.game.position, move)

    def _announce_lift(self, disk: int) -> None:
        announce(self.view, tr("Disk {disk} lifted", disk=disk))

    def _restyle(self) -> None:
        self.view.animated = self._look.animated
        if self.view.theme != self._look.theme:
            self.view.set_theme(self._look.theme)
