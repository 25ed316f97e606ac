"""Recordings and move lists of magnetic, bicolour, antwerpen and bottleneck games."""

import json
from random import Random

import pytest
from hypothesis import given

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.game.recording import Excerpt, Recording
from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.solvers.solve import solve
from hanoi_desktop.storage.move_lists import write_moves
from hanoi_desktop.storage.recording_file import decode_recording, encode_recording
from tests.special_model import TOWERS
from tests.support import choices, contents, new_game, play


@pytest.mark.parametrize("variant", TOWERS)
@given(picks=choices)
def test_a_hand_played_game_comes_back_the_same(variant, picks):
    game = new_game(variant=variant)
    for pick in picks:
        moves = game.puzzle.rules.legal_moves(game.position)
        game.play(*moves[pick % len(moves)][1:])
        game.attempt.note("undo", game.cursor, game.last_move)
    assert contents(decode_recording(encode_recording(game.recording()))) == contents(
        game.recording()
    )


def test_the_solution_for_64_magnets_is_saved_and_checked():
    puzzle = parse_puzzle(variant="magnetic", disks=64).shuffled(Random(1))
    plan = solve(puzzle).plan
    history = decode_recording(encode_recording(Recording(puzzle, plan))).history
    assert (history.length, history.effect) == (plan.length, plan.effect)
    assert history.move(10**25) == plan.move(10**25)


def recording_of(nodes, **options):
    document = json.loads(encode_recording(new_game(**options).recording()))
    return json.dumps(document | {"nodes": [{"parts": parts} for parts in nodes]}).encode()


@pytest.mark.parametrize(
    ("variant", "nodes", "why"),
    [
        ("magnetic", [["1ab/1", "2ac/1", "1bc/1"]], "Move 3 is illegal.* Like poles repel"),
        ("magnetic", [["1ab"]], "Move 1 is illegal. Disk 1 does not land as"),
        ("magnetic", [["1ab/3"]], "Move 1 is illegal. Disk 1 does not land as"),
        # The shared node is legal the first time. Then only a larger disk's pole differs.
        (
            "magnetic",
            [["1bc/1", "1cb/1"], ["1ab/1", 0, "2ac/1", 0]],
            "Move 5 is illegal.* Like poles repel",
        ),
        ("classic", [["1ab/1"]], "Move 1 is illegal. Disk 1 does not land as"),
        ("bottleneck", [["1ab", "2ab/2", "3ab/4"]], "Move 3 is illegal. Disk 3 cannot go on b"),
        ("bottleneck", [["1ab", "2ab"]], "Move 2 is illegal. Disk 2 does not land as"),
        ("bottleneck", [["1bc", "1cb"], ["1ab", 0, "2ab/2", 0]], "Move 5 .* Disk 1 is not on top"),
        ("bicolour", [["1ac", "4ac"]], r"Move 2 is illegal. Disk 2 \(blue\) cannot go on"),
        ("antwerpen", [["10ab"]], "'parts' is missing or wrong"),
    ],
)
def test_an_illegal_recording_is_refused(variant, nodes, why):
    with pytest.raises(HanoiError, match=why):
        decode_recording(recording_of(nodes, variant=variant))


def listed(variant, arcs, form):
    play(game := new_game(variant=variant, disks=2), arcs)
    excerpt = Excerpt.of(game.recording()._replace(times={}), proven=False)
    return b"".join(
        piece for _, piece in write_moves(excerpt, form, stacks=form != "text")
    ).decode()


def test_lists_give_sizes_and_their_stacks_give_poles_colours_and_order():
    assert listed("bicolour", "ab ac", "text") == "Move 1 from a to b\nMove 2 from a to c\n"
    assert listed("magnetic", "ab", "stacks").splitlines()[:2] == [
        "a: [2n, 1n]  b: []  c: []",
        "a: [2n]  b: [1s]  c: []",
    ]
    assert listed("bottleneck", "ab ab", "csv").splitlines()[-1] == "2,2,a,b,[],[1 2],[]"
    assert json.loads(listed("bicolour", "ab", "json"))["moves"] == [
        {"disk": 1, "from": "a", "to": "b", "stacks": [["2r"], ["2b", "1r", "1b"], []]}
    ]
