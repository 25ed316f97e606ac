"""Which fields of a frame are the two pegs and the disk.

It goes by how the fields repeat and by the words next to them, never by what would be legal.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from hanoi_desktop.checker.readers.frames import NAME, NUMBER, STEM, Row
from hanoi_desktop.checker.readers.vocabulary import BACKWARD, DISK, FORWARD, FROM
from hanoi_desktop.puzzle.position import MAX_PEGS

_MOST_FIELDS = 24
_CONTINUOUS = 0.7


class Roles(NamedTuple):
    """Indices into a row."""

    source: int
    target: int
    disk: int | None = None
    pointed: bool = False  # by a word or an arrow between the pegs
    doubted: bool = False  # The disk has no label, and may be a height or a depth.

    def swapped(self) -> "Roles":
        return self._replace(source=self.target, target=self.source)


class Column(NamedTuple):
    values: Sequence[str]
    before: Sequence[str]  # the tokens back to the last field that varies
    after: str

    @property
    def is_numeric(self) -> bool:
        return self.values[0].isdecimal()

    @property
    def varies(self) -> bool:
        return len({*self.values}) > 1

    @property
    def follows_disk(self) -> bool:
        words = [word for word in self.before if word not in ("no", "number", "nr")]
        return self.is_numeric and bool(DISK & {*words[-1:]})

    @property
    def is_ruler(self) -> bool:
        """Whether it goes 1 2 1 3 1 2 1, as the disks do in any recursion, sound or not."""
        ones, twos = {*self.values[::2]}, {*self.values[1::4]}
        return len(ones) == len(twos) == 1 and len({*self.values}) > 2

    @property
    def counts(self) -> bool:
        """Up or down, as a step number or a clock does."""
        if not self.is_numeric or len(self.values) < 3:
            return False
        changes = Counter((b > a) - (b < a) for a, b in pairwise(map(int, self.values)))
        return max(changes[1], changes[-1]) >= 0.75 * (len(self.values) - 1)


def columns_of(frame: str, rows: Sequence[Row]) -> list[Column]:
    between = [text.split() for text in re.split(f"[{NUMBER}{NAME}]", frame)]
    columns: list[Column] = []
    for values, before, after in zip(zip(*rows, strict=True), between, between[1:], strict=False):
        # A name that never changes may be a word, as in 'target = C' or 'to P3'.
        is_field = values[0].isdecimal() or len({*values}) > 1
        if is_field and columns and not (columns[-1].varies or columns[-1].is_numeric):
            before = [*columns[-1].before, columns[-1].values[0], *before]
        columns.append(Column(values, before, "".join(after[:1])))
    return columns


def infer_roles(frame: str, rows: Sequence[Row], pegs: frozenset[str] | None = None) -> list[Roles]:
    """The possible roles, best first. Both pegs must be among `pegs`, once those are known."""
    columns = columns_of(frame, rows)[:_MOST_FIELDS]
    usable = [at for at, column in enumerate(columns) if _may_be_peg(column, pegs)]
    numbers = [at for at in usable if columns[at].is_numeric]
    names = [at for at in usable if at not in numbers]
    # A constant or a letter beside two better names is a word: "Take a disk from left to right".
    varying = [at for at in names if columns[at].varies]
    words = [at for at in names if len(columns[at].values[0]) > 1]
    names = next((better for better in (varying, words) if len(better) > 1), names)
    pairs = [*combinations(names, 2)]
    if len(names) > 2:  # They are a call's arguments, unless one points to another.
        pairs = [(a, b) for a, b in pairs if any(map(_points, columns[a + 1 : b + 1]))]
    pairs += combinations(numbers, 2)
    pairs = [pair for pair in pairs if _looks_like_moves(columns, *pair)]
    pointed = [a for a, b in pairs if b == a + 1 and _points(columns[b])]
    if pointed and max(pointed) - min(pointed) > 1:
        return []  # It has several moves.
    pairs.sort(key=lambda pair: (_cost(columns, *pair), -pair[0]))
    return [_with_disk(columns, *pair) for pair in pairs[:3]]


def _may_be_peg(column: Column, pegs: frozenset[str] | None) -> bool:
    common = Counter(column.values).most_common(MAX_PEGS)
    known = sum(count for name, count in common if pegs is None or name in pegs)
    return known >= 0.8 * len(column.values)


def _points(column: Column) -> bool:
    return bool({*column.before} & (FORWARD | BACKWARD | FROM))


def _looks_like_moves(columns: Sequence[Column], first: int, second: int) -> bool:
    one, other = columns[first], columns[second]
    pairs = [*zip(one.values, other.values, strict=True)]
    alike = sum(a == b for a, b in pairs)
    # Numbers that often agree may be a drawing, or a disk and a peg: "Move disk 2 to peg 2".
    is_plain = not one.is_numeric or (_points(other) and not one.follows_disk)
    if alike == len(pairs) or (not is_plain and alike > max(1, len(pairs) / 5)):
        return False
    if len({*pairs}) > 2:
        return bool({name[:STEM] for name in one.values} & {name[:STEM] for name in other.values})
    # Too little repeats to go by, so the line itself must look like a move.
    if not one.is_numeric or _points(other):
        return len(columns) <= 5 or _points(other)
    is_bare = len(columns) <= 4 and not any(column.before for column in columns)
    return is_bare or columns[first - 1].is_ruler


def _cost(columns: Sequence[Column], first: int, second: int) -> float:
    """Low for two neighbours that share a few names, differ in a line, and hand a disk on."""
    one, other = columns[first], columns[second]
    same = sum(map(str.__eq__, one.values, other.values)) / len(one.values)
    unshared = len({*one.values} ^ {*other.values}) / len({*one.values, *other.values})
    disks = filter(
        _may_be_disks, (*columns[:first], *columns[first + 1 : second], *columns[second + 1 :])
    )
    follows = any(_continuity(c.values, one.values, other.values) >= _CONTINUOUS for c in disks)
    cost = 5 * same + unshared + 0.3 * (second - first) - 1.5 * _points(other) - 2 * follows
    is_constant = len({*zip(one.values, other.values, strict=True)}) == 1
    signs_of_other_numbers = one.is_numeric, one.counts, other.counts
    return cost + 2 * sum(signs_of_other_numbers) + 3 * is_constant


def _with_disk(columns: Sequence[Column], first: int, second: int) -> Roles:
    before, between = {*columns[first].before[-3:]}, {*columns[second].before}
    backward = between & BACKWARD or (between & FROM and not before & FROM)
    roles = Roles(first, second, pointed=_points(columns[second]) or bool(before & FROM))
    roles = roles.swapped() if backward and not between & FORWARD else roles
    rest = {at: c for at, c in enumerate(columns) if at not in (first, second) and not c.counts}
    for at, column in rest.items():
        if column.follows_disk:
            return roles._replace(disk=at)
    # With no label, it is the field that follows one disk from peg to peg.
    rest = {at: column for at, column in rest.items() if _may_be_disks(column)}
    pegs = columns[roles.source].values, columns[roles.target].values
    shares = {at: _continuity(column.values, *pegs) for at, column in rest.items()}
    disk = max(shares, key=lambda at: (shares[at], at), default=None)
    if disk is None or shares[disk] >= _CONTINUOUS:
        return roles._replace(disk=disk)
    return roles._replace(disk=disk, doubted=True) if len(rest) == 1 else roles


def _may_be_disks(column: Column) -> bool:
    if not column.is_numeric:
        return len({*column.values}) > 2 and bool(DISK & {*column.before[-1:], column.after})
    # A column that only rises is a clock or a constant.
    values = [*map(int, column.values)]
    return values != sorted(values)


def _continuity(disks: Row, sources: Row, targets: Row) -> float:
    """The share of moves that take a disk from where it was put."""
    put: dict[str, str] = {}
    met = []
    for disk, source, target in zip(disks, sources, targets, strict=True):
        met.append(put.get(disk, sources[0])[:STEM] == source[:STEM])
        put[disk] = target
    return sum(met) / len(met)
