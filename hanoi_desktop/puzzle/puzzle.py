"""A puzzle: rules, a start and a goal."""

from random import Random
from typing import NamedTuple

from hanoi_desktop.puzzle.position import Position
from hanoi_desktop.puzzle.rules import Rules


class Puzzle(NamedTuple):
    rules: Rules
    start: Position
    goal: Position

    @staticmethod
    def standard(rules: Rules, disks: int) -> "Puzzle":
        """The variant as textbooks pose it: one tower from the first peg."""
        goal = {"adjacent": rules.pegs - 1, "star": 2}.get(rules.variant, 1)
        towers = (Position.tower(disks, peg, rules.pegs) for peg in (0, goal))
        return Puzzle(rules, *towers)

    @property
    def disks(self) -> int:
        return self.start.disks

    def starting_at(self, position: Position) -> "Puzzle":
        return self._replace(start=position)

    def shuffled(self, random: Random) -> "Puzzle":
        """With a new random start that is not the goal."""
        pegs = self.rules.pegs
        while True:
            start = Position.of([random.randrange(pegs) for _ in range(self.disks)], pegs)
            if start not in (self.start, self.goal):
                return self.starting_at(start)
