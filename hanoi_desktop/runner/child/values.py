"""A program's values as short texts. Its own __repr__ is never called, as that may do anything."""

from __future__ import annotations

from collections import deque
from itertools import islice
from types import BuiltinFunctionType, FunctionType, ModuleType

TYPE_CHECKING = False  # Importing `typing` takes as long as starting Python.
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

PLAIN = frozenset({int, float, bool, str, type(None)})
_MOST_ITEMS, _LONGEST, _LARGEST_NUMBER = 10, 60, 10**40
_CODE = FunctionType, BuiltinFunctionType, ModuleType, type


def is_data(name: str, value: object) -> bool:
    return not (name.startswith("__") or isinstance(value, _CODE))


def shown(value: Any, depth: int = 2) -> str:
    kind = type(value)
    if kind is int and abs(value) > _LARGEST_NUMBER:
        return "…"
    if kind is str and len(value) > _LONGEST:
        return f"{value[:_LONGEST]!r}…"
    if kind in PLAIN or kind is range:
        return repr(value)
    if not depth:
        return "…"
    if isinstance(value, dict):
        pairs = (f"{shown(key, 1)}: {shown(item, depth - 1)}" for key, item in dict.items(value))
        return f"{{{_listed(pairs)}}}"
    if isinstance(value, list | deque | tuple | set):
        brackets = "()" if isinstance(value, tuple) else "{}" if isinstance(value, set) else "[]"
        return brackets[0] + _listed(shown(item, depth - 1) for item in value) + brackets[1]
    is_own = kind.__module__ == "__main__" and kind.__dictoffset__
    fields = object.__getattribute__(value, "__dict__") if is_own else {}
    if "_name_" in fields:  # A member of an Enum.
        return repr(fields["_name_"])
    inside = _listed(shown(item, depth - 1) for item in fields.values())
    return f"{kind.__name__}({inside})" if inside else kind.__name__


def _listed(texts: Iterable[str]) -> str:
    first = [*islice(texts, _MOST_ITEMS + 1)]
    return ", ".join(first if len(first) <= _MOST_ITEMS else [*first[:-1], "…"])
