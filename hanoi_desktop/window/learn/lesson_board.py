"""The middle of Learn: a headline, the board, the call tree and the steps."""

from math import ceil

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import count_moves
from hanoi_desktop.board.view import BoardView
from hanoi_desktop.puzzle.phrases import counter_phrase, puzzle_phrase
from hanoi_desktop.puzzle.position import Move
from hanoi_desktop.study.captions import explanation, headline
from hanoi_desktop.study.lessons.tasks import PlayOut, StepThrough
from hanoi_desktop.window.appearance import Appearance
from hanoi_desktop.window.learn.course import Course
from hanoi_desktop.window.widgets.controls import IconButton
from hanoi_desktop.window.widgets.labels import announce, breakable, label
from hanoi_desktop.window.widgets.layouts import BOARD_MARGIN, column
from hanoi_desktop.window.widgets.peg_text import PegText
from hanoi_desktop.window.widgets.run_views import TreeView
from hanoi_desktop.window.widgets.step_bar import StepBar


class LessonBoard(QFrame):
    def __init__(self, course: Course, appearance: Appearance) -> None:
        super().__init__()
        self.setObjectName("board_panel")
        self._course, self._appearance, stepper = course, appearance, course.stepper
        self.title, self.caption = PegText("title"), PegText("lesson")
        self.counter = label("", "muted", wrap=True)
        self.view = view = BoardView(course.exercise.scene.puzzle, appearance.theme)
        self.tree = TreeView(stepper, appearance, rows=5)
        self.play = IconButton("play", tr("Play or pause"), appearance, stepper.toggle_play)
        self.steps = StepBar(stepper, self.tree, appearance, self.play)
        parts = self.title, self.counter, self.caption, view, self.tree, self.steps
        self.setLayout(layout := column(*parts, spacing=6, margin=BOARD_MARGIN, grow=view))
        layout.addStrut(300)
        view.move_wanted.connect(course.move)
        course.opened.connect(self._set_up)
        course.changed.connect(self._show_position)
        stepper.changed.connect(self._show_step)
        appearance.changed.connect(self._restyle)
        self._restyle()
        self._set_up()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._reserve_lines()

    def _reserve_lines(self) -> None:
        """Room for the longest texts, so that the board stands still from step to step."""
        left, _, right, _ = BOARD_MARGIN
        room = max(self.width() - left - right, 1)
        for text, letters in ((self.title, 34), (self.caption, 84)):
            metrics = text.fontMetrics()
            lines = ceil(letters * metrics.horizontalAdvance("n") / room)
            text.setMinimumHeight(min(lines, 3) * metrics.lineSpacing() + 4)

    def _set_up(self) -> None:
        exercise = self._course.exercise
        self.view.block, self.view.targets = exercise.block, exercise.targets
        activity = exercise.task.activity
        # In other tasks the number keys choose an answer, or do nothing.
        self.view.shows_keys = isinstance(activity, PlayOut)
        self.view.set_up(exercise.scene.puzzle, self._course.position)
        self.steps.suggest(over=isinstance(activity, StepThrough) and activity.by_lines)
        self._show_position(None)

    def _show_position(self, move: Move | None) -> None:
        course, view = self._course, self.view
        if course.exercise.scene.puzzle != view.puzzle:
            view.set_up(course.exercise.scene.puzzle, course.position)
        if move:
            view.animate(course.position, move)
        elif course.position != view.position:
            view.present(course.position)
        view.set_playable(course.exercise.takes_moves)
        self._show_step()
        if course.stepper.moment and not course.stepper.playing:
            announce(self, f"{self.title.plain}. {self.caption.plain}")

    def _show_step(self) -> None:
        course, stepper = self._course, self._course.stepper
        run, moment, exercise = stepper.run, stepper.moment, course.exercise
        labels = exercise.scene.puzzle.rules.labels
        if run and moment:
            self.title.show_text(headline(moment, stepper.depth), labels)
            self.counter.setText(breakable(counter_phrase(moment.moves, run.moves)))
            self.caption.show_text("" if stepper.is_asking else explanation(run, moment), labels)
        else:
            self.title.show_text(course.lessons[course.key].title if course.key else "", labels)
            plays = isinstance(exercise.task.activity, PlayOut) and exercise.block == 1
            puzzle = puzzle_phrase(exercise.scene.puzzle)
            self.counter.setText(f"{puzzle} · {count_moves(exercise.moves)}" if plays else puzzle)
        for part in (self.caption, self.steps):
            part.setVisible(run is not None)
        self.tree.follow()
        self.play.setEnabled(not stepper.is_asking)
        self.play.set_icon("pause" if stepper.playing else "play")
        if self.view.puzzle == exercise.scene.puzzle:
            self.view.mark(course.marks)

    def _restyle(self) -> None:
        self.view.restyle(self._appearance.theme, self._appearance.animated)
