"""The study panel. Each tab is imported and built when it is first shown, for a quick start."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QTabWidget, QWidget

from hanoi_desktop.window.desk import Desk
from hanoi_desktop.window.style import Look
from hanoi_desktop.window.widgets import CloseButton, column
from hanoi_desktop.words import tr

if TYPE_CHECKING:
    from hanoi_desktop.window.study.check import CheckTab
    from hanoi_desktop.window.study.how import HowTab
    from hanoi_desktop.window.study.map import MapTab
    from hanoi_desktop.window.study.moves import MovesTab

_TABS = ("moves", "how", "map", "checker")
_CHECK = _TABS.index("checker")


class StudyPanel(QFrame):
    wanted = Signal(bool)  # to be shown or hidden
    bracketed = Signal(object)
    file_wanted = Signal()

    def __init__(self, desk: Desk, look: Look) -> None:
        super().__init__()
        self.setObjectName("study")
        self._desk, self._look = desk, look
        self.tabs = QTabWidget(usesScrollButtons=False)
        for title in (tr("Moves"), tr("How it works"), tr("Map"), tr("Check")):
            self.tabs.addTab(QWidget(), title)
        self.tabs.setCurrentIndex(desk.settings.study_tab % _CHECK)
        self.tabs.currentChanged.connect(self._open_tab)
        closer = CloseButton(tr("Close the study panel"), look, lambda: self.wanted.emit(False))
        self.tabs.setCornerWidget(closer)
        self.setLayout(layout := column(self.tabs))
        layout.setContentsMargins(10, 6, 10, 12)
        self.setMinimumWidth(284)
        self._open_tab(self.tabs.currentIndex())

    @cached_property
    def moves(self) -> "MovesTab":
        from hanoi_desktop.window.study.moves import MovesTab

        return MovesTab(self._desk)

    @cached_property
    def how(self) -> "HowTab":
        from hanoi_desktop.window.study.how import HowTab

        tab = HowTab(self._desk)
        tab.bracketed.connect(self.bracketed)
        return tab

    @cached_property
    def map(self) -> "MapTab":
        from hanoi_desktop.window.study.map import MapTab

        return MapTab(self._desk, self._look)

    @cached_property
    def checker(self) -> "CheckTab":
        from hanoi_desktop.window.study.check import CheckTab

        tab = CheckTab(self._desk, self._look)
        tab.file_wanted.connect(self.file_wanted)
        return tab

    def check(self, source: Path | str | None) -> None:
        """Show the Check tab, and check the list if there is one."""
        self.tabs.setCurrentIndex(_CHECK)
        self.wanted.emit(True)
        if source is not None:
            self.checker.check(source)

    def _open_tab(self, index: int) -> None:
        if index != _CHECK:
            self._desk.settings.study_tab = index
        page = self.tabs.currentWidget()
        if not page.layout():
            page.setLayout(layout := column(tab := getattr(self, _TABS[index])))
            layout.setContentsMargins(0, 8, 0, 0)
            tab.show()
