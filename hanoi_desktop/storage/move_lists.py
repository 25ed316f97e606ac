"""Move lists as text, stacks, CSV and JSON, the same in every language.

A small branch of the plan is turned into bytes once and written each time it comes, so plain
lists cost little more than the writing itself.
"""

import json
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from hanoi_desktop.game.recording import Excerpt
from hanoi_desktop.puzzle.notation import puzzle_options
from hanoi_desktop.puzzle.plan import BranchCache, Plan
from hanoi_desktop.puzzle.position import Move, Position
from hanoi_desktop.puzzle.rules import Rules

JSON_FORMAT = "hanoi-desktop moves"

_BRANCH = 1 << 14
_BATCH = 1 << 12


class _Layout(NamedTuple):
    """A move's line is its `row`, then `stacks` if they are listed, then `end`."""

    row: Callable[[Move, float | None], str]
    head: str = ""
    stacks: str = ""  # with a %s for each peg
    comma: str = ", "  # between the disks of a stack
    end: str = "\n"
    foot: str = ""
    numbered: bool = False  # the row has a %d for the move's number
    timed: bool = False
    disk: Callable[[int | str], str] = str  # in a stack


def write_moves(
    excerpt: Excerpt, form: str, *, stacks: bool = False, moves: Iterator[Move] | None = None
) -> Iterator[tuple[int, bytes]]:
    """The list in pieces, each with the count of moves so far.

    `moves` stands in for the excerpt's plan, for a solver that finds its moves one by one.
    """
    layout = _LAYOUTS[form](excerpt, stacks)
    yield 0, layout.head.encode()
    done = 0
    for count, piece in _pieces(excerpt, layout, moves):
        if layout.numbered:
            piece %= tuple(range(excerpt.first + done, excerpt.first + done + count))
        if form == "json" and not done:
            piece = piece.removeprefix(b",")
        done += count
        yield done, piece
    yield done, layout.foot.encode()


def estimate_size(excerpt: Excerpt, form: str, *, stacks: bool = False) -> int:
    """In bytes, from a sample in the middle."""
    middle = excerpt.first + max(excerpt.length - 64, 0) // 2
    sample = excerpt._replace(first=middle, last=min(middle + 63, excerpt.last))
    head, *body, foot = (len(piece) for _, piece in write_moves(sample, form, stacks=stacks))
    return head + foot + sum(body) * excerpt.length // max(sample.length, 1)


def stacks_line(rules: Rules, names: Iterable[str], position: Position) -> str:
    stacks = (", ".join(map(str, rules.list_stack(position, peg))) for peg in range(rules.pegs))
    return "  ".join(f"{name}: [{stack}]" for name, stack in zip(names, stacks, strict=True))


def _pieces(
    excerpt: Excerpt, layout: _Layout, moves: Iterator[Move] | None
) -> Iterator[tuple[int, bytes]]:
    ending = "" if layout.stacks else layout.end
    spelled = BranchCache(lambda move: (layout.row(move, None) + ending).encode(), b"".join)
    by_hand = [*excerpt.times] if layout.timed else []
    rules = excerpt.puzzle.rules
    stacks = (_plain_stacks if rules.has_plain_disks else _any_stacks)(rules, excerpt.start, layout)

    def timed_among(first: int, count: int) -> list[int]:
        return by_hand[bisect_left(by_hand, first) : bisect_left(by_hand, first + count)]

    def one_by_one(moves: Iterator[Move], number: int) -> Iterator[tuple[int, bytes]]:
        while batch := [*islice(moves, _BATCH)]:
            rows = [*map(spelled.__getitem__, batch)]
            for at in timed_among(number, len(rows)):
                row = layout.row(batch[at - number], excerpt.times[at])
                rows[at - number] = (row + ending).encode()
            lines = map(bytes.__add__, rows, map(stacks, batch)) if layout.stacks else rows
            yield len(batch), b"".join(lines)
            number += len(batch)

    number = excerpt.first
    if moves is not None or layout.stacks:
        yield from one_by_one(moves or excerpt.plan.moves(), number)
        return
    for branch in excerpt.plan.branches(_BRANCH):
        if timed_among(number, branch.length):
            yield from one_by_one(Plan([branch]).moves(), number)
        else:
            yield branch.length, spelled[branch]
        number += branch.length


