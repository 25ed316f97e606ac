"""Opening, saving and beginning a text, with the questions that those ask."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from hanoi_desktop.base.translation import tr
from hanoi_desktop.storage.drafts import Draft
from hanoi_desktop.window.code.controller import CodeController
from hanoi_desktop.window.code.starters import starters
from hanoi_desktop.window.control.services import Services
from hanoi_desktop.window.dialogs.standard import ask_to_confirm, ask_to_open, ask_to_save
from hanoi_desktop.window.widgets.controls import button
from hanoi_desktop.window.widgets.layouts import row


class FileButtons(QWidget):
    begun = Signal()  # a new program

    def __init__(self, controller: CodeController, services: Services) -> None:
        super().__init__()
        self._controller, self._documents = controller, services.documents
        self.new, self.choose = button(tr("New"), self._offer_texts), button(tr("Open…"), self.open)
        self.menu = QMenu(self)
        self.setLayout(row(self.new, self.choose, spacing=6))
        for document in (controller.program, controller.move_list):
            document.would_overwrite.connect(self._ask_to_replace)

    def open(self) -> None:
        title, kinds = tr("Open a program or a move list"), tr("All files (*)")
        ask_to_open(self, title, self._folder(), kinds, self._documents.open)

    def save(self) -> None:
        if self._controller.document.path:
            self._controller.document.save()
        else:
            self.save_as()

    def save_as(self) -> None:
        controller, document = self._controller, self._controller.document
        name = "moves.txt" if controller.shows_list else f"hanoi{controller.language.suffixes[0]}"
        path = document.path or self._folder() / name
        ask_to_save(self, tr("Save"), path, f"*{path.suffix}", document.save)

    def _folder(self) -> Path:
        path = self._controller.document.path
        return path.parent if path else self._documents.folder

    def _offer_texts(self) -> None:
        controller, menu = self._controller, self.menu
        menu.clear()
        for starter in starters():
            menu.addAction(starter.title, partial(controller.start_from, starter))
        menu.addAction(tr("An empty program"), controller.start_empty)
        for action in menu.actions():
            action.triggered.connect(self.begun)
        menu.addAction(
            tr("Paste a program's output"),
            lambda: controller.paste_list(QGuiApplication.clipboard().text()),
        )
        if earlier := controller.document.earlier():
            unsaved = menu.addMenu(tr("Unsaved texts"))
            for path, draft in earlier.items():
                unsaved.addAction(_title(path, draft), partial(controller.resume, path, draft))
        menu.popup(self.new.mapToGlobal(self.new.rect().bottomLeft()))

    def _ask_to_replace(self) -> None:
        document = self._controller.document
        if path := document.path:
            question = tr(
                "{name} was changed by another window or program. Replace it?", name=path.name
            )
            ask_to_confirm(self, question, partial(document.save, path))


def _title(path: Path, draft: Draft) -> str:
    time = QDateTime.fromSecsSinceEpoch(int(path.stat().st_mtime))
    name = Path(draft.path).name or " ".join(draft.text[:200].split())[:36]
    return f"{QLocale().toString(time, QLocale.FormatType.ShortFormat)}  {name}".replace("&", "&&")
