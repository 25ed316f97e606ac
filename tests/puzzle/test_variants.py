import pickle
from random import Random

import pytest
from hypothesis import given

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.puzzle.notation import find_puzzle_line, parse_line, parse_puzzle, puzzle_line
from hanoi_desktop.puzzle.phrases import peg_phrase
from hanoi_desktop.puzzle.plan import Plan
from hanoi_desktop.puzzle.position import Move
from hanoi_desktop.puzzle.referee import count_legal
from tests.special_model import TOWERS, special_distances, special_stacks
from tests.support import choices


@pytest.mark.parametrize(
    ("options", "ends"),
    [
        ("magnetic --disks 3", "--from a --to b"),
        ("bottleneck --disks 3", "--from a --to b"),
        ("bicolour --disks 3", "--from a:3r.2b.1r/b:3b.2r.1b --to a:3b.2b.1b/b:3r.2r.1r"),
        ("BICOLOR --disks 1", "--from a:1r/b:1b --to a:1b/b:1r"),
        ("antwerpen --disks 2", "--from a:2r.1r/b:2b.1b/c:2y.1y --to a:2y.1y/b:2r.1r/c:2b.1b"),
        ("magnetic --from B-NSN", "--from b-nsn --to a"),
        ("bottleneck --from abb --to c:2.3.1", "--from a:3/b:2.1 --to c:2.3.1"),
    ],
)
def test_usual_and_given_ends(options, ends):
    assert puzzle_line(parse_line(f"--variant {options}")).endswith(ends)


@pytest.mark.parametrize("variant", TOWERS)
@pytest.mark.parametrize("disks", [1, 2, 4])
def test_a_shuffle_is_new_and_solvable_and_its_line_survives_a_chat(variant, disks):
    puzzle, random = parse_puzzle(variant=variant, disks=disks), Random(disks)
    is_small = disks * TOWERS[variant] <= 6
    goal = special_stacks(puzzle.rules, puzzle.goal)
    solvable = special_distances(variant, goal) if is_small else None
    for _ in range(40):
        before, puzzle = puzzle, puzzle.shuffled(random)
        assert puzzle.start != before.start
        assert not is_small or solvable[special_stacks(puzzle.rules, puzzle.start)] > 0
        assert parse_line(find_puzzle_line(f"Try this ({puzzle_line(puzzle)}). Bye")) == puzzle
        assert pickle.loads(pickle.dumps(puzzle)).rules.title() == puzzle.rules.title()


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("magnetic --disks 65", "from 1 to 64"),
        ("bicolour --disks 7", "Bicolour .* limited to 6 sizes"),
        ("antwerpen --disks 5", "limited to 4 sizes"),
        ("bottleneck --disks 1e9", "limited to 10 sizes"),
        ("bottleneck --from aaaaaaaaaab", "limited to 10 sizes"),
        ("magnetic --pegs 4", "Magnetic is played on 3 pegs, not 4"),
        ("magnetic --from abc", "No magnet can move"),
        ("magnetic --from abc-sss", "No magnet can move"),
        ("magnetic --from abb-ns", "n or s for each of the 3 pegs"),
        ("magnetic --to b-nsn", "Unknown peg in 'b-nsn'"),
        ("bottleneck --from a:1.2.3", "Disk 3 cannot lie above disk 1"),
        ("bottleneck --from a:3.1", "each of these once: 1 2"),
        ("bottleneck --from a:2/a:1", "is no position"),
        ("bottleneck --from d:1", "is no position"),
        ("bottleneck --from a:2.1 --disks 3", "different numbers of disks: 2, 3"),
        ("bicolour --from a:1r.2r/b:2b.1b", r"Disk 2 \(red\) cannot lie above disk 1 \(red\)"),
        ("bicolour --from a:1r/b:1y", "each of these once: 1r 1b"),
        ("bicolour --from abab", "is no position"),
        ("classic --from a:2.1", "Unknown peg"),
    ],
)
def test_bad_puzzles_are_refused_with_the_cause(options, why):
    with pytest.raises(HanoiError, match=why):
        parse_line(f"--variant {options}")


@pytest.mark.parametrize(
    ("variant", "start", "why"),
    [
        ("magnetic", "bab-ssn", "Disk 2 cannot go on the smaller disk 1."),
        (
            "magnetic",
            "bba-ssn",
            "Disk 1 turns over, so its south pole would touch that of disk 2. Like poles repel.",
        ),
        ("magnetic", "bba-nsn", None),
        ("bicolour", "a:2r/b:2b.1b/c:1r", "Disk 2 (red) cannot go on the smaller disk 1 (blue)."),
        ("bicolour", "a:2b/b:2r/c:1r.1b", None),
        ("bottleneck", "a:3/b:1.2", "Disk 3 cannot go on b: disk 1 there is two or more sizes"),
        ("bottleneck", "a:3/b:2/c:1", None),
    ],
)
def test_refusals(variant, start, why):
    rules, position, _ = parse_puzzle(variant=variant, start=start)
    refusal = rules.refusal(position, rules.move(position, 0, 1))
    assert refusal.startswith(why) if why else refusal is None


@pytest.mark.parametrize(
    ("variant", "start", "said"),
    [
        ("magnetic", "aab-snn", "Peg a, from the top: 2, 3, south up"),
        ("magnetic", "aab-nsn", "Peg a, from the top: 2, 3, north up"),
        ("magnetic", "c", "Peg a, empty"),
        ("antwerpen", "a:1y.1r/b:1b", "Peg a, from the top: 1 (red), 1 (yellow)"),
        ("bottleneck", "a:2.3.1", "Peg a, from the top: 1, 3, 2"),
    ],
)
def test_what_a_screen_reader_hears(variant, start, said):
    rules, position, _ = parse_puzzle(variant=variant, start=start)
    assert peg_phrase(rules, position, 0) == said


def test_a_twist_makes_another_move_and_survives_a_pickle():
    rules, start, _ = parse_puzzle(variant="magnetic")
    move, plain = rules.move(start, 0, 1), Move(1, 0, 1)
    assert (move != plain, plain != move, move == plain, [*move]) == (True, True, False, [*plain])
    assert pickle.loads(pickle.dumps(move)).effect == move.effect != plain.effect


@pytest.mark.parametrize("variant", TOWERS)
@given(picks=choices, cuts=choices)
def test_a_stretch_that_was_legal_once_is_judged_anew_elsewhere(variant, picks, cuts):
    rules, start, _ = parse_puzzle(variant=variant, disks=3)
    moves, position = [], start
    for pick in picks:
        legal = rules.legal_moves(position)
        moves.append(legal[pick % len(legal)])
        position = position.after(moves[-1].effect)
    stretches = [Plan(moves[at : at + 2]) for at in range(0, len(moves), 2)]
    for again in [stretches[cut] for cut in cuts if cut < len(stretches)]:
        plan, count, position = Plan([*stretches, again, again.backwards()]), 0, start
        for move in plan.moves():
            if move not in rules.legal_moves(position):
                break
            count, position = count + 1, position.after(move.effect)
        assert count_legal(rules, start, plan) == count


def test_choosing_a_tower_never_leaves_the_puzzle_solved():
    puzzle = parse_puzzle(variant="magnetic", start="a-snn")
    for changed in (puzzle.with_start_tower(1), puzzle.with_goal_tower(0)):
        assert changed == parse_puzzle(variant="magnetic", start="b", goal="a")


def test_antwerpens_rule_holds_for_any_goal():
    rule = parse_puzzle(variant="antwerpen", goal="c").rules.full_rule()
    assert "where the goal shows" in rule and "next peg" not in rule
