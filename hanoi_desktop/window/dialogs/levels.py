from collections.abc import Iterator, Sequence
from functools import partial
from html import escape
from itertools import groupby

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QScrollArea, QWidget
from shiboken6 import isValid

from hanoi_desktop.base.translation import tr, translate
from hanoi_desktop.game.stars import MOST_STARS, stars_text
from hanoi_desktop.puzzle.notation import puzzle_line
from hanoi_desktop.puzzle.phrases import puzzle_phrase
from hanoi_desktop.storage.puzzle_sets import Level
from hanoi_desktop.window.dialogs.base import Dialog
from hanoi_desktop.window.widgets.input import ARROWS
from hanoi_desktop.window.widgets.labels import elided, label

_A_ROW = 6


class _LevelButton(QPushButton):
    """The arrow keys go to the neighbours in the grid."""

    steered = Signal(int, int)  # right, down

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if arrow := ARROWS.get(event.key()):
            self.steered.emit(*arrow)
        else:
            super().keyPressEvent(event)


def _rows(levels: Sequence[Level]) -> Iterator[tuple[str, list[Level]]]:
    """A long chapter takes several, of which the first has its title."""
    for (name, chapter), group in groupby(levels, lambda level: (level.set_name, level.chapter)):
        title, members = translate(chapter) or name, [*group]
        for first in range(0, len(members), _A_ROW):
            yield "" if first else title, members[first : first + _A_ROW]


class LevelsDialog(Dialog):
    chosen = Signal(object)  # a Level

    def __init__(self, parent: QWidget, levels: Sequence[Level], current: Level | None) -> None:
        super().__init__(parent, tr("Levels"))
        self.buttons: dict[Level, QPushButton] = {}
        content, self._scroll = QWidget(), QScrollArea(widgetResizable=True)
        self._grid = QGridLayout(content)
        self._grid.setContentsMargins(0, 0, 0, 0)
        for row, (chapter, members) in enumerate(_rows(levels)):
            self._grid.addWidget(label(elided(self, chapter, 30), "strong"), row, 0)
            for place, level in enumerate(members, 1):
                self.buttons[level] = made = _LevelButton()
                about = f"{puzzle_phrase(level.puzzle)}\n{translate(level.idea)}"
                made.setToolTip(f"<p>{escape(about.strip())}</p>".replace("\n", "<br>"))
                made.clicked.connect(partial(self._choose, level))
                made.steered.connect(partial(self._steer, row, place))
                self._grid.addWidget(made, row, place)
        self._scroll.setWidget(content)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setFrameShape(QScrollArea.Shape.NoFrame)
        self.total = label("", "muted")
        self.lay_out(self._scroll, self.total)
        self.got_stars({})
        self.resize_within_screen(content.sizeHint() * 1.2)
        self._current = self.buttons[current or levels[0]]
        self._current.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._scroll.ensureWidgetVisible(self._current)

    def got_stars(self, stars: dict[str, int]) -> None:
        if not isValid(self):  # It was closed before the records answered.
            return
        earned = {level: stars.get(puzzle_line(level.puzzle), 0) for level in self.buttons}
        for level, made in self.buttons.items():
            made.setText(f"{level.number}  {stars_text(earned[level])}")
            name = tr("Level {number}", number=level.number)
            made.setAccessibleName(f"{name}, {tr('{stars} of 3 stars', stars=earned[level])}")
        total = MOST_STARS * len(earned)
        self.total.setText(tr("{stars} of {total} stars", stars=sum(earned.values()), total=total))

    def _choose(self, level: Level) -> None:
        self.accept()
        self.chosen.emit(level)

    def _steer(self, row: int, place: int, right: int, down: int) -> None:
        item = self._grid.itemAtPosition(row + down, max(place + right, 1))
        if item and (neighbour := item.widget()):
            neighbour.setFocus()
            self._scroll.ensureWidgetVisible(neighbour)
