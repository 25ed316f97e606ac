"""The timeline as a tree of calls, whose branches are made when they are opened."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from hanoi_desktop.game.calls import call_phrase
from hanoi_desktop.game.game import Game
from hanoi_desktop.puzzle.phrases import move_phrase
from hanoi_desktop.puzzle.plan import Part, Plan
from hanoi_desktop.puzzle.rules import Rules
from hanoi_desktop.words import count_moves, tr


class _Branch(QTreeWidgetItem):
    def __init__(self, part: Part, offset: int, rules: Rules) -> None:
        super().__init__()
        self.part, self.offset = part, offset
        self.branches: list[_Branch] = []
        if isinstance(part, Plan):
            self.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
            self.setText(
                0, call_phrase(part.call, rules.labels) if part.call else count_moves(part.length)
            )
            self.setToolTip(0, count_moves(part.length))
        else:
            self.setText(0, move_phrase(rules, part))


class CallTree(QTreeWidget):
    chosen = Signal(object, object)  # a Part, and the moves before it

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Call tree"))
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setIndentation(14)
        self.setExpandsOnDoubleClick(False)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.itemExpanded.connect(self._grow)
        self.itemClicked.connect(self._choose)
        self.itemActivated.connect(self._choose)
        self._timeline: Plan | None = None
        self._roots: list[_Branch] = []

    def follow(self, game: Game) -> None:
        """Mark the deepest open branch that holds the cursor's move."""
        if game.timeline is not self._timeline:
            self._timeline, self._rules = game.timeline, game.puzzle.rules
            self.clear()
            self._roots = self._branches(
                Plan([game.timeline]) if game.timeline.call else game.timeline, 0
            )
            self.addTopLevelItems(self._roots)
            if len(self._roots) == 1:
                self._roots[0].setExpanded(True)
        index, level, deepest = max(game.cursor - 1, 0), self._roots, None
        while branch := next(
            (b for b in level if b.offset <= index < b.offset + b.part.length), None
        ):
            deepest, level = branch, branch.branches if branch.isExpanded() else []
        if deepest:
            self.setCurrentItem(deepest)

    def _branches(self, plan: Plan, offset: int) -> list[_Branch]:
        branches = []
        for part in plan.parts:
            if part.length:
                branches.append(_Branch(part, offset, self._rules))
            offset += part.length
        return branches

    def _grow(self, branch: _Branch) -> None:
        if isinstance(branch.part, Plan) and not branch.branches:
            branch.branches = self._branches(branch.part, branch.offset)
            branch.addChildren(branch.branches)

    def _choose(self, branch: _Branch) -> None:
        self.chosen.emit(branch.part, branch.offset)
