"""Magnets, by a shortest route from any position, one disk size at a time.

When the largest disk moves, all smaller ones stand on the third peg with one face up. So its
journey is a shortest path through a few such states, and the steps between them are routes of the
smaller disks. Those depend on the larger disks only through the face that lies under each peg:
their *ground*.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from operator import attrgetter
from typing import NamedTuple, cast

from hanoi_desktop.base.progress import Progress
from hanoi_desktop.puzzle.plan import EMPTY, Call, Part, Plan, Scheme
from hanoi_desktop.puzzle.position import TURNED, Move, Position, twisted
from hanoi_desktop.puzzle.rules import Rules
from hanoi_desktop.puzzle.variants.magnetic import Faces, faces_of

Place = tuple[int, bool]  # a peg, and whether what lies there is turned
Routes = dict[Place | None, Plan]  # to each tower that can be built, and under None to the goal

_PLACES = [*product(range(3), (False, True))]
_SCHEMES: dict[int, Scheme] = {1: "direct", 2: "detour"}  # by the largest disk's moves


class _Journey(NamedTuple):
    length: int
    place: Place  # that the largest disk has reached
    small: Place | None  # of the smaller ones, if they have been gathered
    steps: tuple[Part, ...]


class MagnetTable:
    """Shortest routes to one goal, from those of every tower on every kind of ground."""

    is_complete = True

    def __init__(self, rules: Rules, goal: Position, progress: Progress) -> None:
        self.rules, self.goal = rules, goal
        self._from_tower: dict[tuple[int, Place, Faces], Routes] = {}
        for disks in range(goal.disks):
            for ground in product((None, False, True), repeat=3):
                for tower in _towers_on(ground):
                    self._from_tower[disks, tower, ground] = self._tower(disks, tower, ground)
            progress(disks / goal.disks)

    def distance(self, position: Position) -> int:
        return self.route(position).length

    def prove(self, position: Position, progress: Progress) -> None:
        """Every position is known already."""

    def route(self, position: Position) -> Plan:
        routes = _no_disks(faces_of(position))
        for disk in range(1, position.disks + 1):
            place = position.peg_of(disk), position.is_turned(disk)
            source = position.up_to(disk).tower_peg
            routes = self._routes(disk, place, faces_of(position.beyond(disk)), routes, source)
        return routes[None]

    def _tower(self, disks: int, tower: Place, ground: Faces) -> Routes:
        if not disks:
            return _no_disks(ground)
        smaller = self._from_tower[disks - 1, tower, _covered(ground, tower)]
        return self._routes(disks, tower, ground, smaller, tower[0])

    def _routes(
        self, disk: int, start: Place, ground: Faces, first: Routes, source: int | None
    ) -> Routes:
        """For a disk and all smaller ones, whose own routes are `first`."""
        best: dict[Place | None, _Journey] = {}
        home = self.goal.peg_of(disk)
        for journey, smaller in self._journeys(disk, start, ground, first):
            peg, _ = journey.place
            for end in (journey.place, None) if peg == home else (journey.place,):
                if end not in smaller:
                    continue
                length = journey.length + smaller[end].length
                if end not in best or length < best[end].length:
                    best[end] = _Journey(
                        length, journey.place, None, (*journey.steps, smaller[end])
                    )
        return {end: self._plan(disk, source, end, one.steps) for end, one in best.items()}

    def _journeys(
        self, disk: int, start: Place, ground: Faces, first: Routes
    ) -> Iterator[tuple[_Journey, Routes]]:
        """The shortest to each state, by Dijkstra's method, and the smaller disks' routes on."""
        waiting, seen = [_Journey(0, start, None, ())], set()
        while waiting:
            length, place, small, steps = journey = min(waiting, key=attrgetter("length"))
            seen.add((place, small))
            waiting = [one for one in waiting if (one.place, one.small) not in seen]
            smaller = self._from_tower[disk - 1, small, _covered(ground, place)] if small else first
            yield journey, smaller
            for target, aside in _moves_from(place, ground):
                if aside in smaller and (target, aside) not in seen:
                    further = *steps, smaller[aside], _move(disk, place[0], target[0])
                    waiting.append(
                        _Journey(length + smaller[aside].length + 1, target, aside, further)
                    )

    def _plan(
        self, disk: int, source: int | None, end: Place | None, steps: tuple[Part, ...]
    ) -> Plan:
        """With the call that hints explain, unless the disk stays where it is."""
        moves = [step for step in steps if isinstance(step, Move)]
        if not moves:
            return cast(Plan, steps[0])
        target = end[0] if end else self.goal.up_to(disk).tower_peg
        via = moves[0].target if len(moves) > 1 else 3 - moves[0].source - moves[0].target
        return Plan(steps, Call(_SCHEMES.get(len(moves), "tour"), 1, disk, source, target, via))


@cache
def _move(disk: int, source: int, target: int) -> Move:
    return twisted(Move(disk, source, target), TURNED)


def _towers_on(ground: Faces) -> list[Place]:
    return [(peg, face) for peg, face in _PLACES if ground[peg] in (None, face)]


def _no_disks(ground: Faces) -> Routes:
    return dict.fromkeys([*_towers_on(ground), None], EMPTY)


@cache
def _covered(ground: Faces, place: Place) -> Faces:
    """The ground for smaller disks, once a disk lies there."""
    peg, face = place
    return (*ground[:peg], face, *ground[peg + 1 :])


@cache
def _moves_from(place: Place, ground: Faces) -> list[tuple[Place, Place]]:
    """Where a disk can land, each with a place for the smaller ones to wait."""
    peg, face = place
    return [
        (target, aside)
        for target, aside in product(_towers_on(ground), repeat=2)
        if len({peg, target[0], aside[0]}) == 3 and target[1] != face
    ]
