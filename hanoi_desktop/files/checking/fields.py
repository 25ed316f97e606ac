"""Fields of words that stand for something simpler: inflected peg names, and disks by name."""

from collections.abc import Callable, Sequence

from hanoi_desktop.files.checking.roles import Row
from hanoi_desktop.files.checking.vocabulary import DISK

_STEM = 3


def simplifier(rows: Sequence[Row], leads: Sequence[Sequence[str]]) -> Callable[[Row], Row]:
    """A function that simplifies a row. `leads` has the tokens between the fields."""
    columns = {
        at: [*dict.fromkeys(column)]
        for at, column in enumerate(zip(*rows, strict=True))
        if not column[0].isdecimal()
    }
    numbered = any(DISK & {*leads[at][-1:]} for at in range(len(rows[0])) if at not in columns)
    tables: dict[int, dict[str, str]] = {}
    for at, values in columns.items():
        others = {value for other in columns if other != at for value in columns[other]}
        named = len(columns) != 2 and DISK & {*leads[at][-1:], *leads[at + 1][:1]}
        if named and not numbered and len(values) > 2 and not others & {*values}:
            # Disks first move in order of size, whatever they are called.
            tables[at] = {value: str(size) for size, value in enumerate(values, 1)}

    names = [at for at in columns if at not in tables]
    everything = {value for at in names for value in columns[at]}
    if len(names) == 2:
        one, other = (columns[at] for at in names)
        if all(len(_letters(value)) == 1 for value in everything):  # "rod A" and "A" are one peg.
            short = {value: _letters(value)[0] for value in everything}
        elif (
            not {*one} & {*other} and len({v[:_STEM] for v in one} & {v[:_STEM] for v in other}) > 1
        ):
            short = {value: value[:_STEM] for value in everything}
        else:
            short = {}
        tables |= dict.fromkeys(names, short) if any(k != v for k, v in short.items()) else {}

    if not tables:
        return lambda row: row
    return lambda row: [tables.get(at, {}).get(value, value) for at, value in enumerate(row)]


def _letters(value: str) -> list[str]:
    """The single letters in a name of one or two tokens."""
    words = value.split()
    return [word for word in words if len(word) == 1 and "a" <= word <= "z"] * (len(words) <= 2)