def _any_stacks(rules: Rules, position: Position, layout: _Layout) -> Callable[[Move], bytes]:
    """A function that makes a move and gives the stacks after it."""

    def after(move: Move) -> bytes:
        nonlocal position
        position = position.after(move.effect)
        stacks = (map(layout.disk, rules.list_stack(position, peg)) for peg in range(rules.pegs))
        return ((layout.stacks + layout.end) % (*map(layout.comma.join, stacks),)).encode()

    return after


def _plain_stacks(rules: Rules, start: Position, layout: _Layout) -> Callable[[Move], bytes]:
    """The same, many times faster, for disks that are spelled by their number wherever they lie."""
    template, comma = (layout.stacks + layout.end).encode(), layout.comma.encode()
    digits = [b"%d" % disk for disk in range(start.disks + 1)]
    stacks = [[digits[disk] for disk in start.stack(peg)] for peg in range(start.pegs)]
    texts = [comma.join(stack) for stack in stacks]

    def after(move: Move) -> bytes:
        _, source, target = move
        taken, given = stacks[source], stacks[target]
        given.append(taken.pop())
        texts[source], texts[target] = comma.join(taken), comma.join(given)
        return template % (*texts,)

    return after


def _fields(rules: Rules, move: Move) -> tuple[int, str, str]:
    """A list gives a disk's size. Which disk of that size it is follows from the peg."""
    return rules.look(move.disk).size, rules.names[move.source], rules.names[move.target]


def _text(excerpt: Excerpt, stacks: bool) -> _Layout:
    if stacks:
        return _stacks(excerpt, stacks)
    rules = excerpt.puzzle.rules
    return _Layout(lambda move, _: "Move {} from {} to {}".format(*_fields(rules, move)))


def _stacks(excerpt: Excerpt, stacks: bool) -> _Layout:
    names = excerpt.puzzle.rules.names
    return _Layout(
        lambda move, time: "",
        head=stacks_line(excerpt.puzzle.rules, names, excerpt.start) + "\n",
        stacks="  ".join(f"{name}: [%s]" for name in names),
        foot=f"Total moves: {excerpt.length}\n",
    )


def _csv(excerpt: Excerpt, stacks: bool) -> _Layout:
    names, timed = excerpt.puzzle.rules.names, bool(excerpt.times)

    def row(move: Move, time: float | None) -> str:
        seconds = f",{'' if time is None else time}" if timed else ""
        return "%d,{},{},{}{}".format(*_fields(excerpt.puzzle.rules, move), seconds)

    columns = ["step", "disk", "from", "to"]
    columns += ["seconds"] if timed else []
    columns += names if stacks else []
    # Brackets keep a spreadsheet from taking a stack for a number or a date.
    cells = ",[%s]" * len(names) if stacks else ""
    return _Layout(row, ",".join(columns) + "\n", cells, " ", numbered=True, timed=timed)


def _json(excerpt: Excerpt, stacks: bool) -> _Layout:
    names = excerpt.puzzle.rules.names

    def row(move: Move, time: float | None) -> str:
        fields = dict(zip(("disk", "from", "to"), _fields(excerpt.puzzle.rules, move), strict=True))
        return ",\n" + json.dumps(fields if time is None else {**fields, "seconds": time})[:-1]

    # Counts are strings, as other languages' readers round numbers above 2^53.
    head = {
        "format": JSON_FORMAT,
        "puzzle": puzzle_options(excerpt.puzzle),
        "proven_shortest": excerpt.proven,
        "total": str(excerpt.history.length),
        "first": str(excerpt.first),
        "last": str(excerpt.last),
        "start": excerpt.puzzle.rules.write_position(excerpt.start),
    }
    cells = f', "stacks": [{", ".join(["[%s]"] * len(names))}]' if stacks else ""
    opening = json.dumps(head)[:-1] + ', "moves": ['
    return _Layout(row, opening, cells, end="}", foot="\n]}\n", timed=True, disk=json.dumps)


_LAYOUTS = {"text": _text, "stacks": _stacks, "csv": _csv, "json": _json}
