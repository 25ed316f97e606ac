"""Positions and moves. Disks count from 1, the smallest; pegs count from 0.

A position is one integer with a 64-bit field for each peg and a bit for each disk on it.
Above the fields each disk has a byte: its lowest bit says that the disk is turned over, and the
rest how many disks with smaller numbers lie under it. For plain disks all these bytes are 0.

A move, or any run of moves, changes a position by a single XOR: its `effect`.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

MAX_DISKS = 64
MIN_PEGS, MAX_PEGS = 3, 8
TURNED = 1  # in a disk's byte

_FIELD = (1 << MAX_DISKS) - 1
_EVERY_PEG = sum(1 << MAX_DISKS * peg for peg in range(MAX_PEGS))
_FIRST_BYTE = MAX_DISKS * MAX_PEGS
_FIELDS = (1 << _FIRST_BYTE) - 1
_FACES = int.from_bytes(bytes([TURNED]) * MAX_DISKS) << _FIRST_BYTE
_ORDER = (0xFF - TURNED) * _FACES
_BUT_FACES = _FIELDS | _ORDER


def _bit(disk: int, peg: int) -> int:
    return 1 << MAX_DISKS * peg + disk - 1


def _byte(disk: int, value: int) -> int:
    return value << _FIRST_BYTE + 8 * (disk - 1)


class Move(NamedTuple):
    disk: int
    source: int
    target: int

    @property
    def length(self) -> int:
        return 1

    @property
    def depth(self) -> int:
        return 0

    @property
    def twist(self) -> int:
        """What it does to the disk's byte."""
        return 0

    @property
    def turns_over(self) -> bool:
        return bool(self.twist & TURNED)

    @property
    def effect(self) -> int:
        return _effect(self)

    @property
    def reach(self) -> int:
        """This disk and all smaller ones, on the two pegs. For plain disks they decide legality."""
        return _reach(self)

    def backwards(self) -> "Move":
        return twisted(Move(self.disk, self.target, self.source), self.twist)


class _TwistedMove(Move):
    """The twist is no fourth item, so that every move is a triple, and plain ones stay quick."""

    _twist = 0

    @property
    def twist(self) -> int:
        return self._twist

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and (*self, self.twist) == (*other, other.twist)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = Move.__hash__


@cache
def twisted(move: Move, twist: int) -> Move:
    """A plain move that also turns its disk over, or changes how many lie under it."""
    if not twist:
        return move
    made = _TwistedMove(*move)
    made._twist = twist
    return made


def _on_both_pegs(disks: int, move: Move) -> int:
    return disks << MAX_DISKS * move.source | disks << MAX_DISKS * move.target


@cache
def _effect(move: Move) -> int:
    return _on_both_pegs(1 << move.disk - 1, move) | _byte(move.disk, move.twist)


@cache
def _reach(move: Move) -> int:
    return _on_both_pegs((1 << move.disk) - 1, move)


@cache
def _up_to(disk: int) -> int:
    return ((1 << disk) - 1) * _EVERY_PEG | (1 << 8 * disk) - 1 << _FIRST_BYTE


# A long history shares these few objects instead of making its own.
_shared_move = cache(Move)


