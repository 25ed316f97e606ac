"""The study views in a picture: where they go, and drawing them for a move."""

from bisect import bisect_right
from functools import cached_property

from PySide6.QtCore import QRectF

from hanoi_desktop.base.translation import tr
from hanoi_desktop.diagrams.actions import ACTIONS_HEIGHT, draw_actions
from hanoi_desktop.diagrams.call_stack import draw_call_stack
from hanoi_desktop.diagrams.call_tree import ROW, draw_call_tree
from hanoi_desktop.diagrams.code import code_height, draw_code
from hanoi_desktop.diagrams.ink import Ink
from hanoi_desktop.diagrams.state_map import draw_game, draw_graph
from hanoi_desktop.export.request import ExportRequest
from hanoi_desktop.solvers.solve import Solver
from hanoi_desktop.study.explainer import Explainer
from hanoi_desktop.study.marks import NO_MARKS, Marks
from hanoi_desktop.study.run import Moment
from hanoi_desktop.study.state_map import StateMap, View

_TREE_ROWS = 5
_TREE_TEXT = 0.8


class StudyViews:
    def __init__(self, request: ExportRequest, area: QRectF, size: float, *, small: bool) -> None:
        """It takes its room from `area`, and leaves `rest` for the board."""
        self._excerpt = request.excerpt
        self._show = request.show
        self.size = size
        self._small = small
        self._shows_run = bool({*request.show} - {"map"})
        self._solver = Solver(request.excerpt.puzzle)
        self._explainer = Explainer(self._solver, by_stacks="actions" in request.show)
        self._hand_moves = [0, *request.excerpt.times]
        self.rest = self._side = self._tree_area = QRectF(area)
        tree_is_beside = small and {*request.show} == {"tree"}  # Such a picture is low and wide.
        if {*request.show} - {"tree"} or tree_is_beside:
            self._side = area.adjusted(0.58 * area.width(), 0, 0, 0)
            self.rest = area.adjusted(0, 0, -self._side.width() - size, 0)
        if tree_is_beside:
            self._tree_area = self._side
        elif "tree" in request.show:
            height = min(_TREE_ROWS * ROW * _TREE_TEXT * size, 0.4 * area.height())
            self._tree_area = self.rest.adjusted(0, self.rest.height() - height, 0, 0)
            self.rest = self.rest.adjusted(0, 0, 0, -height - size / 2)
        self._cursor = 0
        self._moment: Moment | None = None

    def follow(self, cursor: int) -> Marks:
        """Go to the step that makes this move. Returns what the board should point out."""
        self._cursor, self._moment, excerpt = cursor, None, self._excerpt
        if not self._shows_run:
            return NO_MARKS
        last = excerpt.history.move(cursor - 1) if cursor else None
        began_at = excerpt.position(self._hand_moves[bisect_right(self._hand_moves, cursor) - 1])
        if not (place := self._explainer.place(excerpt.position(cursor), last, began_at)):
            return NO_MARKS
        self._moment = place.run.at_rest(place.step)
        return place.run.marks(self._moment, -1)

    def draw(self, ink: Ink) -> None:
        moment, side = self._moment, self._side
        if "map" in self._show:
            self._draw_map(ink)
        if not moment:
            if self._shows_run:
                place = self._tree_area if "tree" in self._show else side
                text = tr("No recursion leads here.")
                ink.write(text, place.left(), place.center().y(), ink.theme.muted)
            return
        innermost = len(moment.frames) - 1
        if "tree" in self._show:
            draw_call_tree(
                ink.resized(_TREE_TEXT * ink.size), self._tree_area, moment, innermost, None
            )
        if {"calls", "actions"} & {*self._show}:
            if not self._small:
                needed = (ACTIONS_HEIGHT if moment.trials else 13) * ink.size
                height = min(
                    code_height(moment.code, side.width(), ink.size), side.height() - needed
                )
                top = QRectF(side.left(), side.top(), side.width(), height)
                draw_code(ink, top, moment.code, moment.line)
                side = side.adjusted(0, height + ink.size / 2, 0, 0)
            if moment.trials:
                draw_actions(ink, side, moment)
            else:
                draw_call_stack(ink, side, moment, innermost)

    @cached_property
    def _map(self) -> StateMap:
        puzzle, (width, height) = self._excerpt.puzzle, self._side.size().toSize().toTuple()
        return StateMap(
            puzzle.rules, puzzle.disks, View.whole(puzzle.disks, width, height, self.size)
        )

    def _draw_map(self, ink: Ink) -> None:
        excerpt = self._excerpt
        ahead = self._solver.route(excerpt.position(self._cursor))
        ink.painter.save()
        ink.painter.translate(self._side.topLeft())
        draw_graph(ink, self._map)
        taken = excerpt.history.slice(0, self._cursor)
        draw_game(ink, self._map, excerpt.puzzle, taken, ahead.plan if ahead else None)
        ink.painter.restore()
