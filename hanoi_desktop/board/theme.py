"""The light and dark colours. Qt's own colour schemes are not available on every desktop."""

from typing import NamedTuple

from PySide6.QtGui import QColor


class Theme(NamedTuple):
    surface: str
    panel: str
    line: str
    text: str
    muted: str
    accent: str
    on_accent: str
    accent_wash: str
    good: str
    good_wash: str
    bad: str
    bad_wash: str
    peg: str
    base: str
    keyword: str
    warn: str
    warn_wash: str


LIGHT = Theme(
    surface="#ffffff",
    panel="#f4f6f9",
    line="#d5dae3",
    text="#1b2230",
    muted="#566175",
    accent="#2158d8",
    on_accent="#ffffff",
    accent_wash="#e7eefe",
    good="#146c3a",
    good_wash="#e3f5ea",
    bad="#b3261e",
    bad_wash="#fdecea",
    peg="#c3cad8",
    base="#8792a6",
    keyword="#7038c8",
    warn="#7d5200",
    warn_wash="#fff2d1",
)
DARK = Theme(
    surface="#151922",
    panel="#1d222e",
    line="#384154",
    text="#e9edf5",
    muted="#a3adc0",
    accent="#86abff",
    on_accent="#10172a",
    accent_wash="#212f4f",
    good="#74d99f",
    good_wash="#17332a",
    bad="#ff9c92",
    bad_wash="#3e2226",
    peg="#465066",
    base="#68748c",
    keyword="#cba6ff",
    warn="#f2c55c",
    warn_wash="#3a3018",
)
THEMES = {"light": LIGHT, "dark": DARK}

# A peg has the same colour on the board, in frames and in text, in both themes.
PEG_COLOURS = (
    "#0f7b86",
    "#a85c00",
    "#7048c8",
    "#b8336a",
    "#3f7d20",
    "#2b63c9",
    "#8a5a44",
    "#5c677d",
)
ON_PEG = "#ffffff"

# Ever darker from the smallest disk to the largest, so that size shows without telling hues apart.
_RAMP = ("#ffd84f", "#fba23c", "#f0705c", "#cc4a96", "#8550d6", "#3b55cc")
# Red, blue and yellow, unlike in lightness too. Magnets take the first two for north and south.
DISK_COLOURS = ("#f2685c", "#2f55c8", "#ffd84f")


def disk_colour(disk: int, disks: int) -> QColor:
    along = (disk - 1) / max(disks - 1, 2) * (len(_RAMP) - 1)
    stop = min(int(along), len(_RAMP) - 2)
    return blend(QColor(_RAMP[stop]), QColor(_RAMP[stop + 1]), along - stop)


def blend(one: QColor, other: QColor, share: float) -> QColor:
    pairs = zip(_channels(one), _channels(other), strict=True)
    red, green, blue = (a + (b - a) * share for a, b in pairs)
    return QColor.fromRgbF(red, green, blue)


def ink_on(colour: QColor) -> QColor:
    return max(QColor("black"), QColor("white"), key=lambda ink: contrast(ink, colour))


def contrast(one: QColor, other: QColor) -> float:
    """The ratio as WCAG defines it."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def luminance(colour: QColor) -> float:
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _channels(colour: QColor) -> tuple[float, float, float]:
    return colour.redF(), colour.greenF(), colour.blueF()
