"""A run's steps are those of the displayed code, as Python itself runs it."""

import sys
from functools import cache
from itertools import product
from random import Random

import pytest

from hanoi_desktop.puzzle.notation import parse_puzzle
from hanoi_desktop.puzzle.phrases import with_labels
from hanoi_desktop.solvers import textbook
from hanoi_desktop.solvers.frame_stewart import best_split
from hanoi_desktop.solvers.solve import Solver, search
from hanoi_desktop.study.captions import explanation, headline
from hanoi_desktop.study.explainer import Explainer
from hanoi_desktop.study.listing import listing
from hanoi_desktop.study.recurrence import recurrence
from hanoi_desktop.study.recursions import recursion_run
from hanoi_desktop.study.run import Kind
from hanoi_desktop.study.stack_run import StackRun
from tests.support import distances_from, new_game, play

PEGS = "abcdefgh"


def run_of(**options):
    solver = Solver(parse_puzzle(**options))
    return recursion_run(solver.puzzle, solver.best.plan)


def steps(run, arguments=lambda shown: shown):
    """Each step as its kind and its stack of (name, arguments, line)."""
    found = []
    for moment in map(run.at, range(run.last_step + 1)):
        stack = [
            (
                f.call.code.name,
                arguments([with_labels(a, PEGS) for a in f.call.arguments]),
                f.line,
            )
            for f in moment.frames
        ]
        found.append((moment.kind, stack))
    return found


def traced(function, *arguments, shown=lambda values: [*map(str, values)]):
    found, frames = [], []

    def note(kind):
        stack = []
        for frame, values in frames:
            stack.append(
                (frame.f_code.co_name, values, frame.f_lineno - frame.f_code.co_firstlineno + 1)
            )
        # A return statement is one step, not a line and then a return.
        if kind is Kind.RETURN and found[-1] == (Kind.LINE, stack):
            found.pop()
        found.append((kind, stack))

    def trace(frame, event, _):
        code = frame.f_code
        if code.co_filename != textbook.__file__:
            return None
        if code.co_name == "move":
            return note(Kind.MOVE)
        if event == "call":
            frames.append(
                (
                    frame,
                    shown([frame.f_locals[name] for name in code.co_varnames[: code.co_argcount]]),
                )
            )
        note(Kind[event.upper()])
        if event == "return":
            frames.pop()
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        function(*arguments)
    finally:
        sys.settrace(previous)
    return found


def allowed_by(rules):
    return lambda src, dst: (PEGS.index(src), PEGS.index(dst)) in rules.arcs


def test_the_window_shows_the_textbooks_five_lines():
    assert listing("hanoi").lines == (
        "def hanoi(n, src, dst, via):",
        "    if n == 0:",
        "        return",
        "    hanoi(n - 1, src, via, dst)",
        "    move(n, src, dst)",
        "    hanoi(n - 1, via, dst, src)",
    )


@pytest.mark.parametrize("variant", ["classic", "adjacent", "cyclic", "ab,ba,bc,ca"])
@pytest.mark.parametrize(("disks", "goal", "via"), [(1, "b", "c"), (4, "b", "c"), (3, "c", "b")])
def test_between_towers(variant, disks, goal, via, capsys):
    run = run_of(variant=variant, disks=disks, goal=goal)
    hanoi = textbook.under_any_rule(allowed_by(run.puzzle.rules))
    assert steps(run) == traced(
        textbook.hanoi if variant == "classic" else hanoi, disks, "a", goal, via
    )
    moves = [f"Move {disk} from {PEGS[src]} to {PEGS[dst]}" for disk, src, dst in run.plan.moves()]
    assert capsys.readouterr().out.splitlines() == moves


