from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import roughly, speed_phrase
from hanoi_desktop.export.formats import Option, formats
from hanoi_desktop.export.limits import TooLarge
from hanoi_desktop.export.request import ExportRequest
from hanoi_desktop.export.writer import check_extent
from hanoi_desktop.game.recording import Excerpt
from hanoi_desktop.game.reports import range_phrase
from hanoi_desktop.puzzle.notation import parse_count
from hanoi_desktop.window.dialogs.base import ChoiceDialog
from hanoi_desktop.window.settings import Settings
from hanoi_desktop.window.widgets.controls import button, combo, set_choices
from hanoi_desktop.window.widgets.labels import fixed_font, label
from hanoi_desktop.window.widgets.layouts import row

_SIZES = ((640, 360), (960, 540), (1280, 720), (1920, 1080), (3840, 2160))
_SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 100.0)
_REAL_TIME = 0.0
_PREVIEW = QSize(448, 252)


class ExportDialog(ChoiceDialog):
    showed_solution = Signal()

    def __init__(
        self, parent: QWidget, excerpt: Excerpt, cursor: int, settings: Settings, theme: str
    ) -> None:
        super().__init__(parent, tr("Export"))
        self._whole, self._cursor, self._settings = excerpt, cursor, settings
        self._formats, self._offered = formats(), 0
        self.format, self.frame_size, self.theme = combo(), combo(), combo()
        set_choices(
            self.format,
            ((one.title, name) for name, one in self._formats.items()),
            settings.export_format,
        )
        set_choices(self.frame_size, ((f"{w} × {h}", n) for n, (w, h) in enumerate(_SIZES)), 2)
        set_choices(self.theme, [(tr("Light"), "light"), (tr("Dark"), "dark")], theme)
        self.speed = combo([(tr("Automatic"), None), *((speed_phrase(s), s) for s in _SPEEDS)])
        if excerpt.times:
            self.speed.insertItem(1, tr("Real time"), _REAL_TIME)
        self.first = QLineEdit(placeholderText="1")
        self.last = QLineEdit(placeholderText=f"{excerpt.history.length:,}")
        if excerpt.last < excerpt.history.length:
            self.last.setText(f"{excerpt.last:,}")
        views = {
            "": tr("Only the board"),
            "calls": tr("Call stack"),
            "tree": tr("Call tree"),
            "calls tree": tr("Call stack and tree"),
            "map": tr("Map"),
            "actions": tr("Stacks and actions"),
        }
        self.views = combo((text, names) for names, text in views.items())
        self.stacks = QCheckBox(tr("Stacks after each move"))
        self.offer = button("", self._take_offer)
        self.preview = label("", "card")
        self.preview.setFixedSize(_PREVIEW + QSize(16, 16))
        self.preview.setFont(fixed_font())
        self.preview.setAccessibleName(tr("Preview"))

        self._form = form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.setSpacing(8)
        self.format.setMinimumWidth(220)
        for text, widget in (
            (tr("Format"), self.format),
            (tr("First move"), self.first),
            (tr("Last move"), self.last),
            (tr("Show"), self.views),
            (tr("Size"), self.frame_size),
            (tr("Speed"), self.speed),
            (tr("Theme"), self.theme),
            ("", self.stacks),
            ("", self.offer),
        ):
            form.addRow(caption := label(text, "muted"), widget)
            caption.setBuddy(widget)
        for box in (self.format, self.views, self.frame_size, self.speed, self.theme):
            box.currentIndexChanged.connect(self.review)
        for line in (self.first, self.last):
            line.textChanged.connect(self.review)
        self.stacks.toggled.connect(self.review)
        self.ok.setText(tr("Export…"))
        self.accepted.connect(self._remember)
        self.lay_out(row(form, self.preview, spacing=18))

    def choice(self) -> tuple[ExportRequest, str]:
        name = self.format.currentData()
        options = self._formats[name].options
        if Option.RANGE not in options:
            excerpt = self._whole.still(self._cursor)
        else:
            ends = (line.text().strip() for line in (self.first, self.last))
            first, last = (parse_count(text) if text else None for text in ends)
            excerpt = self._whole.cut(first, last)
        size, speed = _SIZES[self.frame_size.currentData()], self.speed.currentData()
        request = ExportRequest(
            excerpt, name, size, speed, self.theme.currentData(), self.stacks.isChecked()
        )
        if Option.DRAWING in options:
            request = request._replace(show=(*self.views.currentData().split(),))
        if Option.SPEED in options:
            request = request._replace(real_time=speed == _REAL_TIME)
        request.check_views()
        self._show_preview(request)
        try:
            extent = check_extent(request)
        except TooLarge as error:
            self._offered = excerpt.first + error.moves_that_fit - 1
            self.offer.setText(tr("Export only {count} moves", count=roughly(error.moves_that_fit)))
            raise
        return request, f"{extent}\n{range_phrase(excerpt, self._cursor)}"

    def review(self) -> None:
        self._offered, options = 0, self._formats[self.format.currentData()].options
        super().review()
        for widget, shown in (
            (self.first, Option.RANGE in options),
            (self.last, Option.RANGE in options),
            (self.frame_size, Option.SIZE in options),
            (self.views, Option.DRAWING in options),
            (self.speed, Option.SPEED in options),
            (self.theme, Option.THEME in options),
            (self.stacks, Option.STACKS in options),
            (self.offer, self._offered > 0),
        ):
            self._form.setRowVisible(widget, shown)

    def _show_preview(self, request: ExportRequest) -> None:
        chosen, align = self._formats[request.format], Qt.AlignmentFlag
        if request.show or (Option.RANGE in chosen.options and not request.excerpt.times):
            self.showed_solution.emit()
        if isinstance(shown := chosen.preview(request), str):
            self.preview.setAlignment(align.AlignTop | align.AlignLeft)
            self.preview.setText(shown)
            return
        ratio = self.devicePixelRatioF()
        image = shown.scaled(
            _PREVIEW * ratio,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        image.setDevicePixelRatio(ratio)
        self.preview.setAlignment(align.AlignCenter)
        self.preview.setPixmap(QPixmap.fromImage(image))

    def _take_offer(self) -> None:
        self.last.setText(str(self._offered))

    def _remember(self) -> None:
        self._settings.export_format = self.format.currentData()
