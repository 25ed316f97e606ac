"""Text on the screen, and for screen readers."""

import re

from PySide6 import QtGui
from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import (
    QLabel,
    QSizePolicy,
    QWidget,
)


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


def set_tone(widget: QWidget, tone: str) -> None:
    if widget.property("tone") != tone:
        widget.setProperty("tone", tone)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)
            widget.update()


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


def announce(widget: QWidget, text: str) -> None:
    """For screen readers."""
    if text and QtGui.QAccessible.isActive():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))
