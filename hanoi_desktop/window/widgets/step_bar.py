from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from hanoi_desktop.base.translation import tr
from hanoi_desktop.window.appearance import Appearance
from hanoi_desktop.window.control.stepper import Stepper
from hanoi_desktop.window.widgets.controls import IconButton, button
from hanoi_desktop.window.widgets.labels import set_tone
from hanoi_desktop.window.widgets.layouts import STRETCH, row
from hanoi_desktop.window.widgets.run_views import TreeView


class StepBar(QWidget):
    """The four steps, and the call tree's zoom. Short of room, the buttons take shorter names."""

    def __init__(
        self, stepper: Stepper, tree: TreeView, appearance: Appearance, *more: QWidget
    ) -> None:
        super().__init__()
        self._stepper = stepper
        self.back, self.into = (button("", partial(stepper.step, n)) for n in (-1, 1))
        self.over, self.out = button("", stepper.over), button("", stepper.out)
        self._names = {
            self.back: (tr("Step back"), tr("Back"), "Shift+F7"),
            self.into: (tr("Step into"), tr("Into"), "F7"),
            self.over: (tr("Step over"), tr("Over"), "F8"),
            self.out: (tr("Step out"), tr("Out"), "Shift+F8"),
        }
        for made, (name, _, key) in self._names.items():
            made.setAccessibleName(name)
            made.setToolTip(f"{name} ({key})")
        self.zoom_out = IconButton("zoom-out", tr("Zoom out"), appearance, lambda: tree.zoom(-1))
        self.zoom_in = IconButton("zoom-in", tr("Zoom in"), appearance, lambda: tree.zoom(1))
        self._row = row(*self._names, STRETCH, self.zoom_out, self.zoom_in, *more, spacing=3)
        self.setLayout(self._row)
        self._row.setSizeConstraint(self._row.SizeConstraint.SetNoConstraint)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._icons = 2 + len(more)
        self._suggested: QWidget | None = None
        set_tone(self.into, "primary")
        self._name_buttons(roomy=False)
        stepper.changed.connect(self._follow)
        self._follow()

    def suggest(self, *, over: bool) -> None:
        self._suggested = self.over if over else self.into
        for made in (self.into, self.over):
            set_tone(made, "primary" if made is self._suggested else "")
        self._name_buttons(roomy=self.isVisible() and self._has_room())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name_buttons(roomy=self._has_room())

    def _has_room(self) -> bool:
        metrics = self.fontMetrics()
        names = sum(metrics.horizontalAdvance(name) + 24 for name, *_ in self._names.values())
        return self.width() > names + self._icons * (metrics.height() + 20)

    def _name_buttons(self, *, roomy: bool) -> None:
        """The suggested one keeps the name by which a lesson calls it."""
        for made, (name, short, _) in self._names.items():
            made.setText(name if roomy or made is self._suggested else short)

    def _follow(self) -> None:
        stepper = self._stepper
        has_calls = bool(stepper.moment and stepper.moment.frames)
        self.back.setEnabled(stepper.can_go_back)
        for made in (self.into, self.over, self.out):
            made.setEnabled(stepper.can_go_on)
        for part in (self.out, self.zoom_in, self.zoom_out):
            part.setVisible(has_calls)
