"""The .hanoi file. docs/formats.md describes it."""

import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr
from hanoi_desktop.game.recording import Event, Recording
from hanoi_desktop.puzzle.balancing import balancer
from hanoi_desktop.puzzle.notation import OPTIONS, parse_puzzle, puzzle_options
from hanoi_desktop.puzzle.plan import STEPS, Call, Part, Plan, Scheme
from hanoi_desktop.puzzle.position import Move, twisted
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.puzzle.referee import count_legal
from hanoi_desktop.puzzle.rules import LETTERS
from hanoi_desktop.storage.safe_io import LARGEST_INPUT, read_file, replacing

SUFFIX = ".hanoi"
FORMAT = "hanoi-desktop recording"
VERSION = 2
LONGEST = 10**36
# Much of the code walks a plan by recursion. A solver's plans are about half as deep as this.
DEEPEST = 150

_MOVE = re.compile(r"([0-9]{1,2})([a-h])([a-h])(?:/([0-9]{1,2}))?")
_Shape = TypeVar("_Shape")
_Count = Annotated[int, Meta(ge=0)]
_LargeCount = Annotated[str, Meta(pattern=r"^[0-9]{1,37}\Z")]
_Seconds = Annotated[float, Meta(ge=0, le=1e300)]
_Peg = Literal["a", "b", "c", "d", "e", "f", "g", "h"]
_Call = tuple[Scheme, int, int, _Peg | None, _Peg | None, _Peg]


class _Head(Struct):
    version: Annotated[int, Meta(ge=1)]


class _Options(Struct, rename={keyword: option for option, keyword in OPTIONS.items()}):
    variant: str
    pegs: int
    disks: int
    start: str
    goal: str


class _Node(Struct):
    parts: list[_Count | str]
    call: _Call | None = None


class _Event(Struct):
    seconds: _Seconds
    kind: Literal["undo", "refused", "hint"]
    cursor: _LargeCount
    move: Annotated[str, Meta(pattern=rf"^{_MOVE.pattern}\Z")]  # Disk 0 is an empty peg's.


class _Summary(Struct):
    puzzle: _Options
    times: dict[str, float]


class _Document(Struct):
    puzzle: _Options
    times: dict[_LargeCount, _Seconds]
    cursor: _LargeCount
    refused: _Count
    hints: _Count
    assisted: bool
    nodes: Annotated[list[_Node], Meta(min_length=1)]
    lead_in: _Seconds = 0.0  # These two are new in format 2.
    events: tuple[_Event, ...] = ()


def is_recording(path: Path) -> bool:
    """By its name, or else by how it begins."""
    with suppress(OSError):
        if path.suffix.lower() != SUFFIX and path.is_file():
            with path.open("rb") as file:
                return f'"{FORMAT}"'.encode() in file.read(100)
    return path.suffix.lower() == SUFFIX


def save_recording(recording: Recording, path: Path) -> None:
    with replacing(path) as file:
        file.write(encode_recording(recording))


def load_recording(path: Path) -> Recording:
    data = read_file(path)
    try:
        return decode_recording(data)
    except HanoiError as error:
        raise HanoiError(tr("Cannot open {name}. {why}", name=path.name, why=error)) from None


def summarise(path: Path) -> tuple[Puzzle, int]:
    """The puzzle and the number of hand moves, without the work of building the history."""
    try:
        summary = msgspec.json.decode(read_file(path), type=_Summary)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise _damaged("puzzle") from None
    return _puzzle(summary.puzzle), len(summary.times)


def encode_recording(recording: Recording) -> bytes:
    """It refuses what could not be opened again."""
    nodes: list[dict[str, object]] = []
    _reference(recording.history, {}, nodes)
    document = {
        "format": FORMAT,
        "version": VERSION,
        "puzzle": puzzle_options(recording.puzzle),
        "cursor": str(recording.cursor),
        "refused": recording.refused,
        "hints": recording.hints,
        "assisted": recording.assisted,
        "times": recording.times,
        "lead_in": recording.lead_in,
        "events": [
            _Event(event.seconds, event.kind, str(event.cursor), _move_text(event.move))
            for event in recording.events
        ],
        "nodes": nodes,
    }
    data = msgspec.json.encode(document) + b"\n"
    if recording.history.length > LONGEST or len(data) > LARGEST_INPUT:
        raise HanoiError(tr("This game has more moves than a recording can hold."))
    return data


def _move_text(move: Move) -> str:
    twist = f"/{move.twist}" if move.twist else ""
    return f"{move.disk}{LETTERS[move.source]}{LETTERS[move.target]}{twist}"


