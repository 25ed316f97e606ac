from random import Random

import pytest

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.wording import duration
from hanoi_desktop.puzzle.notation import (
    find_puzzle_line,
    parse_count,
    parse_line,
    parse_puzzle,
    puzzle_line,
)
from hanoi_desktop.puzzle.position import Move


@pytest.mark.parametrize(
    "options",
    [{"disks": 1}, {"disks": 64, "pegs": 8}, {"variant": "star"}, {"variant": "ab,bc,cd,da,ac"}],
)
def test_a_puzzle_survives_as_a_line(options):
    puzzle = parse_puzzle(**options)
    for posed in (puzzle, puzzle.shuffled(Random(1))):
        assert parse_line(puzzle_line(posed)) == posed


@pytest.mark.parametrize(
    "line",
    [
        "hanoi-desktop solve --variant=ADJACENT --disks 4 --to Mid\n",
        "–variant adjacent  –disks 4 –from a –to b",
        "--from aaaa --to b --variant adjacent",
    ],
)
def test_lines_as_people_pass_them_on(line):
    assert parse_line(line) == parse_puzzle(variant="adjacent", disks=4, goal="b")


def test_positions_list_the_largest_disk_first():
    assert parse_puzzle(start="abb").start.stack(0) == [3]


def test_a_missing_end_avoids_the_given_one():
    assert parse_puzzle(start="b").goal.tower_peg == 0
    assert parse_puzzle(goal="a").start.tower_peg == 1


@pytest.mark.parametrize(
    ("variant", "message"),
    [
        ("ab,ba,ca", "Peg c cannot be reached"),
        ("ab,ba,ac", "No disk can leave peg c"),
        ("ab,ba,cd,dc", "Peg c cannot be reached from a"),
        ("aa,ab,bc,ca", "aa does not join"),
        ("electric", "Unknown variant"),
    ],
)
def test_bad_rules_are_refused_by_name(variant, message):
    with pytest.raises(HanoiError, match=message):
        parse_puzzle(variant=variant)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Move(1, 2, 1), "There is no disk on right."),
        (Move(2, 1, 2), "Disk 2 is not on top of mid: disk 1 is."),
        (Move(1, 1, 1), "Disk 1 is already on mid."),
        (Move(3, 0, 2), "These rules allow no move from left to right."),
        (Move(3, 0, 1), "Disk 3 cannot go on the smaller disk 1."),
        (Move(1, 1, 0), None),
    ],
)
def test_refusals_say_why(move, reason):
    puzzle = parse_puzzle(variant="adjacent", start="abb")
    assert puzzle.rules.refusal(puzzle.start, move) == reason


@pytest.mark.parametrize(
    ("text", "count"),
    [("1,000,000", 10**6), ("1e18", 10**18), (" 3^64 - 1", 3**64 - 1), ("2**10", 1024), ("0", 0)],
)
def test_counts_are_exact(text, count):
    assert parse_count(text) == count


@pytest.mark.parametrize("text", ["", "1.5", "1,5", "-3", "9^9999", "x"])
def test_other_counts_are_refused(text):
    with pytest.raises(HanoiError, match="not a whole number"):
        parse_count(text)


def test_the_legend_takes_585_billion_years():
    assert duration(2**64 - 1) == "585 billion years"
    assert duration(3**64) == "1.1×10²³ years"
    assert duration(119.6) == "2 min 0 s"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("试试这个：--disks 5 --to c。", "--disks 5 --to c"),
        ("`--variant ab,bc, ca --from abc`, go!", "--variant ab,bc, ca --from abc"),
        ("$ hanoi-desktop solve --disks 2\nMove 1 from a to c\nMove 2 from a to b", None),
        ("I did --disks 3. Now: --disks 4 --to c", "--disks 4 --to c"),
        ("> try --variant cyclic\n> --disks 4", "--variant cyclic --disks 4"),
        ("well -- to be fair", None),
    ],
)
def test_a_puzzle_line_in_a_message(text, line):
    assert find_puzzle_line(text) == line


def test_an_option_may_be_repeated_only_with_the_same_value():
    assert parse_line("--to c --disks 4 --TO C") == parse_puzzle(disks=4, goal="c")
    with pytest.raises(HanoiError, match="--disks is given twice"):
        parse_line("--disks 3 --disks 4")
