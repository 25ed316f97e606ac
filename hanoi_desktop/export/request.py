"""What to export."""

from math import prod
from typing import NamedTuple

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr
from hanoi_desktop.game.real_time import RealTime
from hanoi_desktop.game.recording import Excerpt
from hanoi_desktop.puzzle.phrases import why_no_map

LEAD_IN, HOLD = 0.6, 1.6
RESULT_HOLD = 3.0
SIDE_VIEWS = "calls", "map", "actions"
_GRID_BY_VIEWS = {0: (3, 6), 1: (2, 8), 2: (2, 4)}


class ExportRequest(NamedTuple):
    excerpt: Excerpt
    format: str
    size: tuple[int, int] = (1280, 720)
    speed: float | None = None
    theme: str = "light"
    stacks: bool = False
    show: tuple[str, ...] = ()  # of SIDE_VIEWS and "tree"
    real_time: bool = False

    @property
    def moves_a_second(self) -> float:
        """Unless a speed is chosen, a long solution takes about a minute."""
        return self.speed or max(2.0, self.excerpt.length / 60)

    @property
    def seconds(self) -> float:
        if self.real_time:
            return LEAD_IN + RealTime(self.excerpt).seconds + RESULT_HOLD
        return LEAD_IN + self.excerpt.length / self.moves_a_second + HOLD

    @property
    def grid(self) -> tuple[int, int]:
        """A storyboard's columns and rows. With up to one view, four disks fit one page."""
        return _GRID_BY_VIEWS[len({*self.show})]

    @property
    def pages(self) -> int:
        """The start has a picture too, so a full page of moves runs over."""
        return self.excerpt.length // prod(self.grid) + 1

    def check_views(self) -> None:
        rules, show = self.excerpt.puzzle.rules, {*self.show}
        if len(show & {*SIDE_VIEWS}) > 1 or show >= {"actions", "tree"}:
            raise HanoiError(tr("Show one view, or the call tree with the call stack or the map."))
        if "map" in show and (why := why_no_map(rules)):
            raise HanoiError(why)
        if "actions" in show and not rules.is_adjacent_three:
            raise HanoiError(tr("The four actions belong to the adjacent puzzle on three pegs."))
        if show & {"calls", "tree"} and not rules.has_textbook_recursion:
            raise HanoiError(tr("No recursion solves this puzzle: its route comes from a search."))
