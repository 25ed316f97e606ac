"""What our own dialogs share."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QWidget

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.window.widgets.labels import breakable, label, set_tone
from hanoi_desktop.window.widgets.layouts import column

_WINDOW_FRAME = QSize(8, 40)


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def lay_out(self, *content: QWidget | QLayout) -> None:
        self.setLayout(column(*content, spacing=12, margin=18))

    def resize_within_screen(self, size: QSize) -> None:
        self.resize(size.boundedTo(self.screen().availableSize() - _WINDOW_FRAME))


class ChoiceDialog(Dialog):
    """Shows what is wrong with the choice as it is made, and accepts only a good one."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title)
        self.message = label(wrap=True)
        self.message.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        kinds = QDialogButtonBox.StandardButton
        self.buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        self.ok = self.buttons.button(kinds.Ok)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.accepted.connect(self._deliver)

    def choice(self) -> tuple[object, str]:
        """The choice and a word about it. Raises HanoiError if it is not a good one."""
        raise NotImplementedError

    def lay_out(self, *content: QWidget | QLayout) -> None:
        super().lay_out(*content, self.message, self.buttons)
        self.review()

    def review(self) -> None:
        try:
            text, good = self.choice()[1], True
        except HanoiError as error:
            text, good = str(error), False
        self.message.setText(breakable(text))
        set_tone(self.message, "muted" if good else "bad")
        self.ok.setEnabled(good)

    def _deliver(self) -> None:
        self.chosen.emit(self.choice()[0])
