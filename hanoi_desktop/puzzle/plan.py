"""A run of moves as a tree with shared branches.

The 2^64 - 1 moves of the legend are a few hundred distinct nodes. Each knows its length and its
effect, so finding move k or the position there takes one walk from the root.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import Literal, NamedTuple, TypeVar, cast

from hanoi_desktop.puzzle.position import Move, Position

Scheme = Literal["direct", "detour", "tour", "split"]
# In a tour, which only magnets need, the largest disk moves three times or more.
STEPS: dict[Scheme, Sequence[int]] = {
    "direct": [3],
    "detour": [5],
    "tour": range(7, 50, 2),
    "split": [3],
}

_FAN_OUT = 16
_MOST_CACHED = 512
_Run = TypeVar("_Run")


class Call(NamedTuple):
    """The recursive call that made a node: it moves the disks `smallest` to `largest`.

    A source or target of None means that those disks are spread over several pegs there.
    """

    scheme: Scheme
    smallest: int
    largest: int
    source: int | None
    target: int | None
    via: int

    @staticmethod
    def between(scheme: Scheme, start: Position, goal: Position, largest: int, via: int) -> "Call":
        smallest = largest - start.disks + 1
        return Call(scheme, smallest, largest, start.tower_peg, goal.tower_peg, via)

    @property
    def disk_range(self) -> range:
        return range(self.smallest, self.largest + 1)


class Visit(NamedTuple):
    """A node on the way down to a move: the moves before it, and which of its parts is next."""

    plan: "Plan"
    offset: int
    step: int


class Plan:
    """Immutable. It has `length` and no len(), which stops at 2^63."""

    __slots__ = ("call", "depth", "effect", "length", "parts", "reach")

    def __init__(self, parts: Iterable["Part"] = (), call: Call | None = None) -> None:
        self.parts = tuple(parts)
        self.call = call
        length = effect = reach = depth = 0
        for part in self.parts:
            length += part.length
            effect ^= part.effect
            reach |= part.reach
            if part.depth > depth:
                depth = part.depth
        self.length: int = length
        self.effect: int = effect
        self.reach: int = reach
        self.depth: int = depth + 1

    @staticmethod
    def of(parts: Sequence["Part"]) -> "Plan":
        """A balanced tree over a flat list, in which equal stretches are one node."""
        node = cache(Plan)
        while len(parts) > _FAN_OUT:
            parts = [
                node(tuple(parts[at : at + _FAN_OUT])) for at in range(0, len(parts), _FAN_OUT)
            ]
        return Plan(parts)

    def then(self, more: "Part") -> "Plan":
        """Joined to more moves. The tree stays shallow however often this is done."""
        own = (self,) if self.call else self.parts  # A call must stay one node.
        parts = [part for part in (*own, more) if part.length]
        if len(parts) > 4 * _FAN_OUT:
            depths = [part.depth for part in parts]
            at = min(range(len(parts) - _FAN_OUT), key=lambda i: max(depths[i : i + _FAN_OUT]))
            parts[at : at + _FAN_OUT] = [Plan(parts[at : at + _FAN_OUT])]
        return Plan(parts)

    def path(self, index: int) -> list[Visit]:
        """The nodes from the root down to move `index`, which counts from 0."""
        if not 0 <= index < self.length:
            raise IndexError(index)
        visits, offset = [], 0
        part: Part = self
        while isinstance(part, Plan):
            step, reached = 0, offset
            while reached + part.parts[step].length <= index:
                reached += part.parts[step].length
                step += 1
            visits.append(Visit(part, offset, step))
            part, offset = part.parts[step], reached
        return visits

    def move(self, index: int) -> Move:
        plan, _, step = self.path(index)[-1]
        return cast(Move, plan.parts[step])

    def position(self, start: Position, count: int) -> Position:
        """The position after the first `count` moves."""
        if count == self.length:
            return start.after(self.effect)
        effect = 0
        for plan, _, step in self.path(count):
            for part in plan.parts[:step]:
                effect ^= part.effect
        return start.after(effect)

    def slice(self, start: int, stop: int) -> "Plan":
        """The moves from index `start` up to `stop`. A cut call keeps its steps, some empty."""
        if start <= 0 and stop >= self.length:
            return self
        if start >= min(stop, self.length) or stop <= 0:
            return EMPTY
        parts: list[Part] = []
        for part in self.parts:
            if isinstance(part, Plan):
                parts.append(part.slice(start, stop))
            else:
                parts.append(part if start <= 0 < stop else EMPTY)
            start, stop = start - part.length, stop - part.length
        return Plan(parts, self.call) if self.call else Plan(p for p in parts if p.length)

    def backwards(self) -> "Plan":
        """The moves that undo these."""
        return cast(Plan, _backwards(self, {}))

    def branches(self, longest: int) -> Iterator["Part"]:
        """The moves in order, as the largest branches with no more than `longest` moves."""
        waiting: list[Part] = [self]
        while waiting:
            part = waiting.pop()
            if isinstance(part, Plan) and part.length > longest:
                waiting.extend(reversed(part.parts))
            elif part.length:
                yield part

    def moves(self) -> Iterator[Move]:
        flat = BranchCache[tuple[Move, ...]](
            lambda move: (move,), lambda runs: tuple(chain.from_iterable(runs))
        )
        return chain.from_iterable(map(flat.__getitem__, self.branches(512)))


Part = Plan | Move
EMPTY = Plan()


def _backwards(part: Part, known: dict[Part, Part]) -> Part:
    if part not in known:
        if isinstance(part, Move):
            known[part] = part.backwards()
        else:
            known[part] = Plan([_backwards(one, known) for one in reversed(part.parts)])
    return known[part]


class BranchCache(dict[Part, _Run]):
    """Converts each move of a small branch and joins the results, once for each branch."""

    def __init__(
        self, convert: Callable[[Move], _Run], join: Callable[[Iterable[_Run]], _Run]
    ) -> None:
        self._convert, self._join = convert, join

    def __missing__(self, part: Part) -> _Run:
        if len(self) >= _MOST_CACHED:
            self.clear()
        if isinstance(part, Move):
            return self.setdefault(part, self._convert(part))
        return self.setdefault(part, self._join([self[one] for one in part.parts if one.length]))
