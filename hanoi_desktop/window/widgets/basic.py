"""Small makers for the widgets that recur."""

import re
from collections.abc import Callable, Iterable

from PySide6 import QtGui
from PySide6.QtCore import QDateTime, QEvent, QLocale, QSize, Qt
from PySide6.QtGui import QAction, QFont, QFontDatabase
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from hanoi_desktop.window.appearance import Appearance

STRETCH = None
Margin = int | tuple[int, int, int, int]  # on all sides, or left, top, right and bottom
BOARD_MARGIN = 12, 8, 12, 12  # around a board with its title and buttons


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


def label(text: str = "", tone: str = "", *, wrap: bool = False) -> QLabel:
    """Always plain text, whatever a file's name or a pasted list holds."""
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setProperty("tone", tone)
    if wrap:
        made.setWordWrap(True)
        policy = made.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        made.setSizePolicy(policy)
    return made


def heading(text: str) -> QLabel:
    made = label(text)
    made.setObjectName("heading")
    return made


def divider() -> QFrame:
    made = QFrame()
    made.setObjectName("divider")
    return made


def number_box(lowest: int, highest: int, value: int, for_lowest: str = "") -> QSpinBox:
    made = QSpinBox(minimum=lowest, maximum=highest, value=value)
    made.setSpecialValueText(for_lowest)
    made.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    return made


def fixed_font(scale: float = 0.9) -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setPointSizeF(scale * QFont().pointSizeF())
    return font


def breakable(text: str) -> str:
    """Lets a label wrap a huge number after its commas."""
    return re.sub(r",(?=\d{3})", ",\u200b", text)


def elided(widget: QWidget, text: str, letters: int) -> str:
    """A user's text, cut to about the width of so many letters."""
    metrics = widget.fontMetrics()
    return metrics.elidedText(
        text, Qt.TextElideMode.ElideRight, letters * metrics.averageCharWidth()
    )


def short_date(timestamp: float) -> str:
    when = QDateTime.fromSecsSinceEpoch(int(timestamp))
    return QLocale().toString(when, QLocale.FormatType.ShortFormat)


def set_tone(widget: QWidget, tone: str) -> None:
    if widget.property("tone") != tone:
        widget.setProperty("tone", tone)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)
            widget.update()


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


def field(caption: str, widget: QWidget) -> QVBoxLayout:
    """A control under its caption."""
    title = label(caption, "muted")
    title.setBuddy(widget)
    widget.setAccessibleName(caption)
    return column(title, widget, spacing=3)


def row(
    *items: QWidget | QLayout | None,
    spacing: int = 8,
    margin: Margin = 0,
    grow: QWidget | None = None,
    even: bool = False,
) -> QHBoxLayout:
    """`grow` is the item that takes the spare room. With `even`, all share the room equally."""
    layout = QHBoxLayout()
    _fill(layout, items, spacing, margin, grow)
    if even:
        for index in range(layout.count()):
            layout.setStretch(index, 1)
    return layout


def column(
    *items: QWidget | QLayout | None,
    spacing: int = 8,
    margin: Margin = 0,
    grow: QWidget | None = None,
) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, items, spacing, margin, grow)
    return layout


def announce(widget: QWidget, text: str) -> None:
    """For screen readers."""
    if text and QtGui.QAccessible.isActive():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))


def _fill(
    layout: QBoxLayout,
    items: Iterable[QWidget | QLayout | None],
    spacing: int,
    margin: Margin,
    grow: QWidget | None,
) -> None:
    sides = (margin, margin, margin, margin) if isinstance(margin, int) else margin
    layout.setContentsMargins(*sides)
    layout.setSpacing(spacing)
    for item in items:
        if isinstance(item, QWidget):
            layout.addWidget(item, stretch=1 if item is grow else 0)
        elif item is STRETCH:
            layout.addStretch(1)
        else:
            layout.addLayout(item)
