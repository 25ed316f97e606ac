"""A .puzzles file: a puzzle line a line, with # for a chapter's title and the remarks under it."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hanoi_desktop.base.assets import RESOURCES
from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr
from hanoi_desktop.game.puzzle_maker import MOST_PUZZLES, SetRequest
from hanoi_desktop.puzzle.notation import OPTIONS, is_puzzle_line, parse_line, puzzle_line
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.solvers.solve import check_size
from hanoi_desktop.storage.decoding import decode
from hanoi_desktop.storage.safe_io import read_file

SET_SUFFIX = ".puzzles"
# A number before a line, a remark after it, and what a spreadsheet puts around it.
_AROUND_A_LINE = r"^[\s\",;]*(?:[(（]?\d+[.)）、:\s\",;]+)?|[\s\",;]*(?:#.*)?$"
_LONGEST_LINE = 2000


class Level(NamedTuple):
    number: int
    puzzle: Puzzle
    chapter: str
    idea: str
    set_name: str = ""  # empty for the built-in levels


class PuzzleSet(NamedTuple):
    path: Path
    levels: Sequence[Level]

    @property
    def puzzles(self) -> list[Puzzle]:
        return [level.puzzle for level in self.levels]


def is_set(path: Path) -> bool:
    return path.suffix.lower() == SET_SUFFIX


def load_set(path: Path) -> PuzzleSet:
    data = read_file(path)
    try:
        return PuzzleSet(path.absolute(), parse_set(decode(data), path.stem))
    except HanoiError as error:
        raise HanoiError(tr("{what}: {detail}", what=path.name, detail=error)) from None


def parse_set(text: str, name: str = "") -> list[Level]:
    levels: list[Level] = []
    heading, is_in_heading = [""], False
    for number, typed in enumerate(text.replace("＃", "#").splitlines(), 1):
        line = typed[:_LONGEST_LINE].strip(' \t\xa0\u3000\ufeff",;')
        if line.startswith("#"):
            heading, is_in_heading = [*(heading if is_in_heading else ()), line.strip("# ")], True
        elif line:
            try:
                puzzle, is_in_heading = _puzzle(re.sub(_AROUND_A_LINE, "", line)), False
            except HanoiError as error:
                raise HanoiError(tr("Line {line}: {why}", line=number, why=error)) from None
            levels.append(Level(len(levels) + 1, puzzle, heading[0], " ".join(heading[1:]), name))
        if len(levels) > MOST_PUZZLES:
            break
    if not 1 <= len(levels) <= MOST_PUZZLES:
        raise HanoiError(tr("A set has 1 to 1,000 puzzles."))
    return levels


def _puzzle(line: str) -> Puzzle:
    if not is_puzzle_line(line):
        raise HanoiError(
            tr("This is neither a puzzle, such as --disks 3 --from abb --to c, nor a # remark.")
        )
    check_size(puzzle := parse_line(line))
    if puzzle.is_solved_at(puzzle.start):
        raise HanoiError(tr("This puzzle starts at its goal."))
    return puzzle


def set_text(request: SetRequest, puzzles: Sequence[Puzzle]) -> str:
    """The command stands last, where it belongs to no puzzle, as it gives the lengths away."""
    given = dict(request.given)
    options = "".join(f" --{name} {given[key]}" for name, key in OPTIONS.items() if given.get(key))
    lengths = f"--count {request.size} --moves {request.fewest}-{request.most}"
    command = f"# hanoi-desktop puzzles{options} {lengths} --seed {request.seed}"
    return "\n".join([*map(puzzle_line, puzzles), command, ""])


@cache
def levels() -> list[Level]:
    return parse_set((RESOURCES / "levels.puzzles").read_text(encoding="utf-8"))


def level_of(puzzle: Puzzle) -> Level | None:
    return next((level for level in levels() if level.puzzle == puzzle), None)
