"""Qt's own dialogs: messages, questions and files."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from hanoi_desktop.base.translation import tr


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
        has_suffix = typed.suffix.lower() == path.suffix
        whole = typed if has_suffix else typed.with_name(typed.name + path.suffix)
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
