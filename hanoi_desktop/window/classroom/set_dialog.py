"""Making a set of puzzles. It is made as the choices change, so a refusal shows at once."""

from random import randrange

from PySide6.QtWidgets import QWidget

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.progress import Progress
from hanoi_desktop.base.translation import tr
from hanoi_desktop.game.puzzle_maker import MOST_PUZZLES, SetRequest, make_puzzles
from hanoi_desktop.puzzle.notation import Given
from hanoi_desktop.puzzle.phrases import puzzle_phrase, variant_names
from hanoi_desktop.puzzle.position import MAX_DISKS, MAX_PEGS, MIN_PEGS
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.puzzle.rules import VARIANTS
from hanoi_desktop.storage.puzzle_sets import set_text
from hanoi_desktop.window.dialogs.base import ChoiceDialog
from hanoi_desktop.window.widgets.controls import combo, number_box
from hanoi_desktop.window.widgets.layouts import field, row
from hanoi_desktop.window.workers.jobs import Job, Jobs, Queue

_MOST = 999_999


class SetDialog(ChoiceDialog):
    """Its choice is the text of a .puzzles file."""

    def __init__(self, parent: QWidget, jobs: Jobs) -> None:
        super().__init__(parent, tr("Make a puzzle set"))
        self._jobs = jobs
        self._job: Job | None = None
        self._asked: SetRequest | None = None
        self._made: list[Puzzle] | HanoiError | None = None
        self.count = number_box(1, MOST_PUZZLES, 30)
        self.seed = number_box(0, _MOST, randrange(_MOST))
        self.fewest, self.most = number_box(1, _MOST, 10), number_box(1, _MOST, 14)
        self.variant = combo((variant_names()[name], name) for name in VARIANTS)
        self.pegs = number_box(MIN_PEGS - 1, MAX_PEGS, 0, tr("As usual"))
        self.disks = number_box(0, MAX_DISKS, 0, tr("As needed"))
        self.seed.setToolTip(tr("The same seed and choices give the same puzzles."))
        for box in (self.count, self.fewest, self.most, self.pegs, self.disks, self.seed):
            box.valueChanged.connect(self._make)
        self.variant.activated.connect(self._make)
        self.finished.connect(self._cancel)
        self.destroyed.connect(lambda: self._job and self._job.cancel())
        lengths = field(tr("Moves, at least"), self.fewest), field(tr("Moves, at most"), self.most)
        sizes = field(tr("Pegs"), self.pegs), field(tr("Disks"), self.disks)
        self.message.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.lay_out(
            row(field(tr("Puzzles"), self.count), *lengths, even=True),
            row(field(tr("Variant"), self.variant), *sizes, even=True),
            row(field(tr("Seed"), self.seed), QWidget(), QWidget(), even=True),
        )
        self.setMinimumWidth(440)
        self._make()

    def choice(self) -> tuple[str, str]:
        if isinstance(self._made, HanoiError):
            raise self._made
        if not self._made:
            return "", tr("Searching") + "…"
        return set_text(self._request(), self._made), puzzle_phrase(self._made[0])

    def review(self) -> None:
        super().review()
        self.ok.setEnabled(isinstance(self._made, list))

    def _request(self) -> SetRequest:
        pegs = self.pegs.value() if self.pegs.value() >= MIN_PEGS else None
        given = Given(
            variant=self.variant.currentData(), pegs=pegs, disks=self.disks.value() or None
        )
        boxes = self.count, self.fewest, self.most, self.seed
        return SetRequest(given, *(box.value() for box in boxes))

    def _make(self) -> None:
        # Enter in a box reports its unchanged value, and a new search would disable OK.
        if (request := self._request()) == self._asked:
            return
        self._asked = request

        def work(progress: Progress) -> list[Puzzle] | HanoiError:
            try:
                return make_puzzles(request, progress)
            except HanoiError as error:
                return HanoiError(str(error))  # The traceback would keep a search's table alive.

        self._cancel()
        self._take(None)
        self._job = self._jobs.start(Queue.SEARCHES, "", work, self._take)

    def _take(self, made: list[Puzzle] | HanoiError | None) -> None:
        self._made = made
        self.review()

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