@pytest.mark.parametrize("variant", ["classic", "adjacent", "cyclic"])
@pytest.mark.parametrize(
    ("now", "goal"), [("bba", "aab"), ("cabc", "b"), ("a", "acbb"), ("abca", "bbac")]
)
def test_from_any_position(variant, now, goal):
    """Here a position has its smallest disk first, and one peg stands for a tower."""
    run = run_of(variant=variant, start=now[::-1], goal=goal[::-1])
    arcs = run.puzzle.rules.arcs

    def whole(n, place):
        return (place * n)[:n]

    def last_astray(n, now, goal):
        return max(
            (k for k in range(1, n + 1) if whole(n, now)[k - 1] != whole(n, goal)[k - 1]), default=0
        )

    def pegs_of(k, now, goal):
        ends = whole(k, now)[-1], whole(k, goal)[-1]
        return *ends, ({*"abc"} - {*ends}).pop()

    @cache
    def distance(n, start, end):
        start, end = (tuple(map(PEGS.index, whole(n, place))) for place in (start, end))
        return distances_from(start, arcs)[end]

    def direct_is_best(k, now, goal):
        src, dst, via = pegs_of(k, now, goal)
        direct = distance(k - 1, now, via) + 1 + distance(k - 1, via, goal)
        return allowed_by(run.puzzle.rules)(src, dst) and direct == distance(k, now, goal)

    def shown(values):
        n, *places = values
        pegs = ({*whole(n, place)} for place in places)
        return [str(n), *(one.pop() if len(one) == 1 else "mixed" for one in pegs)] if n else ["0"]

    solve = textbook.from_any_position(last_astray, pegs_of, direct_is_best)
    expected = traced(solve, run.puzzle.disks, now, goal, shown=shown)
    assert steps(run, lambda values: values if values[0] != "0" else ["0"]) == expected


@pytest.mark.parametrize("variant", ["classic", "star"])
@pytest.mark.parametrize(("pegs", "disks"), [(4, 2), (4, 7), (5, 8), (7, 9)])
def test_on_more_pegs(variant, pegs, disks):
    run, star = run_of(variant=variant, pegs=pegs, disks=disks, goal="c"), variant == "star"
    hanoi = textbook.under_any_rule(allowed_by(run.puzzle.rules)) if star else textbook.hanoi

    def three_pegs(n, src, dst, pegs):
        hanoi(n, src, dst, "b" if star else max(pegs - {src, dst}))

    def split(n, src, dst, pegs):
        return best_split(n, len(pegs), star)[1], min(pegs - {src, dst, "b" * star})

    def shown(values):
        return [
            "".join(sorted(value)) if isinstance(value, set) else str(value) for value in values
        ]

    stewart = textbook.on_more_pegs(three_pegs, split)
    assert steps(run) == traced(stewart, disks, "a", "c", {*PEGS[:pegs]}, shown=shown)


@pytest.mark.parametrize(("start", "goal"), [("a", "c"), ("c", "a"), ("bca", "cab")])
def test_the_stack_method_is_decided_on_the_lit_lines(start, goal):
    puzzle = parse_puzzle(variant="adjacent", disks=3, start=start, goal=goal)
    run, lines = StackRun(puzzle, Solver(puzzle).best.plan), []
    stacks, end = (
        [position.stack(peg) for peg in range(3)] for position in (puzzle.start, puzzle.goal)
    )

    def trace(frame, event, _):
        if event == "line":
            lines.append(frame.f_lineno - frame.f_code.co_firstlineno + 1)
        return trace if frame.f_code.co_name == "stack_method" else None

    method, previous = textbook.with_three_stacks(stacks, end), sys.gettrace()
    last = run.at(0).trials.last
    sys.settrace(trace)
    method(last)
    sys.settrace(previous)
    # A `continue` is decided by the test on the line above it.
    decisive = [line - (line < 10) for line in lines if line in (5, 7, 9, 10, 12)]
    assert [run.at(step).line for step in range(1, run.last_step + 1)] == decisive
    assert run.at(run.last_step).position == puzzle.goal


