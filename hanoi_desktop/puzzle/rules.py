"""The rules of plain disks, and the one place that says whether a move is legal.

Each variant is a subclass in `variants`, which overrides what differs: legality, a disk's look,
the usual start and goal, the goal test, notation, and the method that solves it.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from enum import Enum, auto
from itertools import permutations
from random import Random
from typing import ClassVar, NamedTuple

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import sentences
from hanoi_desktop.puzzle.arcs import Arc, check_connected, star_centre
from hanoi_desktop.puzzle.plan import Part
from hanoi_desktop.puzzle.position import MAX_DISKS, MAX_PEGS, MIN_PEGS, Move, Position

LETTERS = "abcdefgh"
ADJACENT_NAMES = ("left", "mid", "right")
CUSTOM = "custom"
VARIANTS: dict[str, type["Rules"]] = {}
"""By name. The package `variants` enters them."""


class Fault(Enum):
    EMPTY_PEG = auto()
    NOT_ON_TOP = auto()
    SAME_PEG = auto()
    NO_ARC = auto()
    LARGER_ON_SMALLER = auto()
    LIKE_POLES = auto()
    WRONG_TWIST = auto()


class Method(Enum):
    """What solves a variant."""

    RECURSION = auto()
    FRAME_STEWART = auto()  # and a search, where that proves more
    SEARCH = auto()
    MAGNETS = auto()


class Look(NamedTuple):
    size: int
    colour: int | None = None  # None takes it from the size
    is_magnet: bool = False


def position_text(position: Position) -> str:
    """Of plain disks: the peg of a tower, or a peg for each disk with the largest first."""
    if (peg := position.tower_peg) is not None:
        return LETTERS[peg]
    return "".join(LETTERS[peg] for peg in reversed(position.places()))


class _Fields(NamedTuple):
    variant: str
    pegs: int
    arcs: frozenset[Arc]


class Rules(_Fields):
    """This class itself stands for a custom rule: plain disks along any arcs."""

    peg_counts: ClassVar[range] = range(MIN_PEGS, MAX_PEGS + 1)
    most_disks: ClassVar[int] = MAX_DISKS
    # By pegs: the most disks for which the bounded search answers within a few seconds.
    bounded_reach: ClassVar[Mapping[int, int]] = {}
    towers: ClassVar[int] = 1  # So many disks have each size.
    has_plain_disks: ClassVar[bool] = True  # They differ only in size, and lie in order.

    @staticmethod
    def named(variant: str, pegs: int) -> "Rules":
        kind = VARIANTS[variant]
        kind.check_pegs(pegs)
        arcs = (arc for arc in permutations(range(pegs), 2) if kind.allows(*arc, pegs))
        return kind(variant, pegs, frozenset(arcs))

    @staticmethod
    def custom(arcs: Iterable[Arc], pegs: int) -> "Rules":
        Rules.check_pegs(pegs)
        rules = Rules(CUSTOM, pegs, frozenset(arcs))
        for source, target in sorted(rules.arcs):
            if source == target or max(source, target) >= pegs:
                arc = LETTERS[source] + LETTERS[target]
                raise HanoiError(tr("{arc} does not join two of the {n} pegs.", arc=arc, n=pegs))
        check_connected(rules.arcs, rules.names)
        return rules

    @staticmethod
    def title() -> str:
        return tr("Custom")

    @staticmethod
    def summary() -> str:
        return tr("Disks move only along the chosen arcs.")

    def full_rule(self) -> str:
        """For someone who has nothing else to go by."""
        return sentences(self.summary(), tr("Never put a disk on a smaller one."))

    @staticmethod
    def allows(source: int, target: int, pegs: int) -> bool:
        """Whether the variant has this arc."""
        return True

    @classmethod
    def check_pegs(cls, pegs: int) -> None:
        if not MIN_PEGS <= pegs <= MAX_PEGS:
            raise HanoiError(tr("The number of pegs must be from 3 to 8, not {pegs}.", pegs=pegs))

    def check_disks(self, disks: int) -> None:
        if self.most_disks < MAX_DISKS and disks > self.most_disks:
            raise HanoiError(self.limit_reason(self.most_disks))
        if not 1 <= disks <= MAX_DISKS:
            raise HanoiError(
                tr("The number of disks must be from 1 to 64, not {disks}.", disks=disks)
            )

    def limit_reason(self, disks: int) -> str:
        return tr(
            "This rule on {pegs} pegs is solved by searching all positions, "
            "which is limited to {disks} disks.",
            pegs=self.pegs,
            disks=disks,
        )

    @property
    def method(self) -> Method:
        if self.pegs == 3:
            return Method.RECURSION
        splits = self.has_all_arcs or self.centre is not None
        return Method.FRAME_STEWART if splits else Method.SEARCH

    @property
    def has_textbook_recursion(self) -> bool:
        """Whether there is code to step through, with its calls and their tree."""
        return self.method in (Method.RECURSION, Method.FRAME_STEWART)

    @property
    def names(self) -> tuple[str, ...]:
        """The pegs as move lists spell them."""
        return tuple(LETTERS[: self.pegs])

    @property
    def labels(self) -> tuple[str, ...]:
        """The pegs in the user's language."""
        return self.names

    @property
    def is_adjacent_three(self) -> bool:
        """Whether the stack method applies."""
        return False

    @property
    def has_all_arcs(self) -> bool:
        return len(self.arcs) == self.pegs * (self.pegs - 1)

    @property
    def is_unrestricted(self) -> bool:
        """Whether it is the classic rule, under whatever name."""
        return self.has_plain_disks and self.has_all_arcs

    @property
    def centre(self) -> int | None:
        """The peg that every move starts or ends on, if the rule is a star."""
        return star_centre(self.arcs, self.pegs)

    # Disks

    def look(self, disk: int) -> Look:
        return Look(disk)

    def disk_name(self, disk: int) -> str:
        """In the user's language, to follow the word 'disk'."""
        return str(disk)

    def with_face(self, text: str, position: Position, peg: int) -> str:
        """A text about a peg's disks, and which way up they lie if that matters."""
        return text

    def supports(self, disk: int) -> range:
        """The disks with smaller numbers that this one may lie above."""
        return range(disk, disk)

    # Starts and goals

    def usual_ends(self, disks: int) -> tuple[Position, Position]:
        return Position.tower(disks, 0, self.pegs), Position.tower(disks, self.usual_peg, self.pegs)

    @property
    def usual_peg(self) -> int:
        """Of the goal."""
        return 1

    @property
    def for_goals(self) -> "Rules":
        """The rules by which a goal is written, drawn and edited."""
        return self

    def meets(self, position: Position, goal: Position) -> bool:
        return position == goal

    def positions_at(self, goal: Position) -> list[Position]:
        """All that meet it."""
        return [goal]

    def check_start(self, position: Position) -> None:
        """Raises if no goal can be reached from it."""

    def random_start(self, disks: int, random: Random) -> Position:
        return Position.of([random.randrange(self.pegs) for _ in range(disks)], self.pegs)

    def with_disk_on(self, position: Position, disk: int, peg: int) -> Position:
        """What the editor makes of a disk that is dropped on a peg."""
        places = position.places()
        places[disk - 1] = peg
        return Position.of(places, self.pegs)

    def editing_help(self) -> str:
        return tr("Drag any disk to any peg, or type a peg for each disk, the largest first.")

    # Notation

    def write_position(self, position: Position) -> str:
        return position_text(position)

    def read_position(self, text: str, disks: int) -> Position:
        """`disks` is for a text that does not tell their number."""
        places = self._read_places(text)
        return Position.of(places * disks * self.towers if len(places) == 1 else places, self.pegs)

    def disks_in(self, text: str) -> int | None:
        """The number of disks that a position's text tells. One peg alone stands for any tower."""
        count = len(self._read_places(text))
        return count if count > 1 else None

    def list_stack(self, position: Position, peg: int) -> Sequence[int | str]:
        """Bottom first, as move lists spell the disks."""
        return position.stack(peg)

    def _read_places(self, text: str) -> list[int]:
        word, letters = text.strip().lower(), LETTERS[: self.pegs]
        if word in self.names:
            return [self.names.index(word)]
        if not word or not set(word) <= set(letters):
            pegs = ", ".join(self.names)
            raise HanoiError(
                tr("Unknown peg in '{text}': the pegs are {pegs}.", text=text, pegs=pegs)
            )
        return [letters.index(letter) for letter in reversed(word)]

    # Legality

    def move(self, position: Position, source: int, target: int) -> Move:
        """The move of a peg's top disk, legal or not."""
        return position.move(source, target)

    def fault(self, position: Position, move: Move) -> Fault | None:
        """What is wrong with the move, or None if it is legal."""
        top = position.top(move.source)
        if not top:
            return Fault.EMPTY_PEG
        if move.disk != top:
            return Fault.NOT_ON_TOP
        if move.source == move.target:
            return Fault.SAME_PEG
        if (move.source, move.target) not in self.arcs:
            return Fault.NO_ARC
        return self._landing_fault(position, move)

    def _landing_fault(self, position: Position, move: Move) -> Fault | None:
        if 0 < position.top(move.target) < move.disk:
            return Fault.LARGER_ON_SMALLER
        return Fault.WRONG_TWIST if move.twist else None

    def refusal(self, position: Position, move: Move, labels: Sequence[str] = ()) -> str | None:
        """The move's fault in words, or None if it is legal."""
        labels = labels or self.labels
        source, target = labels[move.source], labels[move.target]
        disk = self.disk_name(move.disk)
        match self.fault(position, move):
            case Fault.EMPTY_PEG:
                return tr("There is no disk on {peg}.", peg=source)
            case Fault.NOT_ON_TOP:
                return tr(
                    "Disk {disk} is not on top of {peg}: disk {top} is.",
                    disk=disk,
                    peg=source,
                    top=self.disk_name(position.top(move.source)),
                )
            case Fault.SAME_PEG:
                return tr("Disk {disk} is already on {peg}.", disk=disk, peg=source)
            case Fault.NO_ARC:
                return tr(
                    "These rules allow no move from {source} to {target}.",
                    source=source,
                    target=target,
                )
            case Fault.WRONG_TWIST:
                return tr("Disk {disk} does not land as these rules have it.", disk=disk)
            case None:
                return None
        return self._landing_refusal(position, move, target)

    def _landing_refusal(self, position: Position, move: Move, target: str) -> str:
        return tr(
            "Disk {disk} cannot go on the smaller disk {top}.",
            disk=self.disk_name(move.disk),
            top=self.disk_name(position.top(move.target)),
        )

    def legal_moves(self, position: Position) -> list[Move]:
        moves = (self.move(position, *arc) for arc in sorted(self.arcs))
        return [move for move in moves if not self.fault(position, move)]

    def surroundings(self, bits: int, part: Part) -> Hashable:
        """All of a position that decides whether the part can be played from it."""
        return bits & part.reach