def _move(text: str, puzzle: Puzzle) -> Move:
    if not (match := _MOVE.fullmatch(text)):
        raise _damaged("parts")
    disk, source, target, twist = match.groups("0")
    return twisted(Move(int(disk), _peg(source, puzzle), _peg(target, puzzle)), int(twist))


def _reference(
    part: Part, known: dict[Part, str | int], nodes: list[dict[str, object]]
) -> str | int:
    """How a node refers to this part, which is added to the table if it is new."""
    if part not in known:
        if isinstance(part, Move):
            known[part] = _move_text(part)
        else:
            node: dict[str, object] = {"parts": [_reference(p, known, nodes) for p in part.parts]}
            if call := part.call:
                pegs = call.source, call.target, call.via
                letters = (None if peg is None else LETTERS[peg] for peg in pegs)
                node["call"] = [call.scheme, call.smallest, call.largest, *letters]
            known[part] = len(nodes)
            nodes.append(node)
    return known[part]


def decode_recording(data: bytes) -> Recording:
    document = _typed(_parse(data), _Document)
    puzzle = _puzzle(document.puzzle)
    history = _history(document.nodes, puzzle)
    if (legal := count_legal(puzzle.rules, puzzle.start, history)) < history.length:
        why = puzzle.rules.refusal(history.position(puzzle.start, legal), history.move(legal))
        raise HanoiError(tr("Move {number} is illegal. {why}", number=f"{legal + 1:,}", why=why))
    times = dict(sorted((int(number), seconds) for number, seconds in document.times.items()))
    if not all(1 <= number <= history.length for number in times):
        raise _damaged("times")
    if (cursor := int(document.cursor)) > history.length:
        raise _damaged("cursor")
    counts = document.refused, document.hints, document.assisted
    events = tuple(
        Event(one.seconds, one.kind, int(one.cursor), _move(one.move, puzzle))
        for one in document.events
    )
    return Recording(puzzle, history, cursor, times, *counts, document.lead_in, events)


def decode_puzzle(options: object) -> Puzzle:
    return _puzzle(_typed(options, _Options))


def _parse(data: bytes) -> object:
    try:
        document = json.loads(data)  # Unlike msgspec, it takes a file that Notepad has saved.
    except (ValueError, RecursionError):
        raise HanoiError(tr("It is damaged, cut off, or not a recording.")) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise HanoiError(tr("It is not a Hanoi Desktop recording."))
    if _typed(document, _Head).version > VERSION:
        raise HanoiError(tr("It was saved by a newer version of Hanoi Desktop."))
    return document


def _typed(value: object, shape: type[_Shape]) -> _Shape:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        # Such as: Expected `int`, got `str` - at `$.puzzle.disks`
        missing = re.findall(r"required field `(\w+)", str(error))
        path = re.findall(r"\.(\w+)", str(error).rpartition("`$")[2])
        raise _damaged(next(iter(missing or path[-1:]), "puzzle")) from None


def _puzzle(options: _Options) -> Puzzle:
    return parse_puzzle(**msgspec.structs.asdict(options))


def _history(nodes: list[_Node], puzzle: Puzzle) -> Plan:
    plans: list[Plan] = []
    balanced = balancer()

    @cache
    def move(text: str) -> Move:
        if not 1 <= (found := _move(text, puzzle)).disk <= puzzle.start.disks:
            raise _damaged("parts")
        return found

    def part(reference: int | str) -> Part:
        if isinstance(reference, str):
            return move(reference)
        if reference >= len(plans):
            raise HanoiError(tr("Node {node} refers to itself or a later node.", node=len(plans)))
        return plans[reference]

    for node in nodes:
        parts = [*map(part, node.parts)]
        if node.call:
            plan = Plan(parts, _call(node.call, len(parts), puzzle))
        else:
            # A very wide node would make every jump slow.
            plan = Plan.of(parts) if len(parts) > 100 else Plan(parts)
        if plan.length > LONGEST:
            raise HanoiError(tr("It holds more moves than any game can."))
        plans.append(balanced(plan) if plan.depth > DEEPEST else plan)
    return plans[-1]


def _call(fields: _Call, steps: int, puzzle: Puzzle) -> Call:
    scheme, smallest, largest, *ends, via = fields
    if steps not in STEPS[scheme] or not 1 <= smallest <= largest <= puzzle.disks:
        raise _damaged("call")
    source, target = (None if end is None else _peg(end, puzzle) for end in ends)
    return Call(scheme, smallest, largest, source, target, _peg(via, puzzle))


def _peg(letter: str, puzzle: Puzzle) -> int:
    if (peg := LETTERS.index(letter)) >= puzzle.rules.pegs:
        raise _damaged("nodes")
    return peg


def _damaged(name: str) -> HanoiError:
    return HanoiError(tr("It is damaged: '{field}' is missing or wrong.", field=name))