@pytest.mark.parametrize(
    "options", [{"disks": 3}, {"variant": "cyclic", "start": "abc"}, {"pegs": 4, "disks": 4}]
)
def test_over_and_out_go_where_a_debugger_would(options):
    run = run_of(**options)
    moments = [*map(run.at, range(run.last_step + 1))]
    for moment in moments:
        assert moment.position == run.plan.position(run.puzzle.start, moment.moves)
        if moment.kind is Kind.MOVE:
            assert run.step_of_move(moment.moves) == moment.step
        for depth in range(len(moment.frames)):
            for go, deepest in ((run.step_over, depth + 1), (run.step_out, depth)):
                later = (
                    one.step for one in moments[moment.step + 1 :] if len(one.frames) <= deepest
                )
                assert go(moment, depth) == next(later, run.last_step + 1)


@pytest.mark.parametrize(
    ("variant", "pegs"),
    [*product(["classic", "adjacent", "cyclic"], [3]), *product(["classic", "star"], [4, 8])],
)
@pytest.mark.parametrize("shuffled", [False, True])
def test_any_step_of_64_disks_tells_the_truth_about_its_calls(variant, pegs, shuffled):
    puzzle, random = parse_puzzle(variant=variant, pegs=pegs, disks=64), Random(pegs)
    if shuffled:
        puzzle = puzzle.shuffled(random)._replace(goal=puzzle.shuffled(random).start)
    run = recursion_run(puzzle, Solver(puzzle).best.plan)
    for step in (0, run.last_step, *(random.randrange(run.last_step) for _ in range(15))):
        moment = run.at(step)
        assert headline(moment) and explanation(run, moment)
        for depth, frame in enumerate(moment.frames):
            disks, source, target = frame.call.transfer
            before, after = run.position(frame.moves_before), run.marks(moment, depth).goal
            changed = before.after(after.bits)
            assert changed.within(disks) == changed
            if disks:
                assert (before.within(disks).tower_peg, after.within(disks).tower_peg) == (
                    source,
                    target,
                )


def place_of(game, explainer=None):
    began_at = game.timeline.position(game.puzzle.start, game.solver_from)
    return (explainer or Explainer(game.solver)).place(game.position, game.last_move, began_at)


def test_a_corrected_mistake_leads_back_into_the_plain_recursion():
    play(game := new_game(disks=4), "ab bc")
    run, step = place_of(game)
    assert [with_labels(str(frame.call), PEGS) for frame in run.at(step).frames][:2] == [
        "hanoi(4, a, b, c)",
        "hanoi(3, a, c, b)",
    ]
    assert (run.at(step).position, run.at(step).move) == (game.position, None)


def test_after_a_mistake_the_run_starts_where_the_solver_does():
    play(game := new_game(disks=4), "ab ac bc")
    game.seek(5)
    run, step = place_of(game)
    assert with_labels(str(run.root), PEGS) == "solve(4, mixed, b)"
    assert (run.at(step).moves, run.at(step).move) == (2, game.last_move)


def test_a_searched_route_has_no_run():
    game = new_game(variant="cyclic", pegs=4)
    game.use_solver(search(game.puzzle))
    assert place_of(game) is None


@pytest.mark.parametrize(
    ("options", "text"),
    [
        ({"variant": "adjacent"}, "T(n) = 3·T(n−1) + 2 = 26"),
        ({"variant": "adjacent", "goal": "mid"}, "T(n) = 3·T(n−1) + 1 = 13"),
        ({"variant": "cyclic"}, "T(n, a→b) = T(n−1, a→c) + 1 + T(n−1, c→b) = 15"),
        ({"pegs": 4, "disks": 6}, "T(n, p) = 2·T(k, p) + T(n−k, p−1) = 17"),
    ],
)
def test_recurrences(options, text):
    game = new_game(**options)
    assert recurrence(game.puzzle, game.best.plan).replace("\xa0", " ") == text
