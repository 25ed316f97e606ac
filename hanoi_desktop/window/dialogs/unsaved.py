"""All hand-played games that were never saved, to open or to delete."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QAbstractListModel, QModelIndex, QSize, Qt
from PySide6.QtCore import QPersistentModelIndex as Persistent
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialogButtonBox, QListView, QWidget

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.progress import Progress
from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import count_moves
from hanoi_desktop.puzzle.phrases import puzzle_phrase
from hanoi_desktop.storage.recording_file import summarise
from hanoi_desktop.window.control.services import Services
from hanoi_desktop.window.dialogs.base import Dialog
from hanoi_desktop.window.dialogs.standard import ask_to_confirm
from hanoi_desktop.window.widgets.labels import short_date
from hanoi_desktop.window.workers.jobs import Queue


def unsaved_title(path: Path) -> str:
    try:
        date = short_date(path.stat().st_mtime)
        puzzle, hand_moves = summarise(path)
    except (OSError, HanoiError):
        return path.name
    moves = tr("{moves} by hand", moves=count_moves(hand_moves))
    return f"{date} – {puzzle_phrase(puzzle)} – {moves}"


class _Games(QAbstractListModel):
    """A file is read only when its row comes into sight."""

    def __init__(self, parent: QWidget, paths: list[Path]) -> None:
        super().__init__(parent)
        self.paths = paths
        self._titles: dict[Path, str] = {}

    def rowCount(self, parent: QModelIndex | Persistent | None = None) -> int:
        return len(self.paths)

    def data(self, index: QModelIndex | Persistent, role: int = 0) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if (path := self.paths[index.row()]) not in self._titles:
            self._titles[path] = unsaved_title(path)
        return self._titles[path]


class UnsavedDialog(Dialog):
    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent, tr("Unsaved games"))
        self._services = services
        self.games = QListView(uniformItemSizes=True)
        self.games.setAccessibleName(self.windowTitle())
        self.games.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.games.doubleClicked.connect(self.accept)
        kinds, roles = QDialogButtonBox.StandardButton, QDialogButtonBox.ButtonRole
        buttons = QDialogButtonBox(kinds.Open | kinds.Close)
        self._open = buttons.button(kinds.Open)
        self.delete = buttons.addButton(tr("Delete…"), roles.ResetRole)
        self.delete.clicked.connect(self._ask_to_delete)
        QShortcut(QKeySequence.StandardKey.Delete, self).activated.connect(self.delete.click)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(self._open_game)
        self.lay_out(self.games, buttons)
        self._open.setDefault(True)
        self.resize_within_screen(QSize(600, 420))
        self._show(services.autosaver.earlier_games())

    def _show(self, paths: list[Path]) -> None:
        self._model = _Games(self, paths)
        self.games.setModel(self._model)
        self.games.selectionModel().selectionChanged.connect(self._enable_buttons)
        self.games.setCurrentIndex(self._model.index(0))
        self._enable_buttons()

    def _chosen(self) -> list[Path]:
        return [self._model.paths[index.row()] for index in self.games.selectedIndexes()]

    def _enable_buttons(self) -> None:
        self._open.setEnabled(len(self._chosen()) == 1)
        self.delete.setEnabled(bool(self._chosen()))

    def _open_game(self) -> None:
        self._services.documents.open(self._chosen()[0])

    def _ask_to_delete(self) -> None:
        paths = self._chosen()
        if len(paths) == 1:
            question = tr("Delete this game for good?")
        else:
            question = tr("Delete these {count} games for good?", count=len(paths))
        ask_to_confirm(self, question, partial(self._delete, paths))

    def _delete(self, paths: list[Path]) -> None:
        autosave = self._services.autosaver.autosave

        def work(_: Progress) -> None:
            for path in paths:
                autosave.delete(path)

        self._services.jobs.start(Queue.FILES, "", work, lambda _: None, cancellable=False)
        self._show([path for path in self._model.paths if path not in paths])
