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
        """The variant as textbooks pose it."""
        return Puzzle(rules, *rules.usual_ends(disks))

    @property
    def disks(self) -> int:
        """Of one tower, which is the number of sizes."""
        return self.start.disks // self.rules.towers

    def is_solved_at(self, position: Position) -> bool:
        return self.rules.meets(position, self.goal)

    def largest_astray(self, position: Position) -> int:
        """The largest disk on the wrong peg, or if there is none, in the wrong order."""
        goal, disks = self.goal, range(position.disks, 0, -1)
        disordered = (d for d in disks if position.smaller_under(d) != goal.smaller_under(d))
        return position.largest_difference(goal) or next(disordered, 0)

    def starting_at(self, position: Position) -> "Puzzle":
        return self._replace(start=position)

    def with_disks(self, disks: int) -> "Puzzle":
        """Between the same pegs, if this one goes from tower to tower."""
        source, target = self.start.tower_peg, self.goal.tower_peg
        if source is None or target is None:
            return Puzzle.standard(self.rules, disks)
        rules, count = self.rules, disks * self.rules.towers
        return Puzzle(rules, *(Position.tower(count, peg, rules.pegs) for peg in (source, target)))

    def with_start_tower(self, peg: int) -> "Puzzle":
        tower = self.start.gathered(peg)
        return Puzzle(self.rules, tower, self.start.unturned() if tower == self.goal else self.goal)

    def with_goal_tower(self, peg: int) -> "Puzzle":
        tower = self.goal.gathered(peg)
        is_there = self.rules.meets(self.start, tower)
        return Puzzle(self.rules, self.goal if is_there else self.start, tower)

    @property
    def is_worth_solving(self) -> bool:
        """The start is no tower, half of the disks are out of place, and the largest is blocked."""
        start, goal, largest = self.start, self.goal, self.start.disks
        astray = start.after(goal.bits).disks // 2  # Each shows on two pegs.
        if start.tower_peg is not None or start.largest_difference(goal) < largest:
            return False
        is_blocked = start.top(start.peg_of(largest)) < largest or start.top(goal.peg_of(largest))
        return bool(is_blocked) and 2 * astray >= largest

    def shuffled(self, random: Random) -> "Puzzle":
        """With a new random start. One disk can only stand on another peg."""
        while True:
            puzzle = self.starting_at(start := self.rules.random_start(self.disks, random))
            is_new = start != self.start and not self.is_solved_at(start)
            if is_new and (self.disks == 1 or puzzle.is_worth_solving):
                return puzzle
