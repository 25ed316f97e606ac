"""Applying a theme to the widgets, and icons in its colours."""

from functools import cache
from string import Template

from PySide6.QtCore import QByteArray, QObject, QSize, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from hanoi_desktop.base.assets import RESOURCES
from hanoi_desktop.board.theme import THEMES, Theme, blend
from hanoi_desktop.window.settings import Settings

_SMALLEST_TEXT, _LARGEST_TEXT = -2, 6


class Appearance(QObject):
    """The theme and the amount of motion: as chosen, or else as the system prefers."""

    changed = Signal()

    def __init__(self, parent: QObject, settings: Settings) -> None:
        super().__init__(parent)
        self.settings = settings
        self._applied: Theme | None = None
        self._hints = QGuiApplication.styleHints()
        self._hints.colorSchemeChanged.connect(self.apply)
        self._hints.accessibility().motionPreferenceChanged.connect(self.apply)

    @property
    def theme_name(self) -> str:
        if self.settings.theme in THEMES:
            return self.settings.theme
        return "dark" if self._hints.colorScheme() == Qt.ColorScheme.Dark else "light"

    @property
    def theme(self) -> Theme:
        return THEMES[self.theme_name]

    @property
    def animated(self) -> bool:
        reduced = (
            self._hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion
        )
        return not (reduced or self.settings.reduce_motion)

    def choose_theme(self, name: str) -> None:
        self.settings.theme = name
        self.apply()

    def toggle_motion(self) -> None:
        self.settings.reduce_motion = not self.settings.reduce_motion
        self.apply()

    def text_scale(self, screen: QSize, presenting: bool) -> float:
        chosen = 1 + self._text_size(presenting) / 10
        if not presenting:
            return chosen
        return chosen * max(1.0, min(screen.height() / 620, screen.width() / 1050))

    def change_text_size(self, steps: int | None, presenting: bool) -> None:
        """By so many steps, or back to the usual. A presentation has a size of its own."""
        size = 0 if steps is None else self._text_size(presenting) + steps
        if presenting:
            self.settings.presentation_text_size = size
        else:
            self.settings.text_size = size

    def _text_size(self, presenting: bool) -> int:
        size = self.settings.presentation_text_size if presenting else self.settings.text_size
        return max(_SMALLEST_TEXT, min(size, _LARGEST_TEXT))

    def apply(self) -> None:
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        if self.theme != self._applied:
            self._applied = self.theme
            application.setPalette(_palette(self.theme))
            application.setStyleSheet(_style_sheet(self.theme))
        self.changed.emit()

    def icon(self, name: str, *, on_accent: bool = False) -> QIcon:
        theme = self.theme
        return _icon(name, theme.on_accent if on_accent else theme.text, _faded(theme))


def _faded(theme: Theme) -> str:
    return blend(QColor(theme.muted), QColor(theme.panel), 0.45).name()


def _style_sheet(theme: Theme) -> str:
    sheet = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    icons = (RESOURCES / "icons").as_posix()
    return sheet.substitute(theme._asdict(), faded=_faded(theme), icons=icons)


def _palette(theme: Theme) -> QPalette:
    palette, role = QPalette(QColor(theme.surface), QColor(theme.panel)), QPalette.ColorRole
    texts = role.WindowText, role.Text, role.ButtonText, role.ToolTipText
    for colour, roles in (
        (theme.text, texts),
        (theme.surface, (role.Base, role.ToolTipBase)),
        (theme.panel, (role.AlternateBase,)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Accent, role.Link)),
        (theme.on_accent, (role.HighlightedText,)),
    ):
        for one in roles:
            palette.setColor(one, QColor(colour))
    for one in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, one, QColor(_faded(theme)))
    return palette


@cache
def _icon(name: str, colour: str, faded: str) -> QIcon:
    drawing, icon = (RESOURCES / "icons" / f"{name}.svg").read_bytes(), QIcon()
    for mode, tint in ((QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, faded)):
        pixmap = QPixmap(96, 96)  # Enough for a projector or a dense screen; Qt scales it down.
        pixmap.fill(Qt.GlobalColor.transparent)
        renderer = QSvgRenderer(QByteArray(drawing.replace(b"currentColor", tint.encode())))
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        icon.addPixmap(pixmap, mode)
    return icon
