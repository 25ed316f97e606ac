"""What each action does, and when it is available. Dialogs are imported late, for a quick start."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QObject, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from hanoi_desktop.errors import HanoiError
from hanoi_desktop.export.order import Order
from hanoi_desktop.files.recording_file import SUFFIX, peek
from hanoi_desktop.puzzle.phrases import puzzle_phrase
from hanoi_desktop.window.actions import Actions
from hanoi_desktop.window.desk import Desk
from hanoi_desktop.window.dialogs.standard import (
    ask_to_confirm,
    ask_to_open,
    ask_to_save,
    show_message,
)
from hanoi_desktop.window.documents import Documents
from hanoi_desktop.window.style import Look
from hanoi_desktop.words import count_moves, tr

_UNSAVED_LISTED = 12


class Commands(QObject):
    language_chosen = Signal(str)

    def __init__(
        self, window: QWidget, actions: Actions, desk: Desk, documents: Documents, look: Look
    ) -> None:
        super().__init__(window)
        self._window, self._actions, self._desk = window, actions, desk
        self._documents, self._look = documents, look
        settings = desk.settings
        handlers: dict[str, Callable[[], object]] = {
            "open": lambda: self._choose_recording(documents.folder),
            "save": self._save,
            "save_as": self._save_as,
            "export": partial(desk.when_solved, self._export),
            "quit": window.close,
            "undo": desk.undo,
            "redo": desk.redo,
            "copy_puzzle": documents.copy_puzzle,
            "copy_picture": lambda: documents.copy_picture(look.theme_name),
            "copy_moves": documents.copy_moves,
            "paste": documents.paste,
            "play": desk.toggle_play,
            "solve": desk.solve_from_here,
            "back": partial(desk.step, -1),
            "forward": partial(desk.step, 1),
            "start": partial(desk.seek, 0),
            "end": desk.go_to_end,
            "faster": partial(desk.change_speed, 2),
            "slower": partial(desk.change_speed, 0.5),
            "hint": desk.hint,
            "mistake": desk.back_to_mistake,
            "restart": desk.restart,
            "shuffle": desk.shuffle,
            "edit": self._edit_positions,
            "help": self._help,
            "about": self._about,
        }
        for name, handler in handlers.items():
            actions[name].triggered.connect(lambda _=False, handler=handler: handler())
        actions["coach"].setChecked(settings.coach)
        actions["coach"].toggled.connect(partial(setattr, settings, "coach"))
        actions["reduce_motion"].setChecked(settings.reduce_motion)
        actions["reduce_motion"].toggled.connect(look.reduce_motion)

        system = {"": tr("Follow the system")}
        themes = system | {"light": tr("Light"), "dark": tr("Dark")}
        _offer(actions.menus["theme"], themes, settings.theme, look.choose_theme)
        languages = system | {"en": "English", "zh": "简体中文"}
        _offer(actions.menus["language"], languages, settings.language, self.language_chosen.emit)
        actions.menus["recent"].aboutToShow.connect(self._list_recent)
        actions.menus["unsaved"].aboutToShow.connect(self._list_unsaved)
        documents.failed.connect(self._complain)
        desk.changed.connect(self._refresh)
        look.changed.connect(self._tint)
        self._tint()
        self._refresh()

    def choose_list(self) -> None:
        title, kinds = tr("Check a move list"), tr("All files (*)")
        ask_to_open(self._window, title, self._documents.folder, kinds, self._documents.open)

    def _tint(self) -> None:
        self._actions.tint(self._look)

    def _complain(self, message: str) -> None:
        show_message(self._window, message)

    def _refresh(self) -> None:
        session, game = self._desk.session, self._desk.game
        ahead = game.cursor < game.timeline.length or not game.reaches_goal
        for name, enabled in (
            ("undo", session.can_undo),
            ("redo", session.can_redo),
            ("back", game.cursor > 0),
            ("start", game.cursor > 0),
            ("forward", ahead),
            ("end", ahead),
            ("mistake", game.cursor > 0 and game.solver_from > 0),
        ):
            self._actions[name].setEnabled(enabled)

    def _choose_recording(self, folder: Path) -> None:
        kinds = f"{self._recordings()};;{tr('All files (*)')}"
        ask_to_open(self._window, tr("Open a recording"), folder, kinds, self._documents.open)

    def _save(self) -> None:
        path = self._documents.path
        if not path:
            self._save_as()
        elif self._documents.changed_elsewhere:
            question = tr(
                "{name} was changed by another window or program. Replace it?", name=path.name
            )
            ask_to_confirm(self._window, question, partial(self._documents.save, path))
        else:
            self._documents.save(path)

    def _save_as(self) -> None:
        path = self._documents.suggested_path(SUFFIX[1:])
        ask_to_save(
            self._window, tr("Save the game"), path, self._recordings(), self._documents.save
        )

    def _export(self) -> None:
        from hanoi_desktop.window.dialogs.export import ExportDialog

        dialog = ExportDialog(
            self._window, self._desk.game, self._desk.settings, self._look.theme_name
        )
        dialog.chosen.connect(self._choose_export_path)
        dialog.open()

    def _choose_export_path(self, order: Order) -> None:
        path, kind = self._documents.suggested_path(order.format), f"*.{order.format}"
        ask_to_save(self._window, tr("Export"), path, kind, partial(self._documents.export, order))

    def _edit_positions(self) -> None:
        from hanoi_desktop.window.dialogs.positions import PositionsDialog

        self._desk.pause()
        dialog = PositionsDialog(self._window, self._desk.game.puzzle, self._look)
        dialog.chosen.connect(self._desk.pose)
        dialog.open()

    def _help(self) -> None:
        from hanoi_desktop.window.dialogs.help import show_help

        show_help(self._window, self._actions)

    def _about(self) -> None:
        from hanoi_desktop.window.dialogs.help import show_about

        show_about(self._window)

    def _list_recent(self) -> None:
        self._list_files(
            "recent", {Path(name): Path(name).name for name in self._desk.settings.recent}
        )

    def _list_unsaved(self) -> None:
        autosaver = self._documents.autosaver
        games = autosaver.earlier_games()
        menu = self._list_files(
            "unsaved", {path: _unsaved_title(path) for path in games[:_UNSAVED_LISTED]}
        )
        if len(games) > _UNSAVED_LISTED:
            menu.addAction(tr("Older…"), partial(self._choose_recording, autosaver.autosave.folder))

    def _list_files(self, name: str, titles: Mapping[Path, str]) -> QMenu:
        menu = self._actions.menus[name]
        menu.clear()
        for path, title in titles.items():
            menu.addAction(title.replace("&", "&&"), partial(self._documents.open, path))
        if not titles:
            menu.addAction(tr("None")).setEnabled(False)
        return menu

    @staticmethod
    def _recordings() -> str:
        return tr("Hanoi recordings (*.hanoi)")


def _unsaved_title(path: Path) -> str:
    try:
        when = QDateTime.fromSecsSinceEpoch(int(path.stat().st_mtime))
        date = QLocale().toString(when, QLocale.FormatType.ShortFormat)
        puzzle, cursor = peek(path)
        return f"{date} – {puzzle_phrase(puzzle)} – {count_moves(cursor)}"
    except (OSError, ValueError, HanoiError):
        return path.name


def _offer(
    menu: QMenu, choices: Mapping[str, str], chosen: str, choose: Callable[[str], object]
) -> None:
    group = QActionGroup(menu)
    for value, text in choices.items():
        action = group.addAction(menu.addAction(text, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == chosen)
