"""The questions that the File menu asks. Dialogs are imported late, for a quick start."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

from hanoi_desktop.base.translation import tr
from hanoi_desktop.export.request import ExportRequest
from hanoi_desktop.game.attempt import NoRecord
from hanoi_desktop.game.recording import Excerpt
from hanoi_desktop.storage.recording_file import SUFFIX
from hanoi_desktop.window.control.services import Services
from hanoi_desktop.window.dialogs.standard import (
    ask_to_confirm,
    ask_to_open,
    ask_to_save,
    show_message,
)

_UNSAVED_LISTED = 12


class FileCommands(QObject):
    def __init__(self, window: QWidget, services: Services) -> None:
        super().__init__(window)
        self._window, self._services, self._documents = window, services, services.documents
        self._recordings = tr("Hanoi recordings (*.hanoi)")
        services.documents.changed_elsewhere.connect(self._ask_to_replace)

    def open(self) -> None:
        documents = self._documents
        kinds = f"{tr('Recordings and sets (*.hanoi *.puzzles)')};;{tr('All files (*)')}"
        ask_to_open(self._window, tr("Open"), documents.folder, kinds, documents.open)

    def save(self) -> None:
        if self._documents.path:
            self._documents.save()
        else:
            self.save_as()

    def save_as(self) -> None:
        path = self._documents.suggested_path(SUFFIX.removeprefix("."))
        ask_to_save(self._window, tr("Save the game"), path, self._recordings, self._documents.save)

    def export(self) -> None:
        self._services.controller.with_moves(self._open_export_dialog)

    def list_recent(self, menu: QMenu) -> None:
        paths = map(Path, self._services.settings.recent)
        self._list(menu, {path: path.name for path in paths})

    def list_unsaved(self, menu: QMenu) -> None:
        from hanoi_desktop.window.dialogs.unsaved import UnsavedDialog, unsaved_title

        services = self._services
        games = services.autosaver.earlier_games()[:_UNSAVED_LISTED]
        self._list(menu, {path: unsaved_title(path) for path in games})
        if games:
            menu.addSeparator()
            menu.addAction(
                tr("&Show all, or delete…"), lambda: UnsavedDialog(self._window, services).open()
            )

    def _list(self, menu: QMenu, titles: Mapping[Path, str]) -> None:
        for path, title in titles.items():
            menu.addAction(title.replace("&", "&&"), partial(self._documents.open, path))
        if not titles:
            menu.addAction(tr("None")).setEnabled(False)

    def _ask_to_replace(self, path: Path) -> None:
        question = tr(
            "{name} was changed by another window or program. Replace it?", name=path.name
        )
        if path == self._documents.path:
            ask_to_confirm(self._window, question, partial(self._documents.save, path))
        else:  # Another game is on show by now.
            unsaved = tr(
                "{name} was changed by another window or program, and was not saved.",
                name=path.name,
            )
            show_message(self._window, unsaved)

    def _open_export_dialog(self, excerpt: Excerpt) -> None:
        from hanoi_desktop.window.dialogs.export import ExportDialog

        services, controller = self._services, self._services.controller
        dialog = ExportDialog(
            self._window,
            excerpt,
            controller.game.cursor,
            services.settings,
            services.appearance.theme_name,
        )
        dialog.showed_solution.connect(partial(controller.stop_counting, NoRecord.SOLUTION_SEEN))
        dialog.chosen.connect(self._choose_export_path)
        dialog.review()
        dialog.open()

    def _choose_export_path(self, request: ExportRequest) -> None:
        path, kind = self._documents.suggested_path(request.format), f"*.{request.format}"
        export = partial(self._services.exporter.export, request)
        ask_to_save(self._window, tr("Export"), path, kind, export)
