"""Puzzles as text: the command line's options, which are also the line that a teacher hands out."""

import re
from typing import Any, TypedDict, Unpack

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr
from hanoi_desktop.puzzle.position import MIN_PEGS, Position
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.puzzle.rules import CUSTOM, LETTERS, VARIANTS, Rules

DEFAULT_DISKS = 3
_OTHER_SPELLINGS = {"bicolor": "bicolour"}


class Given(TypedDict, total=False):
    """What a user says of a puzzle. None is the same as leaving an option out."""

    variant: str | None
    pegs: int | None
    disks: int | None
    start: str | None
    goal: str | None


# Each option as people and files spell it, and as `Given` does.
OPTIONS = {"variant": "variant", "pegs": "pegs", "disks": "disks", "from": "start", "to": "goal"}

# These patterns are compiled only when used, for a quick start.
# Word processors turn two hyphens into a dash.
_OPTION = r"(?:--|[–—])(\w+)[\s=]+((?:[^\s,]|,\s?(?=\w))++)"
_LINE = rf"(?:hanoi-desktop\s+(?:solve\s+)?)?(?:{_OPTION}\s*){{1,9}}"
_LONGEST_LINE = 1000
_LINES_OF_A_MESSAGE = 8
_VALUE = (
    r"[a-h]:\d\w*(?:(?:\.|/[a-h]:)\d\w*)*"  # stacks
    r"|(?:[a-h]{2},\s?(?=[a-h]{2}\b))*[a-z0-9]+(?:-[ns]+\b)?"  # arcs, a word, or one with poles
)
_IN_A_MESSAGE = rf"(?i)(?:(?:--|[–—])(?:{'|'.join(OPTIONS)})[\s=]+(?:{_VALUE})\s*)+"
# A list of moves may begin with the command that printed it.
_MOVES = r"(?:\n.*(?:->|→|(?<![-–—])\bfrom \w+ to \w+).*){2}"
_COUNT = (
    r"(?P<base>\d{1,40})(?:(?P<operator>\^|\*\*|e)(?P<power>\d{1,2}))?(?P<offset>[-+]\d{1,40})?"
)


def parse_rules(variant: str | None = None, pegs: int | None = None) -> Rules:
    """From a variant's name, or arcs such as 'ab,bc,ca'."""
    name = "classic" if variant is None else variant.strip().lower()
    if (name := _OTHER_SPELLINGS.get(name, name)) in VARIANTS:
        return Rules.named(name, VARIANTS[name].peg_counts[0] if pegs is None else pegs)
    pairs = name.replace(",", " ").split()
    if not pairs or not all(len(pair) == 2 and set(pair) <= set(LETTERS) for pair in pairs):
        raise HanoiError(
            tr(
                "Unknown variant '{name}': use {names}, or arcs such as ab,bc,ca.",
                name=variant,
                names=", ".join(VARIANTS),
            )
        )
    arcs = [(LETTERS.index(pair[0]), LETTERS.index(pair[1])) for pair in pairs]
    return Rules.custom(arcs, max(MIN_PEGS, max(map(max, arcs)) + 1) if pegs is None else pegs)


def parse_position(text: str, puzzle: Puzzle) -> Position:
    """A position of the puzzle's disks."""
    _check_same_disks({puzzle.disks, puzzle.rules.disks_in(text) or puzzle.disks})
    return puzzle.rules.read_position(text, puzzle.disks)


def _check_same_disks(counts: set[int]) -> None:
    if len(counts) > 1:
        found = ", ".join(map(str, sorted(counts)))
        raise HanoiError(tr("The options give different numbers of disks: {found}.", found=found))


def parse_puzzle(**given: Unpack[Given]) -> Puzzle:
    rules, disks = parse_rules(given.get("variant"), given.get("pegs")), given.get("disks")
    ends = (given.get("start"), rules), (given.get("goal"), rules.for_goals)
    told = (notation.disks_in(text) for text, notation in ends if text is not None)
    counts = {count for count in (disks, *told) if count is not None}
    _check_same_disks(counts)
    disks = counts.pop() if counts else DEFAULT_DISKS
    rules.check_disks(disks)

    first, last = (notation.read_position(text, disks) if text else None for text, notation in ends)
    # An end that is left out never coincides with the one that is given.
    usual = Puzzle.standard(rules, disks)
    first = first or (usual.goal if last == usual.start else usual.start)
    last = last or (usual.start if usual.is_solved_at(first) else usual.goal)
    rules.check_start(first)
    return Puzzle(rules, first, last)


def is_puzzle_line(text: str) -> bool:
    return len(text) <= _LONGEST_LINE and bool(re.fullmatch(_LINE, text.strip()))


def find_puzzle_line(text: str) -> str | None:
    """In a short message, with words or punctuation around it. Of several, the fullest."""
    is_short = len(text) <= _LONGEST_LINE and len(text.strip().splitlines()) <= _LINES_OF_A_MESSAGE
    if not is_short or re.search(_MOVES, text):
        return None
    found = [line.strip() for line in re.findall(_IN_A_MESSAGE, re.sub(r"\n[\s>]*", " ", text))]
    return max(found, key=lambda line: len(re.findall(_OPTION, line)), default=None)


def parse_line(line: str) -> Puzzle:
    if not is_puzzle_line(line):
        raise HanoiError(tr("A puzzle line looks like this: --disks 5 --from a --to c"))
    given: dict[str, Any] = {}
    for option, value in re.findall(_OPTION, line):
        if not (key := OPTIONS.get(option.lower())):
            raise HanoiError(tr("A puzzle has no option --{option}.", option=option))
        if given.setdefault(key, value).lower() != value.lower():
            raise HanoiError(tr("--{option} is given twice, with different values.", option=option))
    disks, pegs = (parse_count(given.pop(n)) if n in given else None for n in ("disks", "pegs"))
    return parse_puzzle(disks=disks, pegs=pegs, **given)


def parse_count(text: str) -> int:
    """An exact whole number: 1000000, 1,000,000, 1e6 or 2^20-1."""
    plain = re.sub(r"(?<=\d)[,，_'](?=\d{3})|\s", "", text.lower())
    if not (match := re.fullmatch(_COUNT, plain)):
        raise HanoiError(tr("'{text}' is not a whole number.", text=text))
    base, power, offset = (int(match[name] or 0) for name in ("base", "power", "offset"))
    count: int = base**power if match["operator"] in ("^", "**") else base * 10**power
    return count + offset


def rules_text(rules: Rules) -> str:
    if rules.variant != CUSTOM:
        return rules.variant
    return ",".join(LETTERS[source] + LETTERS[target] for source, target in sorted(rules.arcs))


def options_of(puzzle: Puzzle) -> Given:
    return Given(
        variant=rules_text(puzzle.rules),
        pegs=puzzle.rules.pegs,
        disks=puzzle.disks,
        start=puzzle.rules.write_position(puzzle.start),
        goal=puzzle.rules.write_position(puzzle.goal),
    )


def puzzle_options(puzzle: Puzzle) -> dict[str, object]:
    """Under the names that people and files use."""
    options = dict(options_of(puzzle))
    return {option: options[key] for option, key in OPTIONS.items()}


def puzzle_line(puzzle: Puzzle) -> str:
    return " ".join(f"--{option} {value}" for option, value in puzzle_options(puzzle).items())
