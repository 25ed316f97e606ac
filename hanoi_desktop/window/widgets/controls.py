"""Buttons and boxes."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QComboBox,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QToolButton,
)

from hanoi_desktop.window.appearance import Appearance


class IconButton(QToolButton):
    def __init__(
        self, icon: str, name: str, appearance: Appearance, clicked: Callable[[], object]
    ) -> None:
        super().__init__()
        self._appearance, self._icon = appearance, icon
        self.setObjectName("quiet")
        self.setIconSize(QSize(18, 18))
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.clicked.connect(lambda: clicked())
        appearance.changed.connect(self._tint)
        self._tint()

    def set_icon(self, icon: str) -> None:
        if icon != self._icon:
            self._icon = icon
            self._tint()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            side = max(18, self.fontMetrics().height())
            self.setIconSize(QSize(side, side))
        super().changeEvent(event)

    def _tint(self) -> None:
        self.setIcon(self._appearance.icon(self._icon))


def button(text: str, clicked: Callable[[], object]) -> QPushButton:
    made = QPushButton(text)
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: clicked())
    return made


def action_button(action: QAction, *, text: bool = False) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(action)
    made.setIconSize(QSize(16, 16) if text else QSize(20, 20))
    if text:
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        made.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return made


def number_box(lowest: int, highest: int, value: int, for_lowest: str = "") -> QSpinBox:
    made = QSpinBox(minimum=lowest, maximum=highest, value=value)
    made.setSpecialValueText(for_lowest)
    made.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    return made


def combo(choices: Iterable[tuple[str, object]] = ()) -> QComboBox:
    made = QComboBox()
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    made.setMinimumContentsLength(2)
    made.setMaxVisibleItems(16)
    set_choices(made, choices)
    return made


def set_choices(
    box: QComboBox, choices: Iterable[tuple[str, object]], chosen: object = None
) -> None:
    box.clear()
    for text, value in choices:
        box.addItem(text, value)
    box.setCurrentIndex(max(box.findData(chosen), 0))
