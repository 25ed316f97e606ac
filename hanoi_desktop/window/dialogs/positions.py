from contextlib import suppress
from random import Random

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr
from hanoi_desktop.board.editor import BoardEditor
from hanoi_desktop.puzzle.notation import parse_position
from hanoi_desktop.puzzle.position import Position
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.window.appearance import Appearance
from hanoi_desktop.window.dialogs.base import ChoiceDialog
from hanoi_desktop.window.widgets.controls import button
from hanoi_desktop.window.widgets.labels import label
from hanoi_desktop.window.widgets.layouts import column, row


class PositionsDialog(ChoiceDialog):
    """The start and the goal, each as a board to drag on and as text to type."""

    def __init__(self, parent: QWidget, puzzle: Puzzle, appearance: Appearance) -> None:
        super().__init__(parent, tr("Start and goal"))
        rules = puzzle.rules
        # Each side is the start of a puzzle of its own, as a goal may have plainer disks.
        self._ends = puzzle, Puzzle(rules.for_goals, puzzle.goal, puzzle.goal)
        self.boards = [BoardEditor(end, appearance.theme) for end in self._ends]
        self.texts = [QLineEdit(end.rules.write_position(end.start)) for end in self._ends]
        for board in self.boards:
            board.animated = appearance.animated
        self.resize_within_screen(QSize(860, 500))
        self.lay_out(
            row(self._side(0, tr("Start")), self._side(1, tr("Goal")), spacing=18, even=True)
        )

    def choice(self) -> tuple[Puzzle, str]:
        start, goal = map(parse_position, (text.text() for text in self.texts), self._ends)
        rules = self._ends[0].rules
        if rules.meets(start, goal):
            raise HanoiError(tr("The start and the goal are the same."))
        rules.check_start(start)
        return Puzzle(rules, start, goal), rules.editing_help()

    def _side(self, index: int, title: str) -> QVBoxLayout:
        board, text, end = self.boards[index], self.texts[index], self._ends[index]

        def write(position: Position) -> None:
            text.setText(end.rules.write_position(position))

        def shuffle() -> None:
            write(end.starting_at(board.position).shuffled(Random()).start)

        def show_text() -> None:
            with suppress(HanoiError):  # The message says what is wrong.
                if (position := parse_position(text.text(), end)) != board.position:
                    board.present(position)
            self.review()

        text.setAccessibleName(title)
        text.textChanged.connect(show_text)
        board.edited.connect(lambda: write(board.position))
        return column(label(title, "strong"), board, row(text, button(tr("Shuffle"), shuffle)))
