"""Magnets turn over as they move, and like poles may not touch.

So all disks on a peg show the same pole: north, or south if they are turned. A goal says only
where the disks lie. A start is written as for plain disks, and then the pole that each of the
three pegs shows: abb-nsn.
"""

import re
from collections.abc import Hashable, Sequence
from itertools import product
from random import Random

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr
from hanoi_desktop.puzzle.plan import Part
from hanoi_desktop.puzzle.position import TURNED, Move, Position
from hanoi_desktop.puzzle.rules import Fault, Look, Method, Rules
from hanoi_desktop.puzzle.variants.special import SpecialDisks

Faces = tuple[bool | None, ...]
"""For each peg: whether its disks are turned, or None if it has none."""

_POLES = "ns"


def faces_of(position: Position) -> Faces:
    disks = map(position.bottom, range(position.pegs))
    return tuple(position.is_turned(disk) if disk else None for disk in disks)


def _with_faces(position: Position, faces: Sequence[bool | None]) -> Position:
    stacks = (stack for stack, face in zip(position.stacks(), faces, strict=True) if face)
    return position.unturned().turned(disk for stack in stacks for disk in stack)


def _is_stuck(position: Position) -> bool:
    """All three pegs show the same pole. From any other position, every goal can be reached."""
    faces = faces_of(position)
    return None not in faces and len(set(faces)) == 1


class Magnetic(SpecialDisks):
    @staticmethod
    def title() -> str:
        return tr("Magnetic")

    @staticmethod
    def summary() -> str:
        return tr(
            "A disk turns over as it moves, and like poles may not touch. "
            "The goal counts either way up."
        )

    @property
    def method(self) -> Method:
        return Method.MAGNETS

    def look(self, disk: int) -> Look:
        return Look(disk, is_magnet=True)

    def with_face(self, text: str, position: Position, peg: int) -> str:
        if faces_of(position)[peg]:
            return tr("{text}, south up", text=text)
        return tr("{text}, north up", text=text)

    @property
    def for_goals(self) -> Rules:
        return Rules.named("classic", self.pegs)

    def meets(self, position: Position, goal: Position) -> bool:
        return position.unturned() == goal

    def positions_at(self, goal: Position) -> list[Position]:
        every = product((False, True), repeat=self.pegs)
        return [*dict.fromkeys(_with_faces(goal, faces) for faces in every)]

    def check_start(self, position: Position) -> None:
        if _is_stuck(position):
            raise HanoiError(tr("No magnet can move, as all three pegs show the same pole."))

    def random_start(self, disks: int, random: Random) -> Position:
        while True:
            faces = [random.random() < 0.5 for _ in range(self.pegs)]
            if not _is_stuck(start := _with_faces(super().random_start(disks, random), faces)):
                return start

    def with_disk_on(self, position: Position, disk: int, peg: int) -> Position:
        """It takes the face of the disks there. On its own peg it turns them all over."""
        if position.peg_of(disk) == peg:
            return position.turned(position.stack(peg))
        faces = [position.is_turned(disk) if face is None else face for face in faces_of(position)]
        return _with_faces(super().with_disk_on(position, disk, peg), faces)

    def editing_help(self) -> str:
        return tr(
            "Drag any disk to any peg, and click a stack to turn it over. Or type a peg for each "
            "disk, the largest first, and for the start each peg's upper pole: abb-nsn."
        )

    def write_position(self, position: Position) -> str:
        faces = faces_of(position)
        poles = "-" + "".join(_POLES[bool(face)] for face in faces) if any(faces) else ""
        return super().write_position(position) + poles

    def read_position(self, text: str, disks: int) -> Position:
        places, dash, poles = text.strip().lower().partition("-")
        if dash and not re.fullmatch("[ns]{3}", poles):
            raise HanoiError(
                tr("In '{text}', give n or s for each of the 3 pegs, as in abb-nsn.", text=text)
            )
        faces = [pole == "s" for pole in poles or "nnn"]
        return _with_faces(super().read_position(places, disks), faces)

    def disks_in(self, text: str) -> int | None:
        return super().disks_in(text.partition("-")[0])

    def list_stack(self, position: Position, peg: int) -> Sequence[int | str]:
        return [f"{disk}{_POLES[position.is_turned(disk)]}" for disk in position.stack(peg)]

    def surroundings(self, bits: int, part: Part) -> Hashable:
        """Of the disks too large to move in it, only the faces matter."""
        position, largest = Position(bits, self.pegs), Position(part.reach, self.pegs).largest
        return position.up_to(largest), faces_of(position.beyond(largest))

    def _twist(self, position: Position, move: Move) -> int:
        return TURNED

    def _clash(self, position: Position, move: Move) -> Fault | None:
        top = position.top(move.target)
        if 0 < top < move.disk:
            return Fault.LARGER_ON_SMALLER
        # The pole that is up now will be down, and touch the one that the peg shows.
        repels = top and position.is_turned(top) == position.is_turned(move.disk)
        return Fault.LIKE_POLES if repels else None

    def _landing_refusal(self, position: Position, move: Move, target: str) -> str:
        if self._clash(position, move) is not Fault.LIKE_POLES:
            return super()._landing_refusal(position, move, target)
        return tr(
            "Disk {disk} turns over, so its {pole} pole would touch that of disk {top}. "
            "Like poles repel.",
            disk=move.disk,
            pole=tr("south") if position.is_turned(move.disk) else tr("north"),
            top=position.top(move.target),
        )
