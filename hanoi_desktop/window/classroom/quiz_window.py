"""The full-screen window of a test. It has the board, and nothing that would help."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QMessageBox, QSizePolicy, QStackedWidget, QWidget

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import count_moves, duration, sentences
from hanoi_desktop.board.view import BoardView
from hanoi_desktop.game.quiz import Quiz
from hanoi_desktop.puzzle.position import MAX_PEGS, Move
from hanoi_desktop.puzzle.rules import LETTERS
from hanoi_desktop.window.appearance import Appearance
from hanoi_desktop.window.dialogs.standard import ask_to_confirm
from hanoi_desktop.window.widgets.controls import button
from hanoi_desktop.window.widgets.labels import announce, label, set_tone
from hanoi_desktop.window.widgets.layouts import STRETCH, column, row

_CLOCK_MS = 100


class QuizWindow(QFrame):
    ended = Signal(str)  # why the results could not be written, or nothing

    def __init__(self, quiz: Quiz, appearance: Appearance) -> None:
        super().__init__()
        self.setObjectName("quiz")
        self.setWindowTitle(tr("Hanoi Desktop"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.quiz, self._failure = quiz, ""
        self.title, self.left = label(wrap=True), label("", "strong")
        self.rule, self.refusal = label("", "muted", wrap=True), label(" ", "bad", wrap=True)
        self.title.setObjectName("title")
        self.view = BoardView(quiz.puzzle, appearance.theme)
        self.view.restyle(appearance.theme, appearance.animated)
        # Lighting only the legal pegs would keep the participant from breaking a rule.
        self.view.targets = lambda source: [peg for peg in range(MAX_PEGS) if peg != source]
        self.view.move_wanted.connect(self._move)
        self.undo = button(tr("Undo"), self._undo)
        self.give_up = button(tr("Give up this puzzle…"), self._ask_to_give_up)
        self.leave = button(tr("Leave the test…"), self.close)
        self.words, self.go_on = label(wrap=True), button("", self._go_on)
        for text in (self.words, self.refusal):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.go_on.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        set_tone(self.go_on, "primary")
        self._between, self._pages = QWidget(), QStackedWidget()
        words = row(STRETCH, self.words, STRETCH)
        words.setStretch(1, 3)  # A line as long as the screen is hard to read.
        self._between.setLayout(
            column(STRETCH, words, row(STRETCH, self.go_on, STRETCH), STRETCH, spacing=24)
        )
        for page in (self._between, self.view):
            self._pages.addWidget(page)
        top = row(self.title, self.left, grow=self.title)
        bottom = row(self.undo, self.give_up, STRETCH, self.leave)
        parts = top, self.rule, self._pages, self.refusal, bottom
        self.setLayout(column(*parts, margin=24, grow=self._pages))
        self.ticker = QTimer(self, interval=_CLOCK_MS)
        self.ticker.timeout.connect(self._tick)
        size = self.fontInfo().pixelSize() * max(
            1.15, appearance.text_scale(self.screen().size(), True)
        )
        self.setStyleSheet(
            f"* {{ font-size: {size:.0f}px; }} #title {{ font-size: {1.5 * size:.0f}px; }}"
        )
        self._add_keys()
        self._refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.quiz.is_over or self._failure:
            self.ticker.stop()
            self.ended.emit(self._failure)
        else:
            event.ignore()
            ask_to_confirm(self, tr("Leave the test? It cannot be taken up again."), self._leave)

    def _add_keys(self) -> None:
        keys: dict[str | QKeySequence.StandardKey, Callable[[], object]] = {
            QKeySequence.StandardKey.Undo: self._undo,
            "Esc": self.view.put_back,
            "Ctrl+Q": self.close,
        }
        for peg in range(MAX_PEGS):
            keys |= dict.fromkeys((str(peg + 1), LETTERS[peg]), partial(self._choose, peg))
        for key, action in keys.items():
            QShortcut(QKeySequence(key), self, autoRepeat=False).activated.connect(action)
        for key in ("Return", "Enter"):
            QShortcut(QKeySequence(key), self._between, autoRepeat=False).activated.connect(
                self._go_on
            )

    def _do(self, command: Callable[[], Move | None]) -> Move | None:
        """A test whose results cannot be written stops, rather than go on for nothing."""
        move = None
        try:
            move = command()
        except HanoiError as error:
            self._failure = str(error)
        if move:
            self.view.animate(self.quiz.position, move)
            self.refusal.setText(" ")
        self._refresh()
        return move

    def _choose(self, peg: int) -> None:
        if self._pages.currentWidget() is self.view:
            self.view.choose(peg)

    def _move(self, source: int, target: int) -> None:
        quiz = self.quiz
        if not self._do(partial(quiz.move, source, target)) and quiz.is_playing:
            why = quiz.puzzle.rules.refusal(quiz.position, quiz.position.move(source, target))
            self.refusal.setText(why or " ")
            announce(self, why or "")

    def _undo(self) -> None:
        self.view.put_back()
        if not self._failure:
            self._do(self.quiz.undo)

    def _tick(self) -> None:
        self._do(self.quiz.look_at_clock)

    def _ask_to_give_up(self) -> None:
        ask_to_confirm(self, tr("Give up this puzzle?"), partial(self._do, self.quiz.give_up))

    def _leave(self) -> None:
        self._do(self.quiz.leave)
        QTimer.singleShot(0, self, self.close)  # Once the question has closed.

    def _go_on(self) -> None:
        if self.quiz.is_over or self._failure:
            self.close()
        else:
            self._do(self.quiz.show_next)

    def _refresh(self) -> None:
        quiz = self.quiz
        is_playing = quiz.is_playing and not self._failure
        page = self.view if is_playing else self._between
        if page is not self._pages.currentWidget() or not quiz.number:
            self._turn_to(page)
        place = tr("Puzzle {number} of {total}", number=quiz.number, total=len(quiz.tasks))
        self.title.setText(place if quiz.number else quiz.name)
        left = [count_moves(quiz.limits.moves - quiz.moves)] if quiz.limits.moves else []
        left += [duration(ceil(seconds))] if (seconds := quiz.seconds_left) is not None else []
        self.left.setText(tr("Left: {what}", what=" · ".join(left)) if left and is_playing else "")
        self.undo.setEnabled(is_playing and bool(quiz.history))
        self.give_up.setEnabled(is_playing)

    def _turn_to(self, page: QWidget) -> None:
        quiz = self.quiz
        for question in self.findChildren(QMessageBox):  # Its puzzle may have run out of time.
            question.hide()
        self._pages.setCurrentWidget(page)
        self.refusal.setText(" ")
        if page is self.view:
            self.view.set_up(quiz.puzzle, quiz.position)
            self.rule.setText(quiz.puzzle.rules.full_rule())
            self.view.setFocus()
            if quiz.limits.seconds:
                self.ticker.start()
        else:
            self.ticker.stop()
            self.rule.setText(" ")
            is_over = quiz.is_over or self._failure
            # The rule is read before the clock starts.
            rule = "" if is_over else quiz.tasks[quiz.number][0].rules.full_rule()
            self.words.setText(f"{self._words()}\n\n{rule}".strip())
            self.go_on.setText(
                tr("Close") if is_over else tr("Show puzzle {number}", number=quiz.number + 1)
            )
            self.go_on.setFocus()
            announce(self, self.words.text())

    def _words(self) -> str:
        quiz = self.quiz
        if self._failure:
            return sentences(tr("The test has stopped."), self._failure)
        if not quiz.ending:
            return tr(
                "Bring the disks to the goal in as few moves as you can. Move one disk at a time: "
                "drag it, click two pegs, or press their numbers. An undone move still counts."
            )
        ending = {
            "solved": tr("Solved."),
            "move_limit": tr("The moves for this puzzle are used up."),
            "time_limit": tr("The time for this puzzle is up."),
        }.get(quiz.ending, "")
        return sentences(ending, tr("The test is over. Thank you.") if quiz.is_over else "")
