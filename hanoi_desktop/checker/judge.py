"""The verdict on one run of moves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hanoi_desktop.base.progress import Progress
from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import count_disks, count_moves, sentences
from hanoi_desktop.checker.astray import Astray, astray_phrase, find_astray, likely_goal
from hanoi_desktop.checker.claims import Claims
from hanoi_desktop.checker.diagnosis import Bug, bug_phrase, find_slip
from hanoi_desktop.checker.infer_puzzle import Setting, first_sources, infer_setting
from hanoi_desktop.checker.replay import completed, replay
from hanoi_desktop.checker.shown import find_contradiction, with_first_move
from hanoi_desktop.checker.text import spellings
from hanoi_desktop.checker.transcript import Fit, Kind, Stop, Transcript
from hanoi_desktop.game.reports import grade_phrase
from hanoi_desktop.puzzle.notation import Given
from hanoi_desktop.puzzle.phrases import puzzle_phrase
from hanoi_desktop.puzzle.plan import EMPTY, Plan
from hanoi_desktop.puzzle.position import Move, Position
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.puzzle.referee import count_legal
from hanoi_desktop.puzzle.rules import LETTERS, VARIANTS, Rules, position_text
from hanoi_desktop.solvers.solve import Solver, can_search, search
from hanoi_desktop.storage.move_lists import stacks_line


class Verdict(NamedTuple):
    kind: Kind
    message: str
    puzzle: Puzzle | None = None
    plan: Plan = EMPTY  # the legal moves
    lines: Sequence[int] = ()  # the line of each move; a recording has none
    line: int | None = None  # of the first fault
    bad_move: Move | None = None
    astray: Astray | None = None
    bug: Bug | None = None
    reading: str = ""
    notes: Sequence[str] = ()
    labels: Sequence[str] = ()  # the pegs, as the list spells them

    @property
    def passes(self) -> bool:
        return self.kind in ("shortest", "solved")

    @property
    def marked_line(self) -> int | None:
        return self.line or (self.astray.line if self.astray else None)


def judge(text: str, run: Transcript, given: Given, claims: Claims, progress: Progress) -> Verdict:
    size = None if given.get("disks") else claims.size
    setting = infer_setting(run, given, size.number if size else 0)
    if run.only_stacks:
        is_known = bool(given.get("start")) or any(n == run.length for _, n in claims.totals)
        run, setting = with_first_move(run, setting, start_is_known=is_known)
    rules, start, labels = setting.rules, setting.start, spellings(text, setting.names)
    plan, stop = _play(run, setting, labels, progress)
    is_refused = plan.length < run.length and not stop
    puzzle = Puzzle(rules, start, setting.goal or likely_goal(rules, start, plan))
    is_solved = not is_refused and puzzle.is_solved_at(start.after(plan.effect))
    slip = None if stop or is_solved else find_slip(run.codes, setting, given)
    if slip and slip.goal is not None:
        puzzle = puzzle.with_goal_tower(slip.goal)
    # Special disks have no solution without a search, and theirs is short.
    solver = Solver(puzzle) if rules.has_plain_disks else search(puzzle, progress)

    if is_refused:
        verdict = _illegal(run, setting, plan, labels)
    elif stop:
        verdict = _stopped(stop, plan)
    elif not is_solved:
        verdict = Verdict("unfinished", _unfinished(puzzle, plan, labels))
    elif stop := claims.against(solver, plan.length, size):
        verdict = _stopped(stop, plan)
    else:
        solver = _exact_solver(solver, plan.length, progress)
        verdict = _solved(solver, plan, labels, progress)

    notes = [*run.notes, *verdict.notes]
    if is_refused and rules.has_plain_disks and not (given.get("start") or run.puzzle):
        notes += _other_start(run, setting)
    if size and size.number == puzzle.disks and not verdict.passes:
        notes.append(
            tr("Line {line} says {count}.", line=size.line, count=count_disks(size.number))
        )
    reading = _reading(setting, puzzle, labels)
    verdict = verdict._replace(
        puzzle=puzzle, plan=plan, lines=run.lines, reading=reading, notes=notes, labels=labels
    )
    if verdict.kind not in ("shortest", "unreadable"):
        bug = slip.bug if slip else None
        astray = find_astray(solver, plan, run.lines, refused=is_refused)
        verdict = _explained(verdict._replace(astray=astray, bug=bug), setting, labels)
    if run.puzzle:
        return verdict
    return verdict._replace(message=_with_assumptions(verdict.message, puzzle, given, labels))


def _play(
    run: Transcript, setting: Setting, labels: Sequence[str], progress: Progress
) -> tuple[Plan, Stop | None]:
    """The sound moves, and what ends them unless that is an illegal move."""
    rules, start = setting.rules, setting.start
    if run.plan:
        return run.plan.slice(0, count_legal(rules, start, run.plan)), None
    plan = replay(run.codes, setting.moves, rules, start, progress)
    if not run.only_stacks and (found := find_contradiction(run, setting, plan, progress)):
        line, played = found
        stacks = stacks_line(rules, labels, plan.position(start, played))
        why = tr("The stacks shown are not those that the moves lead to: {stacks}.", stacks=stacks)
        return plan.slice(0, played - 1), Stop("illegal", line, why)
    return plan, run.stop if plan.length == run.length else None


def _explained(verdict: Verdict, setting: Setting, labels: Sequence[str]) -> Verdict:
    said, astray, bug = [verdict.message], verdict.astray, verdict.bug
    if bug == "wrong-size" and verdict.kind == "illegal":
        said.insert(0, _solves(len(verdict.lines).bit_length(), setting.start.disks))
    if astray and bug not in ("wrong-size", "wrong-goal"):
        name = setting.rules.disk_name
        said.append(astray_phrase(astray, verdict.plan, labels, wasted=verdict.passes, name=name))
    return verdict._replace(message=sentences(*said, bug_phrase(bug) if bug else ""))


def _with_assumptions(message: str, puzzle: Puzzle, given: Given, labels: Sequence[str]) -> str:
    if all(given.get(option) for option in ("disks", "start", "goal")):
        return message
    label_of = dict(zip(LETTERS, labels, strict=False))
    texts = map(puzzle.rules.write_position, (puzzle.start, puzzle.goal))
    start, goal = (label_of.get(text, text) for text in texts)
    disks = count_disks(puzzle.disks)
    return tr(
        "As {disks}, {start} to {goal}: {message}",
        disks=disks,
        start=start,
        goal=goal,
        message=message,
    )


def _reading(setting: Setting, puzzle: Puzzle, labels: Sequence[str]) -> str:
    pegs = ", ".join(
        label if label.lower() == name else f"{label} = {name}"
        for label, name in zip(labels, setting.rules.names, strict=True)
    )
    facts = setting.numbering, puzzle_phrase(puzzle), tr("pegs {names}", names=pegs)
    return tr("; ").join(filter(None, facts))


def _illegal(run: Transcript, setting: Setting, legal: Plan, labels: Sequence[str]) -> Verdict:
    index, end = legal.length, setting.start.after(legal.effect)
    if run.plan:
        move = run.plan.move(index)
        fits = max(move.source, move.target) < end.pegs
        why = setting.rules.refusal(end, move, labels) if fits else tr("There is no such peg.")
        return Verdict(
            "illegal", tr("Move {number} is illegal. {why}", number=f"{index + 1:,}", why=why)
        )
    code, line, bad_move = run.codes[index], run.lines[index], None
    # What may be a title, a remark or another kind of line must not make a list illegal.
    unsure = [one for one, step in run.steps.items() if step.fit == Fit.UNSURE]
    are_frequent = sum(map(run.codes.count, unsure)) > max(run.length, 10) / 5
    if unsure and ((first := run.codes.find(unsure[0])) <= index or are_frequent):
        why = tr("This names two pegs, but may not be a move.")
        return Verdict("unreadable", why, line=run.lines[first])
    if code in setting.moves:
        move = completed(setting.rules, setting.moves[code], end)
        if move.disk > end.disks:
            why = tr("There is no disk {disk}.", disk=setting.moves[code].disk)
        else:
            bad_move = move
            why = setting.rules.refusal(end, move._replace(disk=max(move.disk, 0)), labels)
    else:
        name = next(name for name in run.steps[code].pegs if name and name not in setting.names)
        name = name.upper() if labels[0].isupper() and len(name) == 1 else name
        why = tr("There is no peg '{peg}'.", peg=name)
        if len(setting.rules.peg_counts) > 1:
            advice = tr("If there are more than {pegs}, give the number of pegs.", pegs=end.pegs)
            why = sentences(why, advice)
    if setting.numbering:
        why = tr("{why} (Here disk 1 is the smallest.)", why=why)
    stacks = stacks_line(setting.rules, labels, end)
    message = tr("{why} The stacks: {stacks}.", why=why, stacks=stacks)
    return Verdict("illegal", message, line=line, bad_move=bad_move)


def _stopped(stop: Stop, plan: Plan) -> Verdict:
    if stop.kind != "unfinished":
        return Verdict(stop.kind, stop.why, line=stop.line)
    legal = tr("It stops after {moves}, all legal.", moves=count_moves(plan.length))
    return Verdict(stop.kind, sentences(stop.why, legal), line=stop.line)


def _unfinished(puzzle: Puzzle, plan: Plan, labels: Sequence[str]) -> str:
    end = puzzle.start.after(plan.effect)
    peg, goal, moved = end.tower_peg, puzzle.goal.tower_peg, Position(plan.reach, end.pegs).largest
    if peg is not None and goal is not None and plan.length:
        return tr("The tower ends on {peg}, not {goal}.", peg=labels[peg], goal=labels[goal])
    home = puzzle.start.tower_peg if puzzle.rules.towers == 1 else None
    if moved and home is not None and end.up_to(moved).tower_peg not in (None, home):
        return _solves(moved, puzzle.disks)
    legal = tr("It stops after {moves}, all legal.", moves=count_moves(plan.length))
    stacks = stacks_line(puzzle.rules, labels, end)
    return tr("{why} The stacks: {stacks}.", why=legal, stacks=stacks)


def _solves(disks: int, wanted: int) -> str:
    return tr("This solves {disks}, not {wanted}.", disks=count_disks(disks), wanted=wanted)


def _solved(solver: Solver, plan: Plan, labels: Sequence[str], progress: Progress) -> Verdict:
    moves, peg = count_moves(plan.length), solver.puzzle.goal.tower_peg
    if peg is None:
        done = tr("It reaches the goal in {moves}.", moves=moves)
    else:
        done = tr("The tower ends on {peg} after {moves}.", peg=labels[peg], moves=moves)
    message = sentences(done, grade_phrase(plan.length, solver.best))
    if solver.best and solver.best.is_met_by(plan.length):
        return Verdict("shortest", message)
    return Verdict("solved", message, notes=[*_other_variants(solver.puzzle, plan, progress)])


def _exact_solver(solver: Solver, length: int, progress: Progress) -> Solver:
    puzzle = solver.puzzle
    settled = solver.is_exact or (solver.best and solver.best.is_met_by(length))
    return search(puzzle, progress) if can_search(puzzle) and not settled else solver


def _other_variants(puzzle: Puzzle, plan: Plan, progress: Progress) -> Iterator[str]:
    """Among those that differ from the puzzle's only in their arcs."""
    if not puzzle.rules.has_plain_disks:
        return
    for variant, kind in VARIANTS.items():
        if not (kind.has_plain_disks and puzzle.rules.pegs in kind.peg_counts):
            continue
        rules = Rules.named(variant, puzzle.rules.pegs)
        is_another = rules.arcs != puzzle.rules.arcs
        if is_another and count_legal(rules, puzzle.start, plan) == plan.length:
            best = _exact_solver(Solver(puzzle._replace(rules=rules)), plan.length, progress).best
            if best and best.is_met_by(plan.length):
                name = rules.title()
                yield tr("It is exactly the shortest under the {variant} rule.", variant=name)


def _other_start(run: Transcript, setting: Setting) -> list[str]:
    """A list for a shuffled start does not say so, but the disks' first moves give it away."""
    sources = first_sources(setting.moves)
    if sorted(sources) != [*range(1, setting.start.disks + 1)] or min(sources.values()) < 0:
        return []
    start = Position.of([sources[disk] for disk in sorted(sources)], setting.rules.pegs)
    if start == setting.start:
        return []
    if replay(run.codes, setting.moves, setting.rules, start).length < run.length:
        return []
    return [tr("Every move is legal if the start is {position}.", position=position_text(start))]
