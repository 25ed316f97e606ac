from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from hanoi_desktop.window.control.services import Services
from hanoi_desktop.window.control.stepper import Stepper


class Tab(QWidget):
    """It follows the game while it is visible, and costs nothing while it is not."""

    marked = Signal(object)  # Marks for the board
    stepper: Stepper | None = None

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.controller = services.controller
        self.controller.changed.connect(self.refresh_if_visible)

    def refresh(self) -> None:
        """Show the game as it now is."""

    def uncover(self) -> bool:
        """Show the run that it hides from a player. False if there is none."""
        return False

    def refresh_if_visible(self) -> None:
        if self.isVisible():
            self.refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            QTimer.singleShot(0, self, self.refresh_if_visible)  # Once its children have it too.

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
