"""The strip under the board: messages, the first-start tip, and the progress of long work."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QSizePolicy

from hanoi_desktop.base.translation import tr
from hanoi_desktop.window.appearance import Appearance
from hanoi_desktop.window.control.notifier import Notifier
from hanoi_desktop.window.widgets.controls import IconButton, button
from hanoi_desktop.window.widgets.labels import announce, breakable, label, set_tone
from hanoi_desktop.window.widgets.layouts import row
from hanoi_desktop.window.workers.jobs import Job, Jobs


class NoticeBar(QFrame):
    """It keeps room for a usual message, so the board does not jump when there is one."""

    def __init__(
        self, notifier: Notifier, jobs: Jobs, appearance: Appearance, *, tip: bool = True
    ) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._notifier, self._jobs, self._settings = notifier, jobs, appearance.settings
        self._shown: object = None
        self._shows_tip, self._keeps_room = tip, True
        self.text = label(wrap=True)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Progress"))
        self.progress.setFixedWidth(90)
        self.cancel = button(tr("Cancel"), self._cancel)
        self.dismiss = IconButton("close", tr("Dismiss"), appearance, self._dismiss)
        parts = self.text, self.progress, self.cancel, self.dismiss
        self._row = row(*parts, margin=(12, 0, 8, 0), grow=self.text)
        self.setLayout(self._row)
        notifier.changed.connect(self._announce)
        jobs.changed.connect(self._refresh)
        self._refresh()

    def arrange(self, *, presenting: bool) -> None:
        self._shows_tip = not presenting
        self._refresh()
        self._fit()

    def keep_room(self, keeps: bool) -> None:
        """Otherwise it takes none while it has nothing to say."""
        self._keeps_room = keeps
        self.setVisible(keeps or bool(self.text.text()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self._row.activate()
        metrics = self.text.fontMetrics()
        lines = 2 if self.width() > metrics.horizontalAdvance("0" * 76) else 3
        needed = self.text.heightForWidth(self.text.width())
        self.setFixedHeight(max(lines * metrics.lineSpacing(), needed) + 8)

    def _announce(self) -> None:
        announce(self, self._notifier.notice.text)
        self._refresh()

    def _job(self) -> Job | None:
        shown = (job for job in reversed(self._jobs.running) if job.label and not job.cancelled)
        return next(shown, None)

    def _refresh(self) -> None:
        job, (text, tone) = self._job(), self._notifier.notice
        if job and not (text and tone == "bad"):
            text, tone = f"{job.label}… {job.percent}%", "plain"
        elif not text and self._shows_tip and not self._settings.tip_dismissed:
            text = tr("Drag the disks to the goal, one at a time, or press ▶ to watch.")
        if (text, tone, job) == self._shown:
            return
        self._shown = text, tone, job
        self.text.setText(breakable(text))
        self.progress.setValue(job.percent if job else 0)
        self.progress.setVisible(job is not None)
        self.cancel.setVisible(job is not None and job.cancellable)
        self.dismiss.setVisible(bool(text) and not job)
        set_tone(self, tone if text else "")
        if not self._keeps_room:
            self.setVisible(bool(text))
        if self.isVisible():
            self._fit()

    def _cancel(self) -> None:
        if job := self._job():
            job.cancel()
        self._refresh()

    def _dismiss(self) -> None:
        if not self._notifier.notice.text:
            self._settings.tip_dismissed = True
        self._notifier.notify("")
