"""The table of export formats. What draws is imported late, so that lists need no Qt or PyAV."""

from collections.abc import Callable
from enum import Flag, auto
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from hanoi_desktop.base.lazy import lazy
from hanoi_desktop.base.progress import Progress
from hanoi_desktop.base.translation import tr
from hanoi_desktop.export import limits, text
from hanoi_desktop.export.request import ExportRequest

if TYPE_CHECKING:
    from PySide6.QtGui import QImage


class Option(Flag):
    RANGE = auto()  # Without it, the format shows one position.
    STACKS = auto()
    SIZE = auto()
    THEME = auto()
    SPEED = auto()
    DRAWING = auto()  # It needs Qt, has a language, and can show study views.


class Format(NamedTuple):
    title: str
    options: Option
    extent: Callable[[ExportRequest, int], limits.Extent]  # given the free bytes
    write: Callable[[ExportRequest, BinaryIO, Progress], None]
    preview: Callable[[ExportRequest], "str | QImage"]


def formats() -> dict[str, Format]:
    """By suffix."""
    picture = Option.SIZE | Option.THEME | Option.DRAWING
    last_position = lazy("export.previews.last_position")
    a_list = Option.RANGE | Option.STACKS, limits.of_list, text.write_list, text.first_lines
    a_video = (
        picture | Option.RANGE | Option.SPEED,
        limits.of_video,
        lazy("export.video.write_video"),
        lazy("export.previews.middle_move"),
    )
    a_picture = picture, limits.of_picture
    return {
        "txt": Format(tr("Move list (.txt)"), *a_list),
        "csv": Format(tr("Spreadsheet (.csv)"), *a_list),
        "json": Format(tr("Data for scripts (.json)"), *a_list),
        "gif": Format(tr("Animation (.gif)"), *a_video),
        "mp4": Format(tr("Video (.mp4)"), *a_video),
        "png": Format(tr("Picture (.png)"), *a_picture, lazy("export.stills.png"), last_position),
        "svg": Format(tr("Drawing (.svg)"), *a_picture, lazy("export.stills.svg"), last_position),
        "pdf": Format(
            tr("Storyboard to print (.pdf)"),
            Option.RANGE | Option.DRAWING,
            limits.of_storyboard,
            lazy("export.storyboard.write_storyboard"),
            lazy("export.previews.first_cell"),
        ),
        "hanoi": Format(
            tr("Recording (.hanoi)"),
            Option.RANGE,
            limits.of_recording,
            text.write_recording,
            last_position,
        ),
    }
