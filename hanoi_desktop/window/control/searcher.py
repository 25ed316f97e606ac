"""The search that a game may need, and the command that waits for it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from hanoi_desktop.base.translation import tr
from hanoi_desktop.game.game import Game
from hanoi_desktop.solvers.solve import Solver, search
from hanoi_desktop.window.workers.jobs import Job, Jobs, Queue


class Searcher(QObject):
    found = Signal(object)  # a Solver

    def __init__(self, parent: QObject, jobs: Jobs) -> None:
        super().__init__(parent)
        self._jobs = jobs
        self._job: Job | None = None
        self._declined = False
        self.waiting: Callable[[], object] | None = None

    def start_if_needed(self, game: Game) -> None:
        if self._job and (self._job.cancelled or self._job.error):
            self._job, self._declined, self.waiting = None, True, None
        if not (self._job or self._declined) and (positions := game.positions_to_search()):
            work = partial(search, game.puzzle, table=game.solver.table, positions=positions)
            self._job = self._jobs.start(Queue.SEARCHES, tr("Searching"), work, self._finish)

    def holds_back(self, game: Game, command: Callable[[], object], *, insist: bool) -> bool:
        """Whether the command must wait. If so, it is called once the search is done.

        A search that the user has cancelled starts again only if the command insists.
        """
        self.start_if_needed(game)
        if insist:
            self._declined = False
            self.start_if_needed(game)
        self.waiting = command if self._job else None
        return self._job is not None

    @property
    def is_searching(self) -> bool:
        return self._job is not None and not (self._job.cancelled or self._job.error)

    def holds(self, command: Callable[[], object]) -> bool:
        return self.is_searching and self.waiting == command

    def forget(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._declined, self.waiting = None, False, None

    def _finish(self, solver: Solver) -> None:
        command, self._job, self.waiting = self.waiting, None, None
        self.found.emit(solver)
        if command:
            command()
