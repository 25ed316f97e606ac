"""A board for setting up a position: any disk can be dragged to any peg."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent

from hanoi_desktop.board.canvas import BoardCanvas
from hanoi_desktop.board.theme import Theme
from hanoi_desktop.puzzle.puzzle import Puzzle


class BoardEditor(BoardCanvas):
    edited = Signal()
    shows_goal = shows_keys = False

    def __init__(self, puzzle: Puzzle, theme: Theme) -> None:
        super().__init__(puzzle, theme)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        self._held: int | None = None
        self.rebuild()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.present(self.position)
        point = event.position()
        stack = self.position.stack(self.board.geometry.peg_at(point))
        self._held = min(stack, key=lambda d: abs(self.disk_point(d).y() - point.y()), default=None)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held:
            self.carry(self._held, event.position())
            peg = self.board.geometry.peg_at(event.position())
            self.board.light_columns([peg], peg)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if disk := self._held:
            self._held = None
            self.board.light_columns(())
            peg = self.board.geometry.peg_at(event.position())
            self.settle(self.puzzle.rules.with_disk_on(self.position, disk, peg), disk)
            self.edited.emit()
