from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from hanoi_desktop.base.translation import tr
from hanoi_desktop.game.quiz import Limits
from hanoi_desktop.window.dialogs.base import ChoiceDialog
from hanoi_desktop.window.dialogs.standard import ask_for_folder
from hanoi_desktop.window.widgets.controls import button, number_box
from hanoi_desktop.window.widgets.labels import elided
from hanoi_desktop.window.widgets.layouts import field, row


class QuizChoice(NamedTuple):
    name: str
    limits: Limits
    folder: Path


class QuizDialog(ChoiceDialog):
    def __init__(self, parent: QWidget, last: QuizChoice) -> None:
        super().__init__(parent, tr("Start a test"))
        self._folder = last.folder
        self.name = QLineEdit(maxLength=100)
        self.moves = number_box(0, 99_999, last.limits.moves or 0, tr("No limit"))
        self.seconds = number_box(0, 86_400, int(last.limits.seconds or 0), tr("No limit"))
        self.folder = button(
            "", lambda: ask_for_folder(self, tr("Results"), self._folder, self._choose)
        )
        self.folder.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.name.textChanged.connect(self.review)
        limits = (
            field(tr("Moves for each puzzle"), self.moves),
            field(tr("Seconds for each"), self.seconds),
        )
        self.lay_out(
            field(tr("Name or code of the participant"), self.name),
            row(*limits, even=True),
            field(tr("Folder for the results"), self.folder),
        )
        self._choose(last.folder)
        self.setMinimumWidth(420)

    def choice(self) -> tuple[QuizChoice, str]:
        limits = Limits(self.moves.value() or None, self.seconds.value() or None)
        note = tr("The test fills the screen and gives no help. Each event is saved as it happens.")
        return QuizChoice(self.name.text().strip(), limits, self._folder), note

    def review(self) -> None:
        super().review()
        self.ok.setEnabled(bool(self.name.text().strip()))

    def _choose(self, folder: Path) -> None:
        self._folder, name = folder, elided(self, folder.name or str(folder), 36)
        self.folder.setText(tr("{name} (change…)", name=name).replace("&", "&&"))
