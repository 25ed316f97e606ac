"""The window's board with a move counter above it, and any study views beside it."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsSimpleTextItem

from hanoi_desktop.base.wording import clock_face
from hanoi_desktop.board.geometry import Geometry
from hanoi_desktop.board.scene import BoardScene
from hanoi_desktop.board.shapes import lettering
from hanoi_desktop.board.theme import THEMES
from hanoi_desktop.diagrams.ink import Ink
from hanoi_desktop.export.request import ExportRequest
from hanoi_desktop.export.study_views import StudyViews
from hanoi_desktop.game.game import Game
from hanoi_desktop.game.reports import grade_phrase, solved_phrase
from hanoi_desktop.puzzle.phrases import counter_phrase, move_under, puzzle_phrase
from hanoi_desktop.study.marks import Marks


class Picture:
    def __init__(self, request: ExportRequest, *, small: bool = False) -> None:
        """A `small` one will be printed small, so it has larger words and no code."""
        self._excerpt = excerpt = request.excerpt
        self.size = QSize(*request.size)
        width, height = request.size
        unit, theme = min(width / 900, height / 560), THEMES[request.theme]
        margin, text = 22 * unit, unit
        if small:
            text = 1.2 if request.show else 1.45
        self._scene = scene = BoardScene()
        scene.setSceneRect(0, 0, width, height)
        inside = scene.sceneRect().adjusted(margin, 0.7 * margin, -margin, -0.7 * margin)
        self._views = StudyViews(request, inside, 16 * text, small=small)
        area = self._views.rest.adjusted(0, 0.3 * margin + 54 * text, 0, 0)
        # A mixed goal would take half of each small picture, and the last of them shows it anyway.
        shows_goal = not (small and excerpt.puzzle.is_solved_at(excerpt.position(excerpt.last)))
        geometry = Geometry(excerpt.puzzle, area, max(text, 0.85), shows_goal=shows_goal)
        scene.build(excerpt.puzzle, theme, geometry)

        longest = counter_phrase(excerpt.last, excerpt.history.length)
        longest += " 00:00.00" if request.real_time else ""
        natural = lettering(longest, 24 * text, theme.text).boundingRect().width()
        size = int(24 * text * min(1, 0.97 * area.width() / natural))
        self._counter = self._caption(lettering("", size, theme.text), margin, 0.7 * margin)
        self._clock = self._caption(lettering("", size, theme.text), margin, 0.7 * margin)
        self._right = area.right()
        detail = lettering("", 16 * text, theme.muted, bold=False)
        self._detail = self._caption(detail, margin, 0.7 * margin + 33 * text)

    def show(self, cursor: int, progress: float = 1.0, clock: float | None = None) -> "Picture":
        """The position after `cursor` moves, the last of them `progress` of the way.

        With a clock, the last picture of a solved game has the result.
        """
        puzzle, history = self._excerpt.puzzle, self._excerpt.history
        move = history.move(cursor - 1) if cursor else None
        self._scene.show_position(self._excerpt.position(cursor), move, progress)
        self._marks = self._views.follow(cursor)
        self._scene.mark(self._marks)
        self._counter.setText(counter_phrase(cursor, history.length))
        self._detail.setText(move_under(puzzle.rules, move) if move else puzzle_phrase(puzzle))
        self._clock.setText("" if clock is None else clock_face(clock))
        self._clock.setX(self._right - self._clock.boundingRect().width())
        is_over = clock is not None and progress == 1 and cursor == self._excerpt.last
        self._result = self._result_lines(cursor) if is_over else []
        return self

    def _result_lines(self, cursor: int) -> list[str]:
        game = Game(self._excerpt.recording._replace(cursor=cursor))
        if not game.solved:
            return []
        best = game.best if game.best and game.best.proven else None
        done = solved_phrase(game, cursor)
        return [done, grade_phrase(cursor, best)] if best else [done]

    def _draw_result(self, ink: Ink) -> None:
        area, lines = self._scene.geometry.area, self._result
        widest = max(ink.width(line, "bold") for line in lines) / ink.size + 3
        ink = ink.resized(min(ink.size, area.width() / widest))
        box = QRectF(0, 0, widest * ink.size, (1.6 * len(lines) + 1.2) * ink.size)
        box.moveTopLeft(QPointF(area.center().x() - box.width() / 2, area.top()))
        ink.box(box, ink.theme.good_wash, ink.theme.good)
        for row, line in enumerate(lines):
            style = "" if row else "bold"
            x = box.center().x() - ink.width(line, style) / 2
            y = box.top() + (1.4 + 1.6 * row) * ink.size
            ink.write(line, x, y, style=style)

    def point_out_move(self, cursor: int) -> None:
        move = self._excerpt.history.move(cursor - 1) if cursor else None
        self._scene.mark(Marks(self._marks.block, move=move, made=True))

    def paint(self, painter: QPainter, corner: QPointF | None = None) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        scene, whole = self._scene, self._scene.sceneRect()
        painter.save()
        painter.translate(corner or QPointF())
        scene.render(painter, whole, whole)
        self._views.draw(Ink(painter, scene.theme, scene.puzzle.rules.labels, self._views.size))
        if self._result:
            self._draw_result(Ink(painter, scene.theme, (), 1.3 * self._views.size))
        painter.restore()

    def image(self) -> QImage:
        # With an alpha channel, text gets no coloured subpixel fringes.
        image = QImage(self.size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(self._scene.backgroundBrush().color())
        with QPainter(image) as painter:
            self.paint(painter)
        return image

    def _caption(
        self, item: QGraphicsSimpleTextItem, x: float, y: float
    ) -> QGraphicsSimpleTextItem:
        item.setPos(x, y)
        return self._scene.add(item)
