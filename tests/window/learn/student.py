"""Works through a lesson with real mouse and key events, getting each thing wrong first."""

from hanoi_desktop.solvers.solve import solve
from hanoi_desktop.study.lessons.tasks import Choose, FillIn, PlayOut, StepThrough, TakeAway
from hanoi_desktop.study.marks import NO_MARKS


class Student:
    def __init__(self, user, by_keyboard=False, look=lambda: None):
        """`look` is called whenever there is something new on the screen."""
        user.keys("Ctrl+2")
        self.user, self.by_keyboard, self.look = user, by_keyboard, look
        self.learn = user.window.shown
        self.course, self.panel, self.board = (
            self.learn.course,
            self.learn.lessons,
            self.learn.board,
        )

    @property
    def said(self):
        return self.panel.card.feedback.plain

    def open(self, number):
        self.user.choose(
            self.panel.menu, number
        ) if self.panel.menu.isVisible() else self.user.click_row(self.panel.list, number)

    def press(self, button, key):
        self.user.keys(key) if self.by_keyboard else self.user.click(button)

    def do_lesson(self):
        for _ in self.course.tasks:
            self.look()
            activity = self.course.exercise.task.activity
            do = {
                Choose: self.choose,
                PlayOut: self.play,
                StepThrough: self.step,
                FillIn: self.fill_in,
                TakeAway: self.take,
            }
            do[type(activity)](activity)
            assert self.said.startswith("✓")
            self.look()
            self.press(self.panel.onward, "Return")

    def choose(self, activity):
        buttons = sorted(
            enumerate(self.panel.card.answers, 1), key=lambda pair: pair[1].answer.right
        )
        for number, button in buttons:
            assert not self.course.exercise.done
            self.press(button, str(number))
            if not button.answer.right:
                assert self.said.startswith("✗")
                assert self.board.view.marks != NO_MARKS
                assert self.board.view.position == button.answer.scene.position
                self.look()

    def move(self, source, target):
        if self.by_keyboard:
            self.user.keys(str(source + 1), str(target + 1))
        else:
            self.user.drag(source, target)

    def play(self, activity):
        view, puzzle = self.board.view, self.course.exercise.scene.puzzle
        while not self.course.exercise.done:
            position = view.position
            route = solve(puzzle.starting_at(position)).plan
            move = route.move(0)
            source, target = move.source, move.target
            if move.disk <= activity.block > 1:  # Where the route leaves the block.
                moves = (n for n in range(route.length) if route.move(n).disk > activity.block)
                target = route.position(position, next(moves, route.length)).peg_of(1)
            other = 3 - source - target
            if activity.guided and other not in (1,) * puzzle.rules.is_adjacent_three:
                self.move(source, other)
                assert (self.said[0], view.position, view.marks.wrong) == ("✗", position, True)
                self.look()
            self.move(source, target)
            assert view.position != position
            self.user.finish_glide()
            assert self.user.stacks_on_screen() == [view.position.stack(peg) for peg in range(3)]

    def step(self, activity):
        by_steps = not activity.by_lines
        for _ in range(30):
            if not self.course.exercise.done:
                self.press(
                    *(self.board.steps.into, "F7") if by_steps else (self.board.steps.over, "F8")
                )
            if self.course.stepper.moment.kind.name == "RETURN" and not self.course.exercise.done:
                self.press(self.board.steps.out, "Shift+F8")

    def fill_in(self, activity):
        card, stepper = self.panel.card, self.course.stepper
        for roles, verdict in (("src dst via via dst src", "✗"), ("src via dst via dst src", "✓")):
            for box, role in zip(card.blanks, roles.split(), strict=True):
                self.user.choose(box, role)
            card.action.setFocus()
            self.press(card.action, "Space")
            while stepper.playing:
                stepper.timer.timeout.emit()
            view = self.board.view
            assert (self.said[0], view.marks.wrong) == (verdict, verdict == "✗")
            assert (view.position == view.puzzle.goal) == (verdict == "✓")
            self.look()
        self.user.keys("Esc")

    def take(self, activity):
        self.user.click(self.panel.card.action)
        self.user.wait_for_jobs()
        assert self.user.window.shown.texts.program.text == activity.program
        self.user.keys("Ctrl+2")