class Position(NamedTuple):
    """Where the disks are. Solvers also use it for a part of the disks."""

    bits: int
    pegs: int

    @staticmethod
    def of(places: Sequence[int], pegs: int) -> "Position":
        """From the peg of each disk, smallest first."""
        return Position(sum(_bit(disk, peg) for disk, peg in enumerate(places, 1)), pegs)

    @staticmethod
    def of_stacks(stacks: Sequence[Sequence[int]]) -> "Position":
        """From the disks of each peg, bottom first, in any order."""
        bits = 0
        for peg, stack in enumerate(stacks):
            for level, disk in enumerate(stack):
                under = sum(other < disk for other in stack[:level])
                bits |= _bit(disk, peg) | _byte(disk, under << 1)
        return Position(bits, len(stacks))

    @staticmethod
    def tower(disks: int, peg: int, pegs: int) -> "Position":
        return Position((1 << disks) - 1 << MAX_DISKS * peg, pegs)

    @property
    def disks(self) -> int:
        return (self.bits & _FIELDS).bit_count()

    @property
    def largest(self) -> int:
        return _fold(self.bits).bit_length()

    @property
    def tower_peg(self) -> int | None:
        """The peg that holds every disk in order, if one does."""
        bits = self.bits & _BUT_FACES
        peg = max(bits.bit_length() - 1, 0) // MAX_DISKS
        return peg if (bits & _FIELDS) >> MAX_DISKS * peg << MAX_DISKS * peg == bits else None

    def top(self, peg: int) -> int:
        """The uppermost disk on a peg, or 0."""
        field = self.bits >> MAX_DISKS * peg & _FIELD
        if field and self.bits & _ORDER:
            return self.stack(peg)[-1]
        return (field & -field).bit_length()

    def bottom(self, peg: int) -> int:
        """The largest disk on a peg, or 0."""
        return self._field(peg).bit_length()

    def height(self, peg: int) -> int:
        return self._field(peg).bit_count()

    def stack(self, peg: int) -> list[int]:
        """The disks on a peg, bottom first."""
        field, disks = self._field(peg), []
        while field:
            disks.append(field.bit_length())
            field ^= 1 << disks[-1] - 1
        if self.bits & _ORDER:
            rising, disks = disks[::-1], []
            for disk in rising:
                disks.insert(self.smaller_under(disk), disk)
        return disks

    def stacks(self) -> list[list[int]]:
        return [*map(self.stack, range(self.pegs))]

    def level(self, disk: int) -> int:
        """How many disks lie under this one."""
        field = self._field(peg := self.peg_of(disk))
        return self.stack(peg).index(disk) if self.bits & _ORDER else (field >> disk).bit_count()

    def smaller_under(self, disk: int) -> int:
        return (self.bits >> _FIRST_BYTE + 8 * (disk - 1) & 0xFF) >> 1

    def is_turned(self, disk: int) -> bool:
        return bool(self.bits & _byte(disk, TURNED))

    def turned(self, disks: Iterable[int]) -> "Position":
        """With these disks turned over where they lie."""
        return self.after(sum(_byte(disk, TURNED) for disk in disks))

    def unturned(self) -> "Position":
        return Position(self.bits & _BUT_FACES, self.pegs)

    def peg_of(self, disk: int) -> int:
        return ((self.bits >> disk - 1) & _EVERY_PEG).bit_length() // MAX_DISKS

    def places(self) -> list[int]:
        """The peg of each disk, smallest first."""
        return [self.peg_of(disk) for disk in range(1, self.disks + 1)]

    def move(self, source: int, target: int) -> Move:
        """The move of a peg's top disk, legal or not. `Rules.move` adds any twist."""
        return _shared_move(self.top(source), source, target)

    def after(self, effect: int) -> "Position":
        return Position(self.bits ^ effect, self.pegs)

    def up_to(self, disk: int) -> "Position":
        """Without the disks larger than this one."""
        return Position(self.bits & _up_to(disk), self.pegs)

    def beyond(self, disk: int) -> "Position":
        """Only the disks larger than this one."""
        return self.after(self.up_to(disk).bits)

    def within(self, disks: range) -> "Position":
        """Only these disks."""
        return self.up_to(disks[-1]).beyond(disks[0] - 1) if disks else Position(0, self.pegs)

    def gathered(self, peg: int) -> "Position":
        """The same disks as one tower."""
        return Position(_fold(self.bits) << MAX_DISKS * peg, self.pegs)

    def largest_difference(self, other: "Position") -> int:
        """The largest disk that lies elsewhere in the other position, or 0."""
        return self.after(other.bits).largest

    def _field(self, peg: int) -> int:
        return self.bits >> MAX_DISKS * peg & _FIELD


def _fold(bits: int) -> int:
    """The eight pegs' fields laid over each other."""
    bits |= bits >> 4 * MAX_DISKS
    bits |= bits >> 2 * MAX_DISKS
    return (bits | bits >> MAX_DISKS) & _FIELD
