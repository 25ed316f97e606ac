"""Sharing Space and the arrow keys between the transport and a control that has the focus."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QGraphicsView,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

_PRESSING = {Qt.Key.Key_Space}
_STEERING = {Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End}


class KeySharing(QObject):
    """A click leaves the focus on the board, so the shortcuts keep working for a mouse user.
    A control that is reached with Tab gets the keys that it needs."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        # Filtering only the focused widget keeps Python out of every other event.
        if old:
            old.removeEventFilter(self)
        if new and new.window() is self._window and not isinstance(new, QGraphicsView):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            keys = _PRESSING if isinstance(watched, QAbstractButton) else _STEERING
            if event.key() in (keys | _PRESSING if isinstance(watched, QComboBox) else keys):
                event.accept()
                return True
        return False


def focus_by_tab_only(root: QWidget) -> None:
    for widget in root.findChildren(QWidget):
        typed_in = isinstance(widget, QLineEdit | QPlainTextEdit | QGraphicsView)
        if (
            widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            and not typed_in
            and widget.window() is root.window()
        ):
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
