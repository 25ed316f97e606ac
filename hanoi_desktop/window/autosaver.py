"""Keeping the autosave folder up to date, from a thread so that the disk never holds up a frame."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from hanoi_desktop.errors import HanoiError
from hanoi_desktop.files.autosave import Autosave
from hanoi_desktop.game.game import Game
from hanoi_desktop.game.recording import Recording
from hanoi_desktop.window.desk import Desk
from hanoi_desktop.words import tr

_DELAY_MS = 250

Mark = tuple[int, float]


def hand_moves(game: Game) -> Mark:
    """It differs whenever the game's hand moves do."""
    return len(game.times), game.seconds


class Autosaver(QObject):
    _written = Signal(str)
    _failed = Signal(str)

    def __init__(self, desk: Desk, autosave: Autosave) -> None:
        super().__init__(desk)
        self._desk, self.autosave, self._game = desk, autosave, desk.game
        self._keys: WeakKeyDictionary[Game, str] = WeakKeyDictionary()
        self._saved: WeakKeyDictionary[Game, Mark] = WeakKeyDictionary()
        self._writer = ThreadPoolExecutor(1)
        self._busy = self._writer.submit(lambda: None)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._save_if_free)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self._replace_if_taken)
        self._written.connect(self._watch)
        self._failed.connect(self._complain)
        desk.began.connect(self._switch)
        desk.changed.connect(self.save_soon)

    def is_unsaved(self, game: Game) -> bool:
        return bool(game.times) and self._saved.get(game) != hand_moves(game)

    def mark_saved(self, game: Game, mark: Mark) -> None:
        self._saved[game] = mark
        self.save_soon()

    def take_over(self, game: Game, path: Path) -> None:
        """The game was read from this file of the folder, and carries it on."""
        if not self.autosave.take_over(path, self._key(game)):
            self._saved[game] = hand_moves(game)
        self.save_soon()

    def earlier_games(self) -> list[Path]:
        current = self._key(self._desk.game)
        return [path for path in self.autosave.unsaved() if current not in path.name]

    def save_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def save_now(self) -> None:
        self._timer.stop()
        self._save(self._desk.game)
        self._busy.result()

    def shut_down(self) -> None:
        self._desk.changed.disconnect(self.save_soon)
        self._watcher.blockSignals(True)
        self.save_now()
        self._writer.shutdown()

    def _switch(self) -> None:
        left, self._game = self._game, self._desk.game
        if left.times:
            self._save(left)

    def _save_if_free(self) -> None:
        if self._busy.done():
            self._save(self._desk.game)
        else:
            self.save_soon()

    def _save(self, game: Game) -> None:
        order = self._key(game), game.recording(), self.is_unsaved(game)
        self._busy = self._writer.submit(self._write, *order)

    def _write(self, key: str, recording: Recording, keep: bool) -> None:
        try:
            path = self.autosave.save(key, recording, keep=keep)
            self._written.emit(str(path) if keep else "")
        except HanoiError as error:
            self._failed.emit(str(error))

    def _key(self, game: Game) -> str:
        return self._keys.setdefault(game, self.autosave.new_key())

    def _watch(self, path: str) -> None:
        if watched := self._watcher.files():
            self._watcher.removePaths(watched)
        if path:
            self._watcher.addPath(path)

    def _replace_if_taken(self, path: str) -> None:
        """A second window carries on from this one's file, so this one needs a new one."""
        if not Path(path).exists():
            self.save_soon()

    def _complain(self, why: str) -> None:
        self._desk.tell(tr("The game could not be autosaved. {why}", why=why), "bad")
