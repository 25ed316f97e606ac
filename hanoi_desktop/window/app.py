"""The running program: its services, and a window onto them."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.game.game import Game
from hanoi_desktop.game.recording import Recording
from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.qt.language import use_language
from hanoi_desktop.storage.autosave import Autosave
from hanoi_desktop.storage.recording_file import is_recording, load_recording
from hanoi_desktop.window.control.save_state import stamp_of
from hanoi_desktop.window.control.services import Services
from hanoi_desktop.window.main_window import MainWindow
from hanoi_desktop.window.settings import Settings


class App(QObject):
    def __init__(
        self, home: Path, opening: Puzzle | Path | None = None, language: str | None = None
    ) -> None:
        """`home` holds settings, records and autosaves. With no `opening`, it is as it was left."""
        super().__init__()
        settings, autosave = Settings(home / "settings.ini"), Autosave(home / "games")
        use_language(language or settings.language or None)
        game, path, trouble = _first_game(opening, autosave)
        self.services = services = Services(home, settings, autosave, game)
        if path:
            services.documents.adopt(game, path, stamp_of(path))
        self.window = self._open_window("play" if opening else settings.workspace)
        services.controller.search_if_needed()
        services.autosaver.save_soon()
        if trouble:
            services.jobs.failed.emit(trouble)
        if isinstance(opening, Path) and not is_recording(opening):
            services.documents.open(opening)

    def shut_down(self) -> None:
        self.window.remember_layout()
        self.services.shut_down()

    def _open_window(self, workspace: str) -> MainWindow:
        window = MainWindow(self.services, workspace)
        window.language_chosen.connect(self._switch_language, Qt.ConnectionType.QueuedConnection)
        # Styling the finished window is much quicker than styling each widget as it is added.
        self.services.appearance.apply()
        window.show()
        return window

    def _switch_language(self, code: str) -> None:
        """A new window is simpler than teaching every widget to translate itself again."""
        self.services.settings.language, old = code, self.window
        self.services.controller.drop_waiting_command()  # It may belong to the old window.
        self.services.controller.notifier.notify("")
        use_language(code or None)
        old.remember_layout()
        self.window = self._open_window(old.current)
        old.hide()
        old.deleteLater()


def _first_game(opening: Puzzle | Path | None, autosave: Autosave) -> tuple[Game, Path | None, str]:
    """The game, its file, and what went wrong on the way."""
    if isinstance(opening, Puzzle):
        return Game(Recording(opening)), None, ""
    troubles: list[str] = []
    asked = opening if opening and is_recording(opening) else None
    for path, load in ((asked, load_recording), (autosave.latest(), autosave.load)):
        try:
            if path:
                return Game(load(path)), path, "\n\n".join(troubles)
        except HanoiError as error:
            troubles.append(str(error))
    return Game(Recording(parse_puzzle())), None, "\n\n".join(troubles)
