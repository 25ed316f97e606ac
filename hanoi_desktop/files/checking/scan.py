"""Reading every record of a list once its shape is known. Each distinct record is parsed once."""

import re
from collections.abc import Callable
from itertools import chain, islice, pairwise

from hanoi_desktop.files.checking.roles import Roles
from hanoi_desktop.files.checking.shape import Shape, masked
from hanoi_desktop.files.checking.text import LONGEST_RECORD, Lines
from hanoi_desktop.files.checking.transcript import Codes, Skipped, Step, Stop, Transcript
from hanoi_desktop.progress import Progress
from hanoi_desktop.words import tr

# The codes of records that are not moves.
_BLANK, _REMARK, _DOUBTFUL, _ELLIPSIS = "\0\1\2\3"
_MOVE = re.compile("[^\0-\3]")
_LEFT_OUT = re.compile(r"\W*(\.\s?\.\s?\.|…|⋮)")
_PROMPT = re.compile(r"[?:>？：=]\s*(\d+\s+|\d+(?=\D))?")
_MOST_REMEMBERED = 50_000

_Key = str | tuple[str, ...]


class _Memo(dict[_Key, str]):
    def __init__(self, classify: Callable[[str], str]) -> None:
        self._classify = classify

    def __missing__(self, key: _Key) -> str:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        return self.setdefault(key, self._classify(_record(key)))


def scan(
    source: Lines,
    shape: Shape,
    roles: Roles,
    clean: Callable[[str], str],
    progress: Progress,
    *,
    prompted: bool = False,
) -> Transcript:
    """With `prompted`, the first move stands after a prompt on the record before the others."""
    codes = Codes()
    sample = [record for record in source.sample() if shape.step(record, roles)]
    looks_like_a_move = _resemblance(clean(sample[0]), roles.pegs) if sample else bool

    def classify(record: str) -> str:
        if len(record) > LONGEST_RECORD:
            return _DOUBTFUL if record.strip() else _BLANK
        if step := shape.step(record, roles):
            return codes[step]
        if _LEFT_OUT.match(record):
            return _ELLIPSIS
        if not record.strip(" \t\r,;"):
            return _BLANK
        return _DOUBTFUL if looks_like_a_move(clean(record)) else _REMARK

    prompt = find_prompt(source, shape, roles) if prompted else None
    first_code = codes[prompt[1]] if prompt else ""
    keys, code_of = _keys(sample, shape, roles), _Memo(classify).__getitem__
    kinds = "".join(["".join(map(code_of, keys(chunk))) for chunk in source.chunks(progress)])
    if prompt:
        kinds = kinds[: prompt[0]] + first_code + kinds[prompt[0] + 1 :]
    return _transcript(source, kinds, codes)


def find_prompt(source: Lines, shape: Shape, roles: Roles) -> tuple[int, Step] | None:
    """A move that shares its record with a prompt, just before the first plain move."""
    previous = 0, ""
    for index, record in enumerate(source.records()):
        if len(record) <= LONGEST_RECORD and shape.step(record, roles):
            break
        if record.strip():
            previous = index, record[-LONGEST_RECORD:]
    index, record = previous
    for prompt in _PROMPT.finditer(record):
        for start in (prompt.start() + 1, prompt.end()):
            if step := shape.step(record[start:], roles):
                return index, step
    return None


def _transcript(source: Lines, kinds: str, codes: Codes) -> Transcript:
    others = _BLANK + _REMARK + _DOUBTFUL + _ELLIPSIS
    first, end = len(kinds) - len(kinds.lstrip(others)), len(kinds.rstrip(others))
    cut_short = kinds[end:].lstrip(_BLANK).startswith(_ELLIPSIS)
    stop = None
    if (gap := kinds.find(_ELLIPSIS, first, end)) >= 0:
        end, cut_short = gap, True
    if (doubt := kinds.find(_DOUBTFUL, first, end)) >= 0:
        stop = Stop(source.line_of(doubt), tr("This looks like a move but cannot be read."))
        kinds, end, cut_short = kinds[:doubt], doubt, False
    moves = kinds[first:end].replace(_BLANK, "").replace(_REMARK, "")

    def line_of(index: int) -> int:
        return source.line_of(next(islice(_MOVE.finditer(kinds), index, None)).start())

    # Finding an item's line takes a pass over the text, so only whole lines are listed.
    remarks = re.finditer("[\1-\3]", kinds) if type(source) is Lines else ()
    skipped = Skipped.of(chain((remark.start() + 1 for remark in remarks), source.lines_left_out()))
    return Transcript(moves, codes.steps(moves), line_of, skipped, stop, cut_short)


def _resemblance(example: str, pegs: frozenset[str]) -> Callable[[str], bool]:
    """A test for lines that name two pegs, or are spelled much like the example."""
    names = "|".join(map(re.escape, sorted(pegs, key=len, reverse=True)))
    peg = re.compile(rf"(?<!\S)(?:{names})(?!\S)")
    numeric = all(name.isdecimal() for name in pegs)

    def letter_pairs(line: str) -> set[tuple[str, str]]:
        return {*pairwise(f" {peg.sub('@', masked(line))} ")}

    usual = letter_pairs(example)

    def resembles(line: str) -> bool:
        pairs, named = letter_pairs(line), {*peg.findall(line)}
        alike = 2 * len(pairs & usual) / (len(pairs) + len(usual))
        return alike >= 0.55 or (
            len(named) == 2 and not numeric and len(line) < 2 * len(example) + 9
        )

    return resembles


def _keys(
    sample: list[str], shape: Shape, roles: Roles
) -> Callable[[str], list[str] | list[tuple[str, ...]]]:
    """How to cut a chunk into keys: records, less the numbers that would make each one unique."""
    numbers = [re.findall(r"\d+", record) for record in sample]
    count = len(numbers[-1]) if numbers else 0
    counters = [
        at
        for at in range(count)
        if len({*(found[at] for found in numbers if len(found) == count)}) > 100
    ]
    if counters:
        text = r"[^\d\n]*"
        body = "".join(rf"{text})\d+(" if at in counters else rf"{text}\d+" for at in range(count))
        body = body.replace(r"\d+", r"\d++").replace(text, text + "+")
        pattern = re.compile(rf"^(?:({body}{text})|(.*))$", re.MULTILINE)
        blanked = map(_record, pattern.findall("\n".join(sample)))
        if [shape.step(r, roles) for r in blanked] == [shape.step(r, roles) for r in sample]:
            return pattern.findall
    return lambda chunk: chunk.split("\n")


def _record(key: _Key) -> str:
    if isinstance(key, str):
        return key
    *pieces, other = key
    return "0".join(pieces) if any(pieces) else other
