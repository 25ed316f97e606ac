"""The set of puzzles that is open: to play like the levels, to print, or to give as a test."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.progress import Progress
from hanoi_desktop.base.translation import tr
from hanoi_desktop.storage.puzzle_sets import PuzzleSet, load_set
from hanoi_desktop.window.settings import Settings
from hanoi_desktop.window.workers.jobs import Jobs, Queue


class PuzzleSets(QObject):
    changed = Signal()
    play_wanted = Signal()

    def __init__(self, parent: QObject, jobs: Jobs, settings: Settings) -> None:
        super().__init__(parent)
        self._jobs, self._settings = jobs, settings
        self.current: PuzzleSet | None = None

    def open(self, path: Path, then: Callable[[PuzzleSet], object] | None = None) -> None:
        def take(puzzles: PuzzleSet) -> None:
            self._take(puzzles)
            self._settings.folder = str(puzzles.path.parent)
            if then:
                then(puzzles)

        self._jobs.start(Queue.FILES, tr("Opening"), lambda _: load_set(path), take)

    def restore(self) -> None:
        """The last sitting's, if it is still there and sound."""
        path = self._settings.puzzle_set

        def read(_: Progress) -> PuzzleSet | None:
            with suppress(HanoiError):
                return load_set(Path(path))
            return None

        if path and not self.current:
            self._jobs.start(Queue.FILES, "", read, lambda found: self._take(self.current or found))

    def play(self, path: Path) -> None:
        self.open(path, lambda _: self.play_wanted.emit())

    def _take(self, puzzles: PuzzleSet | None) -> None:
        self.current, self._settings.puzzle_set = puzzles, str(puzzles.path) if puzzles else ""
        self.changed.emit()
