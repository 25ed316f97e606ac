from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QTabWidget, QWidget

from hanoi_desktop.window.desk import Desk
from hanoi_desktop.window.keyboard import focus_by_tab_only
from hanoi_desktop.window.study.how import HowTab
from hanoi_desktop.window.study.map import MapTab
from hanoi_desktop.window.study.moves import MovesTab
from hanoi_desktop.window.style import Look
from hanoi_desktop.window.widgets import CloseButton, column
from hanoi_desktop.words import tr

if TYPE_CHECKING:
    from hanoi_desktop.window.study.check import CheckTab


class StudyPanel(QFrame):
    wanted = Signal(bool)  # to be shown or hidden
    bracketed = Signal(object)
    file_wanted = Signal()

    def __init__(self, desk: Desk, look: Look) -> None:
        super().__init__()
        self.setObjectName("study")
        self._desk, self._look = desk, look
        self.moves, self.how, self.map = MovesTab(desk), HowTab(desk), MapTab(desk, look)
        self.checker: CheckTab | None = None
        self.how.bracketed.connect(self.bracketed)
        self.tabs = QTabWidget(usesScrollButtons=False)
        for tab, title in (
            (self.moves, tr("Moves")),
            (self.how, tr("How it works")),
            (self.map, tr("Map")),
        ):
            self._add(tab, title)
        self.tabs.setCurrentIndex(desk.settings.study_tab)
        self.tabs.currentChanged.connect(self._remember_tab)
        closer = CloseButton(tr("Close the study panel"), look, lambda: self.wanted.emit(False))
        self.tabs.setCornerWidget(closer)
        self.setLayout(layout := column(self.tabs))
        layout.setContentsMargins(10, 6, 10, 12)
        self.setMinimumWidth(284)

    def check(self, source: Path | str | None) -> None:
        """Show the Check tab, which appears with its first use, and check the list if any."""
        if not self.checker:
            from hanoi_desktop.window.study.check import CheckTab  # The reader is slow to import.

            self.checker = CheckTab(self._desk, self._look)
            self.checker.file_wanted.connect(self.file_wanted)
            self._add(self.checker, tr("Check"))
            focus_by_tab_only(self.checker)
        self.tabs.setCurrentWidget(self.checker)
        self.wanted.emit(True)
        if source is not None:
            self.checker.check(source)

    def _add(self, tab: QWidget, title: str) -> None:
        tab.setContentsMargins(0, 8, 0, 0)
        self.tabs.addTab(tab, title)

    def _remember_tab(self, index: int) -> None:
        if self.tabs.currentWidget() is not self.checker:
            self._desk.settings.study_tab = index
