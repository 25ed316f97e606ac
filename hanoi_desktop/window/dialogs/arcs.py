from collections.abc import Collection
from itertools import permutations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from hanoi_desktop.base.translation import tr
from hanoi_desktop.puzzle.arcs import Arc
from hanoi_desktop.puzzle.position import MAX_DISKS
from hanoi_desktop.puzzle.rules import LETTERS, Rules
from hanoi_desktop.solvers.solve import most_disks, size_limit_reason
from hanoi_desktop.window.dialogs.base import ChoiceDialog
from hanoi_desktop.window.widgets.labels import label


class ArcsDialog(ChoiceDialog):
    """A tick for each move that a custom rule allows."""

    def __init__(self, parent: QWidget, arcs: Collection[Arc], pegs: int) -> None:
        super().__init__(parent, tr("Custom rule"))
        self._pegs = pegs
        self.boxes: dict[Arc, QCheckBox] = {}
        grid, centre = QGridLayout(), Qt.AlignmentFlag.AlignCenter
        for peg, letter in enumerate(LETTERS[:pegs]):
            grid.addWidget(label(tr("from {peg}", peg=letter), "muted"), peg + 1, 0)
            grid.addWidget(label(tr("to {peg}", peg=letter), "muted"), 0, peg + 1, centre)
        for source, target in permutations(range(pegs), 2):
            box = self.boxes[source, target] = QCheckBox()
            box.setAccessibleName(f"{LETTERS[source]} → {LETTERS[target]}")
            box.setChecked((source, target) in arcs)
            box.toggled.connect(self.review)
            grid.addWidget(box, source + 1, target + 1, centre)
        self.setMinimumWidth(380)
        self.lay_out(label(tr("Tick the moves that are allowed.")), grid)

    def choice(self) -> tuple[Rules, str]:
        rules = Rules.custom(
            (arc for arc, box in self.boxes.items() if box.isChecked()), self._pegs
        )
        return rules, size_limit_reason(rules) if most_disks(rules) < MAX_DISKS else ""
