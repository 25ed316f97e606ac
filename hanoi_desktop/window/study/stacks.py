"""The stack method at work: the stacks, the last action, and the verdict on each next one."""

from PySide6.QtWidgets import QWidget

from hanoi_desktop.game.game import Game
from hanoi_desktop.puzzle.rules import Arc
from hanoi_desktop.solvers.stack_method import Verdict, last_action, verdicts
from hanoi_desktop.window.study.tab import Rows
from hanoi_desktop.window.widgets import STRETCH, column, field, label
from hanoi_desktop.words import tr

_LISTED = 8


def _name(action: Arc) -> str:
    return "→".join("LMR"[peg] for peg in action)


class StacksView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.stacks, self.verdicts = Rows("", 2, stretch=1), Rows("", 2, stretch=1)
        self.last = label(wrap=True)
        for rows in (self.stacks, self.verdicts):
            rows.setColumnWidth(0, self.fontMetrics().horizontalAdvance("M→R000"))
        rules = tr(
            "Two rules leave one action: never larger on smaller, never undo the last action."
        )
        self.setLayout(
            column(
                field(tr("Stacks, bottom first"), self.stacks),
                self.last,
                field(tr("Next action"), self.verdicts),
                label(rules, "muted", wrap=True),
                STRETCH,
            )
        )

    def show_game(self, game: Game) -> None:
        position, move = game.position, game.last_move
        texts = []
        for peg, letter in enumerate("LMR"):
            stack = position.stack(peg)
            texts.append(
                (
                    letter,
                    "… " * (len(stack) > _LISTED) + " ".join(map(str, stack[-_LISTED:]))
                    or tr("empty"),
                )
            )
        self.stacks.show_rows(texts, None)

        made = (move.source, move.target) if move else None
        last = made if game.solved else last_action(position, game.puzzle.goal)
        if last == made:
            self.last.setText(
                tr("Last action: {action}", action=_name(last) if last else tr("none"))
            )
        else:
            action = _name(last) if last else tr("none")
            self.last.setText(
                tr("To head for the goal, the last action counts as {action}.", action=action)
            )
        words = {
            Verdict.CHOSEN: tr("– the goal is reached") if game.solved else tr("✓ chosen"),
            Verdict.WOULD_UNDO: tr("✗ would undo the last move"),
            Verdict.LARGER_ON_SMALLER: tr("✗ larger on smaller"),
            Verdict.EMPTY_STACK: tr("✗ empty stack"),
        }
        found = verdicts(last, *map(position.top, range(3)))
        chosen = [
            index for index, verdict in enumerate(found.values()) if verdict is Verdict.CHOSEN
        ]
        rows = [(_name(action), words[verdict]) for action, verdict in found.items()]
        self.verdicts.show_rows(rows, chosen[0] if chosen and not game.solved else None)
        self.stacks.fit_rows()
        self.verdicts.fit_rows()
