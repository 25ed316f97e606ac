"""Which kind of list a text is, and the ways in which it can be read."""

import re
from collections.abc import Callable
from functools import partial

from hanoi_desktop.errors import HanoiError
from hanoi_desktop.files.checking.brackets import Bracketed, find_lists
from hanoi_desktop.files.checking.own_json import is_own_json, read_own_json
from hanoi_desktop.files.checking.scan import find_prompt, scan
from hanoi_desktop.files.checking.shape import Shape, find_shape
from hanoi_desktop.files.checking.stacks import find_stacks
from hanoi_desktop.files.checking.table import find_table
from hanoi_desktop.files.checking.text import Items, Lines, line_at, tokens
from hanoi_desktop.files.checking.transcript import Reading, Stop, Transcript
from hanoi_desktop.files.recording_file import FORMAT
from hanoi_desktop.progress import Progress
from hanoi_desktop.words import tr

# How moves are told apart when a program prints no line breaks.
_RUN_ON = [r"(\([^()\n]{1,80}\))", r"([^;；\n]+)", r"([^,，\n]+)", r"([^.。\n]+)", r"(\S+)"]


def find_readings(text: str) -> list[Reading]:
    """The best reading first."""
    if not text or text.isspace():
        raise HanoiError(tr("The list is empty."))
    if f'"{FORMAT}"' in text[:100]:
        raise HanoiError(tr("This is a recording, not a move list. Open it, or export its moves."))
    if is_own_json(text):
        return [Reading(tr("Hanoi Desktop's own JSON"), True, partial(read_own_json, text))]

    lines = Lines(text)
    sample = lines.sample()
    table = find_table(sample)
    stacks = None if table else find_stacks(sample)
    clean = stacks.without_stacks if stacks else tokens
    shape = table or find_shape(sample, clean)
    coverage = shape.coverage if shape else 0
    if stacks and 2 * coverage < stacks.positions:
        return [Reading(tr("the stacks after each move"), True, partial(stacks.read, lines))]
    if not stacks and (bracketed := _bracketed_readings(text, shape)):
        return bracketed
    if coverage < 3:
        for pattern in _RUN_ON:
            items = Items(text, re.compile(pattern), 0, len(text))
            pieces = items.sample()
            run_on = find_shape(pieces)
            if run_on and run_on.coverage >= max(3, 0.6 * len(pieces)):
                return _shape_readings(items, run_on, tokens)
    if not shape:
        raise HanoiError(tr("No moves were found: no lines repeat a shape with two pegs in it."))
    return _shape_readings(lines, shape, clean)


def _shape_readings(source: Lines, shape: Shape, clean: Callable[[str], str]) -> list[Reading]:
    best = shape.roles[0]
    prompted = find_prompt(source, shape, best) is not None
    readings = [
        Reading(
            shape.describe(roles),
            roles.likely,
            partial(scan, source, shape, roles, clean, prompted=prompted),
        )
        for roles in shape.roles
    ]
    if prompted:
        # "Towers: A -> C" may as well be a title. With a disk or step number in it, it is not.
        label = tr("{fields}; the line before them is a title", fields=readings[0].label)
        untitled = partial(scan, source, shape, best, clean)
        readings.insert(1, Reading(label, len(shape.rows[0]) == 2, untitled))
    return readings


def _bracketed_readings(text: str, by_lines: Shape | None) -> list[Reading]:
    lists = [(one, shape) for one in find_lists(text) if (shape := find_shape(one.items.sample()))]
    if not lists:
        return []
    # The last full list, unless that is a short example before a longer answer that breaks off.
    chosen, shape = next((pair for pair in lists if pair[0].full), lists[0])
    if lists[0][1].coverage > shape.coverage:
        chosen, shape = lists[0]
    if by_lines:
        outside = text[: min(lists[-1][0].start, 1 << 20)] + text[lists[0][0].end :][: 1 << 20]
        moves = sum(
            bool(by_lines.step(line, by_lines.roles[0])) for line in Lines(outside).sample()
        )
        if moves > shape.coverage and chosen.broken_at is None:
            return []
    return [
        Reading(
            tr("a bracketed list of {fields}", fields=reading.label),
            reading.likely,
            partial(_read_bracketed, chosen, reading),
        )
        for reading in _shape_readings(chosen.items, shape, tokens)
    ]


def _read_bracketed(chosen: Bracketed, reading: Reading, progress: Progress) -> Transcript:
    transcript = reading.read(progress)
    if transcript.stop or chosen.full:
        return transcript
    if chosen.broken_at is None:
        return transcript._replace(cut_short=True)
    line = line_at(chosen.items.text, chosen.broken_at)
    return transcript._replace(stop=Stop(line, tr("The bracketed list breaks off here.")))
