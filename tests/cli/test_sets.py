import re
import subprocess
import sys

import pytest

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.cli.main import main
from hanoi_desktop.storage.puzzle_sets import load_set

CLEAN = (
    "# 第六周的练习：每个人完成一道题目\n--disks 3 --from abb --to c\n--variant cyclic --disks 2\n"
)


def export(*arguments):
    command = [sys.executable, "-m", "hanoi_desktop", "export", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "week.puzzles").write_text(CLEAN, "utf-8")
    return path


def test_the_last_line_repeats_the_set(capsys, path):
    assert main(["puzzles", "--count", "12", "--moves", "10–14", "--variant", "adjacent"]) == 0
    path.write_text(text := capsys.readouterr().out)
    assert len({*load_set(path).puzzles}) == 12
    assert not any(level.chapter for level in load_set(path).levels)
    main(text.splitlines()[-1].split()[2:])
    assert capsys.readouterr().out == text


@pytest.mark.parametrize("moves", ["ten", "1-2-3", "", "14-10"])
def test_bad_lengths_are_refused(capsys, moves):
    assert main(["puzzles", "--count", "3", f"--moves={moves}"]) == 2
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN.upper(), "utf-8-sig"),
        (CLEAN.replace("\n", " \r\n\r\n"), "gbk"),
        (CLEAN.replace("--", "–").replace("#", "＃"), "utf-16"),
        (CLEAN.replace("\n--", "\n1. --").replace("c\n", "c  # easy\n"), "utf-8"),
        *((CLEAN.replace("\n--", f"\n{number}--"), "utf-8") for number in ("(1) ", "1\t", "1,")),
        ("".join(f'"{line}",,\n' for line in CLEAN.splitlines()), "utf-8"),
    ],
)
def test_a_set_as_people_type_it(path, text, encoding):
    clean = load_set(path)
    path.write_bytes(text.encode(encoding))
    assert load_set(path) == clean


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Week 6\n" + CLEAN, "week.puzzles: Line 1: This is neither a puzzle"),
        (CLEAN + "\n--disks 3 --to x", "Line 5: Unknown peg"),
        (CLEAN + "--from a --to a", "Line 4: This puzzle starts at its goal"),
        ("--variant cyclic --pegs 4 --disks 40", "Line 1: This rule on 4 pegs"),
        ("# nothing\n", "1 to 1,000 puzzles"),
        ("--disks 3\n" * 1001, "1 to 1,000 puzzles"),
    ],
    ids=range(6),
)
def test_a_bad_line_is_named(path, text, why):
    path.write_text(text, "utf-8")
    with pytest.raises(HanoiError, match=why):
        load_set(path)


@pytest.mark.parametrize(("paper", "width"), [("A4", b"595"), ("letter", b"612")])
def test_a_worksheet_has_a_separate_key(path, paper, width):
    for _ in range(2):  # Its own key may be replaced.
        assert export(path, "-o", path.with_suffix(".pdf"), "--paper", paper).returncode == 0
    for name in ("week.pdf", "week-answers.pdf"):
        assert re.findall(rb"MediaBox \[0 0 (\d+)", path.with_name(name).read_bytes()) == [width]


def test_the_key_replaces_no_other_file(path):
    (theirs := path.with_name("week-answers.pdf")).write_text("mine")
    done = export(path, "-o", path.with_suffix(".pdf"))
    assert (done.returncode, theirs.read_text()) == (2, "mine")
    assert "would replace week-answers.pdf" in done.stderr
    assert "ends in .pdf" in export(path, "-o", path.with_suffix(".png")).stderr


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["--test", "Ann"], "needs a set and a name"),
        (["SET", "--test", " "], "needs a set and a name"),
        (["SET", "--move-limit", "5"], "go with --test"),
        (["SET", "--test", "Ann", "--move-limit", "0"], "1 or more"),
    ],
)
def test_a_test_needs_its_options(path, capsys, arguments, why):
    assert main([str(path) if one == "SET" else one for one in arguments]) == 2
    assert why in capsys.readouterr().err


def test_in_a_folder_a_nearer_goal_does_not_pass(tmp_path, capsys):
    for goal in "bc":
        main(["export", "--variant", "adjacent", "--to", goal, "-o", str(tmp_path / f"{goal}.txt")])
    capsys.readouterr()
    assert main(["check", "--variant", "adjacent", str(tmp_path)]) == 2
    nearer, usual = capsys.readouterr().out.splitlines()
    assert "another puzzle" in nearer and ": shortest." in usual
