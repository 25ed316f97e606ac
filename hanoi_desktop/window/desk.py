"""Everything that a user can do to the game, and the signals by which the widgets follow it."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Literal, NamedTuple

from PySide6.QtCore import QObject, Signal

from hanoi_desktop.errors import HanoiError
from hanoi_desktop.files.bests import Bests
from hanoi_desktop.game.frames import Frame, frames
from hanoi_desktop.game.game import Game, IllegalMove
from hanoi_desktop.game.pace import SLOWEST, USUAL, WATCHABLE, fastest
from hanoi_desktop.game.recording import Recording
from hanoi_desktop.game.reports import finish_phrase
from hanoi_desktop.game.session import Session
from hanoi_desktop.puzzle.phrases import move_phrase
from hanoi_desktop.puzzle.position import Move
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.solvers.choice import size_limit_reason, solve_by_search
from hanoi_desktop.window.jobs import Job, Jobs
from hanoi_desktop.window.playback import Playback
from hanoi_desktop.window.settings import Settings
from hanoi_desktop.words import tr


class Notice(NamedTuple):
    text: str = ""
    tone: Literal["plain", "good", "bad"] = "plain"


class Desk(QObject):
    began = Signal()  # another game is on the desk
    jumped = Signal()  # the position is another, or a flight was cut short
    moved = Signal(object)  # by this Move, which the board should animate
    flying = Signal(object, float)  # playback: the latest Move, and how far it has come
    pointed = Signal(object, bool)  # at a Move, and whether that is a wrong one
    changed = Signal()  # after any of these, and after any other change
    noticed = Signal(object)

    def __init__(self, game: Game, settings: Settings, bests: Bests) -> None:
        super().__init__()
        self.session, self.settings, self.bests = Session(game), settings, bests
        self.random = Random()
        self.jobs = Jobs(self)
        self.playback = Playback(self)
        self.playback.advanced.connect(self._advance)
        self.playback.flew.connect(self._fly)
        self.playback.finished.connect(self._finish_playback)
        self.speed = settings.speed if SLOWEST <= settings.speed <= WATCHABLE else USUAL
        self._flight: Move | None = None
        self._search: Job | None = None
        self._search_declined = False
        self._after_search: Callable[[], None] | None = None

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def uses_stack_method(self) -> bool:
        return self.settings.stack_method and self.game.puzzle.rules.is_adjacent_three

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        if speed <= WATCHABLE:  # The next start is not as fast as the legend was.
            self.settings.speed = speed
        self._resume()

    def set_stack_method(self, chosen: bool) -> None:
        self.settings.stack_method = chosen
        self._resume()

    def begin(self, game: Game) -> None:
        self._change(lambda: self.session.begin(game))

    def pose(self, puzzle: Puzzle) -> None:
        self.begin(Game(Recording(puzzle)))

    def restart(self) -> None:
        self.pose(self.game.puzzle)

    def shuffle(self) -> None:
        self.pose(self.game.puzzle.shuffled(self.random))

    def move(self, source: int, target: int) -> None:
        notice = None

        def play() -> None:
            nonlocal notice
            self.session.play(source, target)
            notice = self._enter_result()

        try:
            self._change(play)
        except IllegalMove as refusal:
            notice = Notice(str(refusal), "bad")
            self.changed.emit()
        if notice:
            self.noticed.emit(notice)

    def seek(self, cursor: int) -> None:
        if cursor > self.game.recorded and self._waits_for_search(partial(self.seek, cursor)):
            return
        self._change(lambda: self.game.seek(cursor))

    def step(self, moves: int) -> None:
        self.seek(self.game.cursor + moves)

    def go_to_end(self) -> None:
        if not self._waits_for_search(self.go_to_end):
            self.seek(self.game.timeline.length)

    def undo(self) -> None:
        self._change(self.session.undo)

    def redo(self) -> None:
        self._change(self.session.redo)

    def back_to_mistake(self) -> None:
        if number := self.game.first_mistake():
            mistake = self.game.timeline.move(number - 1)
            self._change(lambda: self.session.take_back(number - 1))
            move = move_phrase(self.game.puzzle.rules, mistake)
            self.tell(
                tr(
                    "Move {number} was the first to lose ground: {move}.",
                    number=f"{number:,}",
                    move=move,
                )
            )
            self.pointed.emit(mistake, True)

    def hint(self) -> None:
        self.pause()
        if self._waits_for_search(self.hint):
            return
        if move := self.game.hint():
            self.jumped.emit()
            self.pointed.emit(move, False)
            self.tell(tr("Hint: {move}.", move=move_phrase(self.game.puzzle.rules, move)))
            self.changed.emit()
        else:
            self._tell_why_no_move()

    def play(self) -> None:
        if self._waits_for_search(self.play):
            return
        self._change(self.session.prepare_playback)
        if self.game.cursor < self.game.timeline.length:
            self.tell("")
            self._start_playback()
        else:
            self._tell_why_no_move()

    def solve_from_here(self) -> None:
        if self.game.solved:
            self._tell_why_no_move()
        elif not self._waits_for_search(self.solve_from_here):
            self._change(self.session.solve_from_here)
            self.play()

    def pause(self) -> None:
        self._after_search = None
        if self.playback.playing:
            self.playback.stop()
            self.jumped.emit()
            self.changed.emit()

    def toggle_play(self) -> None:
        if self.playback.playing:
            self.pause()
        else:
            self.play()

    def tell(self, text: str, tone: Literal["plain", "good", "bad"] = "plain") -> None:
        self.noticed.emit(Notice(text, tone))

    def search_if_needed(self) -> None:
        if self._search and self._search.cancelled:
            self._search, self._search_declined, self._after_search = None, True, None
        if not (self._search or self._search_declined) and self.game.wants_search:
            work = partial(solve_by_search, self.game.puzzle)
            self._search = self.jobs.start(tr("Searching"), work, self._adopt_search)

    def shut_down(self) -> None:
        self.playback.stop()
        self.jobs.shut_down()

    def _change(self, action: Callable[[], object]) -> None:
        """Stop the solver, act, and tell the widgets in what way the game is now different."""
        self._after_search = None
        self.playback.stop()
        game, cursor, position = self.game, self.game.cursor, self.game.position
        action()
        if self.game is not game:
            self._forget_search()
            self.game.replan()
            self.speed = min(self.speed, fastest(self.game.timeline.length))
            self.began.emit()
        elif game.cursor == cursor + 1:
            self.moved.emit(game.last_move)
        elif game.cursor == cursor - 1 and game.position != position:
            self.moved.emit(game.timeline.move(game.cursor).backwards())
        else:
            self.jumped.emit()
        self._tell_if_solved()
        self.search_if_needed()
        self.changed.emit()

    def _enter_result(self) -> Notice | None:
        result = self.game.result()
        try:
            if result and self.bests.add(self.game.puzzle, result):
                return Notice(
                    tr("{done} A new personal best!", done=finish_phrase(self.game)), "good"
                )
        except HanoiError as error:
            return Notice(str(error), "bad")
        return None

    def _tell_if_solved(self) -> None:
        if self.game.solved and self.game.cursor:
            self.tell(finish_phrase(self.game), "good")
        else:
            self.tell("")

    def _tell_why_no_move(self) -> None:
        if self.game.solved:
            self.tell(tr("The puzzle is solved."), "good")
        else:
            self.tell(size_limit_reason(self.game.puzzle.rules), "bad")

    def _start_playback(self) -> None:
        game = self.game
        if not self.playback.playing:
            self._flight = None
        stacks_from = game.solver_from if self.uses_stack_method else None
        self.playback.start(
            partial(frames, game.puzzle, game.timeline, game.cursor, stacks_from=stacks_from),
            self.speed,
        )
        self.changed.emit()

    def _resume(self) -> None:
        if self.playback.playing:
            self._start_playback()
        else:
            self.changed.emit()

    def _advance(self, frame: Frame) -> None:
        self.game.seek(frame.cursor, frame.position)
        self._flight = frame.move
        self._fly(self.playback.progress)
        self.changed.emit()

    def _fly(self, progress: float) -> None:
        if self._flight:
            self.flying.emit(self._flight, progress)

    def _finish_playback(self) -> None:
        self.jumped.emit()
        self._tell_if_solved()
        self.changed.emit()

    def _waits_for_search(self, then: Callable[[], None]) -> bool:
        """A search that the user cancelled starts again only if there is no route without it."""
        self.search_if_needed()
        if not self.game.reaches_goal:
            self._search_declined = False
            self.search_if_needed()
        self._after_search = then if self._search else None
        return self._search is not None

    def _forget_search(self) -> None:
        if self._search:
            self._search.cancel()
        self._search, self._search_declined = None, False

    def _adopt_search(self, solution: object) -> None:
        then, self._search, self._after_search = self._after_search, None, None
        self.game.replan()
        self._resume()
        if then:
            then()
