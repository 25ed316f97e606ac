"""Choosing any solver and size to step through, outside the lessons."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hanoi_desktop.base.translation import tr
from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.puzzle.phrases import variant_names
from hanoi_desktop.puzzle.position import MAX_DISKS
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.solvers.solve import Solver
from hanoi_desktop.study.explainer import Explainer
from hanoi_desktop.study.lessons.tasks import Scene, Task
from hanoi_desktop.window.widgets.controls import combo
from hanoi_desktop.window.widgets.layouts import column, field

_BY_STACKS, _FROM_PLAY = "stacks", "play"


class Explorer(QWidget):
    chosen = Signal(object)  # a Task

    def __init__(self, played: Callable[[], Solver]) -> None:
        super().__init__()
        self._played, names = played, variant_names()
        self.solver = combo(
            [
                (names["classic"], "classic"),
                (names["adjacent"], "adjacent"),
                (tr("Stack method"), _BY_STACKS),
                (names["cyclic"], "cyclic"),
                (tr("Four pegs"), "four"),
                (names["star"], "star"),
                (tr("The puzzle in Play"), _FROM_PLAY),
            ]
        )
        self.disks = combo((str(n), n) for n in range(1, MAX_DISKS + 1))
        self.disks.setCurrentIndex(self.disks.findData(4))
        for box in (self.solver, self.disks):
            box.activated.connect(self.choose)
        self.setLayout(column(field(tr("Method"), self.solver), field(tr("Disks"), self.disks)))

    def choose(self) -> None:
        key = self.solver.currentData()
        self.disks.setEnabled(key != _FROM_PLAY)
        solver = self._played() if key == _FROM_PLAY else Solver(self._puzzle(key))
        puzzle = solver.puzzle
        place = Explainer(solver, by_stacks=key == _BY_STACKS).place(
            puzzle.start, None, puzzle.start
        )
        if place:
            text = tr("Step through any solver, or click a call in the tree or on the stack.")
        else:
            text = tr("No recursion solves this puzzle: its route comes from a search.")
        scene = Scene.at(place.run) if place else Scene.of(puzzle)
        self.chosen.emit(Task(tr("Explore"), text, scene, None))

    def _puzzle(self, key: str) -> Puzzle:
        disks = self.disks.currentData()
        if key == "four":
            return parse_puzzle(disks=disks, pegs=4)
        return parse_puzzle(disks=disks, variant="adjacent" if key == _BY_STACKS else key)
