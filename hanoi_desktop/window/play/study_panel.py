"""The study panel. Each tab is imported and built when it is first shown, for a quick start."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QTabWidget, QWidget

from hanoi_desktop.base.lazy import lazy
from hanoi_desktop.base.translation import tr
from hanoi_desktop.window.control.services import Services
from hanoi_desktop.window.control.stepper import Stepper
from hanoi_desktop.window.play.tab import Tab
from hanoi_desktop.window.widgets.layouts import column


class _Row(NamedTuple):
    title: str
    build: Callable[[Services], Tab]


def _tabs() -> dict[str, _Row]:
    return {
        "moves": _Row(tr("Moves"), lazy("window.play.moves_tab.MovesTab")),
        "how": _Row(tr("How it works"), lazy("window.play.how_tab.HowTab")),
        "map": _Row(tr("Map"), lazy("window.play.map_tab.MapTab")),
        "records": _Row(tr("Records"), lazy("window.play.records_tab.RecordsTab")),
    }


class StudyPanel(QFrame):
    marked = Signal(object)
    opened = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setObjectName("study")
        self._services, self._rows = services, _tabs()
        self._built: dict[str, Tab] = {}
        self.tabs = QTabWidget(usesScrollButtons=False)
        self._pages = {key: QWidget() for key in self._rows}
        for key, row in self._rows.items():
            self.tabs.addTab(self._pages[key], row.title)
        if (key := services.settings.study_tab) in self._rows:
            self.show_tab(key)
        self.tabs.currentChanged.connect(self._open_tab)
        self.setLayout(column(self.tabs, margin=(8, 6, 8, 12)))

    def tab(self, key: str) -> Any:
        if key not in self._built:
            self._built[key] = tab = self._rows[key].build(self._services)
            tab.marked.connect(self.marked)
            self._pages[key].setLayout(column(tab, margin=(0, 8, 0, 0)))
            tab.show()
        return self._built[key]

    @property
    def stepper(self) -> Stepper | None:
        return self._built[self._key].stepper if self._key in self._built else None

    @property
    def _key(self) -> str:
        return [*self._rows][self.tabs.currentIndex()]

    def uncover(self) -> bool:
        return self._key in self._built and self._built[self._key].uncover()

    def show_tab(self, key: str) -> None:
        self.tabs.setCurrentWidget(self._pages[key])

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._built:  # The first tab waits until the board is on the screen.
            QTimer.singleShot(0, self, self._open_tab)

    def _open_tab(self) -> None:
        self._services.settings.study_tab = self._key
        self.tab(self._key)
        self.opened.emit()
