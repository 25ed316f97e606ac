"""Reviewing the game on the board: its analysis, and going from mistake to mistake."""

from bisect import bisect_left, bisect_right
from functools import partial

from PySide6.QtCore import QObject, Signal

from hanoi_desktop.base.progress import Progress, part_of
from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import count_moves
from hanoi_desktop.game.analysis import Analysis, analyse
from hanoi_desktop.game.attempt import NoRecord
from hanoi_desktop.game.game import Revision
from hanoi_desktop.game.recording import Recording
from hanoi_desktop.game.reports import review_phrase
from hanoi_desktop.puzzle.phrases import move_under
from hanoi_desktop.puzzle.position import Move
from hanoi_desktop.solvers.solve import Solver, can_search, search
from hanoi_desktop.study.marks import Marks
from hanoi_desktop.window.control.game_controller import GameController
from hanoi_desktop.window.workers.jobs import Jobs, Queue


def _search_and_analyse(
    recording: Recording, solver: Solver, progress: Progress
) -> tuple[Solver, Analysis]:
    """A game that has kept to a proven solution has needed no search until now."""
    if can_search(recording.puzzle) and not solver.is_exact:
        solver = search(recording.puzzle, part_of(progress, 0, 0.3), solver.table)
        progress = part_of(progress, 0.3, 1)
    return solver, analyse(recording, solver, progress)


class Reviewer(QObject):
    started = Signal()

    def __init__(self, controller: GameController, jobs: Jobs) -> None:
        super().__init__(controller)
        self._controller, self._jobs = controller, jobs
        self._analysed: tuple[Revision, Analysis] | None = None
        self._shown_at: object = None
        controller.changed.connect(self._show_mistake)

    @property
    def analysis(self) -> Analysis | None:
        """Of the game on the board, for as long as no move is added to it."""
        revision, analysis = self._analysed or (None, None)
        return analysis if revision == self._controller.game.revision else None

    def start(self) -> None:
        self._controller.after_search(self._analyse)

    def neighbour(self, direction: int) -> int | None:
        """The number of the next mistake, or of the one before."""
        mistakes = self.analysis.mistakes if self.analysis else []
        cursor = self._controller.game.cursor
        place = (
            bisect_right(mistakes, cursor) if direction > 0 else bisect_left(mistakes, cursor) - 1
        )
        return mistakes[place] if 0 <= place < len(mistakes) else None

    def go(self, direction: int) -> None:
        if number := self.neighbour(direction):
            self._controller.seek(number)

    def better_move(self, number: int) -> Move | None:
        game = self._controller.game
        route = game.solver.route(game.timeline.position(game.puzzle.start, number - 1))
        return route.plan.move(0) if route and route.plan.length else None

    def can_try_again(self) -> bool:
        game = self._controller.game
        return self.analysis is not None and (not game.solved or self._cost(game.cursor) > 0)

    def try_again(self) -> None:
        """From the position on the board, or from just before it if a mistake led there."""
        cursor = self._controller.game.cursor
        self._controller.try_again(cursor - 1 if self._cost(cursor) else cursor)

    def _cost(self, number: int) -> int:
        judged = self.analysis.moves.get(number) if self.analysis else None
        return (judged.cost or 0) if judged else 0

    def _analyse(self) -> None:
        game = self._controller.game
        work = partial(_search_and_analyse, game.recording(), game.solver)
        self._jobs.start(Queue.SEARCHES, tr("Reviewing"), work, partial(self._show, game.revision))

    def _show(self, revision: Revision, found: tuple[Solver, Analysis]) -> None:
        solver, analysis = found
        self._analysed, self._shown_at, controller = (revision, analysis), None, self._controller
        if self.analysis:
            if solver is not controller.game.solver:
                controller.use_search(solver)
            self.started.emit()
            controller.seek(next(iter(analysis.mistakes), controller.game.cursor))
            if not analysis.mistakes:
                controller.notifier.notify(review_phrase(analysis))
            if controller.game.attempt.counts:
                controller.stop_counting(NoRecord.SOLUTION_SEEN)

    def _show_mistake(self) -> None:
        controller, game = self._controller, self._controller.game
        place = (game.revision, game.cursor, controller.playback.playing)
        cost = self._cost(game.cursor)
        if place == self._shown_at:
            return
        self._shown_at = place
        if not (cost and game.last_move) or controller.playback.playing:
            return
        better = self.better_move(game.cursor)
        controller.pointed.emit(Marks(move=game.last_move, wrong=True, made=True, better=better))
        controller.notifier.notify(
            tr("Move {number} cost {moves}.", number=f"{game.cursor:,}", moves=count_moves(cost))
        )
        if better:
            move = move_under(game.puzzle.rules, better)
            controller.notifier.add(tr("Better: {move}.", move=move))
        else:
            controller.notifier.add(tr("The puzzle is solved."))
