"""Making a deep plan shallow, as an AVL tree over its shared branches."""

from collections.abc import Callable
from functools import reduce

from hanoi_desktop.puzzle.plan import EMPTY, Part, Plan


def balancer() -> Callable[[Part], Plan]:
    """A function that gives the same moves without their calls, at a depth of at most 1.44 times
    the length's logarithm. It remembers its work, so nodes may share branches."""
    known: dict[Part, Part] = {}
    return lambda part: Plan([_balanced(part, known)])


def _balanced(part: Part, known: dict[Part, Part]) -> Part:
    if not isinstance(part, Plan):
        return part
    if part not in known:
        inner = [_balanced(one, known) for one in part.parts if one.length]
        known[part] = reduce(_join, inner) if inner else EMPTY
    return known[part]


def _join(left: Part, right: Part) -> Part:
    if left.depth > right.depth + 1:
        first, second = _halves(left)
        return _pair(first, _join(second, right))
    if right.depth > left.depth + 1:
        first, second = _halves(right)
        return _pair(_join(left, first), second)
    return Plan([left, right])


def _pair(left: Part, right: Part) -> Plan:
    """One node over two, rotated if one of them is two levels deeper."""
    if left.depth > right.depth + 1:
        outer, inner = _halves(left)
        if inner.depth <= outer.depth:
            return Plan([outer, Plan([inner, right])])
        first, second = _halves(inner)
        return Plan([Plan([outer, first]), Plan([second, right])])
    if right.depth > left.depth + 1:
        inner, outer = _halves(right)
        if inner.depth <= outer.depth:
            return Plan([Plan([left, inner]), outer])
        first, second = _halves(inner)
        return Plan([Plan([left, first]), Plan([second, outer])])
    return Plan([left, right])


def _halves(part: Part) -> tuple[Part, ...]:
    assert isinstance(part, Plan)
    return part.parts
