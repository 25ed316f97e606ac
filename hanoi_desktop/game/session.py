"""The games of one window in a row, so that Restart and a change of puzzle can be undone."""

from collections import deque

from hanoi_desktop.game.game import Game
from hanoi_desktop.puzzle.position import Move

GAMES_KEPT = 100
# A redo tail longer than this is work worth keeping as a game of its own.
LONGEST_TAIL_DROPPED = 10


class Session:
    def __init__(self, game: Game) -> None:
        self.game = game
        # Each with the cursor at which the game before it was left.
        self._earlier: deque[tuple[Game, int]] = deque(maxlen=GAMES_KEPT)
        self._later: list[tuple[Game, int]] = []
        self._taken_back_to: int | None = None

    def begin(self, game: Game) -> None:
        self._earlier.append((self.game, self.game.cursor))
        self._later.clear()
        self._switch(game)

    def play(self, source: int, target: int) -> Move:
        game = self.game
        if not game.puzzle.rules.fault(game.position, game.position.move(source, target)):
            self._before_branching()
        return self.game.play(source, target)

    def solve_from_here(self) -> None:
        if self.game.cursor < self.game.solver_from:
            self._before_branching()
            self.game.solve_from_here()

    def prepare_playback(self) -> None:
        """Playback replays the timeline, but not moves that the player has just taken back."""
        if self._taken_back_to == self.game.cursor:
            self.solve_from_here()
        elif self.game.cursor == self.game.timeline.length and self.game.reaches_goal:
            self.game.seek(0)
        self._taken_back_to = None

    def take_back(self, cursor: int) -> None:
        self.game.seek(cursor)
        self._taken_back_to = cursor

    @property
    def can_undo(self) -> bool:
        return bool(self.game.cursor or self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later) or self.game.cursor < self.game.recorded

    def undo(self) -> None:
        if self.game.cursor:
            self.take_back(self.game.cursor - 1)
        elif self._earlier:
            game, left_at = self._earlier.pop()
            game.seek(left_at)
            self._later.append((self.game, left_at))
            self._switch(game)

    def redo(self) -> None:
        game = self.game
        if self._later and game.cursor >= min(self._later[-1][1], game.recorded):
            self._earlier.append((game, game.cursor))
            self._switch(self._later.pop()[0])
        elif game.cursor < game.recorded:
            game.seek(game.cursor + 1)

    def _before_branching(self) -> None:
        game = self.game
        self._later.clear()
        self._taken_back_to = None
        own_moves = max(min(game.solver_from, game.recorded), next(reversed(game.times), 0))
        if own_moves - game.cursor > LONGEST_TAIL_DROPPED:
            self.begin(Game(game.recording()))

    def _switch(self, game: Game) -> None:
        self.game.stop_clock()
        self.game = game
        self._taken_back_to = None
