"""Qt's own dialogs, and the frame that ours share."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QLayout, QMessageBox, QWidget

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr
from hanoi_desktop.window.widgets.basic import breakable, column, label, set_tone


class ChoiceDialog(QDialog):
    """Shows what is wrong with the choice as it is made, and accepts only a good one."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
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
        self.setLayout(column(*content, self.message, self.buttons, spacing=12, margin=18))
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


def show_message(parent: QWidget, text: str, details: str = "") -> None:
    box = _box(parent, text, QMessageBox.StandardButton.Ok)
    box.setDetailedText(details)
    box.open()


def ask_to_confirm(parent: QWidget, question: str, then: Callable[[], object]) -> None:
    buttons = QMessageBox.StandardButton
    box = _box(parent, question, buttons.Yes | buttons.No)
    box.setDefaultButton(buttons.No)
    box.accepted.connect(then)
    box.open()


def _box(parent: QWidget, text: str, buttons: QMessageBox.StandardButton) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Warning, tr("Hanoi Desktop"), text, buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def ask_to_open(
    parent: QWidget, title: str, folder: Path, kinds: str, then: Callable[[Path], None]
) -> None:
    dialog = _file_dialog(parent, title, folder, kinds, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_for_folder(parent: QWidget, title: str, folder: Path, then: Callable[[Path], None]) -> None:
    dialog = _file_dialog(parent, title, folder, "", then)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def ask_to_save(
    parent: QWidget, title: str, path: Path, kinds: str, then: Callable[[Path], None]
) -> None:
    def chosen(typed: Path) -> None:
        # Qt adds no suffix to a name like "lesson 1.2".
        whole = (
            typed
            if typed.suffix.lower() == path.suffix
            else typed.with_name(typed.name + path.suffix)
        )
        if whole != typed and whole.exists():
            ask_to_save(parent, title, whole, kinds, then)  # so that it asks before replacing
        else:
            then(whole)

    dialog = _file_dialog(parent, title, path.parent, kinds, chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(path.suffix)
    dialog.selectFile(path.name)
    dialog.open()


def _file_dialog(
    parent: QWidget, title: str, folder: Path, kinds: str, then: Callable[[Path], None]
) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(folder), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt's own Chinese lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of type:"))
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    return dialog
