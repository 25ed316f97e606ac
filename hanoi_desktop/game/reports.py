"""What is said to the player about a game. Each sentence claims only what is proven."""

from collections import Counter
from collections.abc import Sequence

from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import count_moves, roughly, sentences, stopwatch
from hanoi_desktop.game.analysis import Analysis
from hanoi_desktop.game.attempt import Attempt, NoRecord
from hanoi_desktop.game.game import Game
from hanoi_desktop.game.recording import Event, Excerpt, playing_time
from hanoi_desktop.game.review import Standing
from hanoi_desktop.game.stars import MOST_STARS, near_limit
from hanoi_desktop.puzzle.phrases import out_of_order_phrase
from hanoi_desktop.puzzle.position import Position
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.puzzle.rules import Method
from hanoi_desktop.solvers.solve import Solution, Solver, can_search


def fewest_phrase(game: Game) -> str:
    if not game.best:
        if can_search(game.puzzle):
            return tr("The fewest moves are known after a search.")
        return tr("No solution is known for so many disks.")
    moves = _short_count(game.best.plan.length)
    if game.best.proven:
        return tr("The fewest is {moves}", moves=moves)
    return tr("The best known is {moves}", moves=moves)


def wrong_peg_phrase(game: Game) -> str:
    """For a game that is on a shortest path to a tower, only not on the goal's peg."""
    puzzle, labels = game.puzzle, game.puzzle.rules.labels
    if puzzle.rules.method is not Method.RECURSION or (goal := puzzle.goal.tower_peg) is None:
        return ""
    for peg in {0, 1, 2} - {goal}:
        solver = Solver(puzzle._replace(goal=puzzle.goal.gathered(peg)))
        if game.cursor + (solver.distance(game.position) or 0) == solver.distance(puzzle.start):
            return tr("tower heading for {peg}, not {goal}", peg=labels[peg], goal=labels[goal])
    return ""


def wrong_tower_phrase(game: Game) -> str:
    peg, goal = game.position.tower_peg, game.puzzle.goal.tower_peg
    labels = game.puzzle.rules.labels
    if peg is None or goal is None or game.solved or game.position == game.puzzle.start:
        return ""
    if game.puzzle.disks == 1 or game.cursor not in game.times:
        return ""
    return tr(
        "A whole tower, but on {peg}. The goal is {goal}.", peg=labels[peg], goal=labels[goal]
    )


def stars_phrase(game: Game, stars: int) -> str:
    """What the next star takes."""
    if not game.best or stars in (0, MOST_STARS):
        return ""
    fewest = game.best.plan.length
    if stars == 1:
        return tr("Two stars take {moves} or fewer.", moves=count_moves(near_limit(fewest)))
    return tr("Three stars take {moves}, without help.", moves=count_moves(fewest))


def review_phrase(analysis: Analysis) -> str:
    lost = count_moves(sum(analysis.moves[number].cost or 0 for number in analysis.mistakes))
    if len(analysis.mistakes) > 1:
        said = tr("{count} mistakes cost {moves}.", count=f"{len(analysis.mistakes):,}", moves=lost)
    elif analysis.mistakes:
        said = tr("One mistake cost {moves}.", moves=lost)
    else:
        said = tr("No mistakes.") if analysis.is_complete else ""
    unproven = tr("With so many disks, not every move can be judged.")
    return sentences(said, "" if analysis.is_complete else unproven)


def events_phrase(events: Sequence[Event]) -> str:
    counts = Counter(event.kind for event in events)
    text = tr(
        "Undos: {undo}. Refused: {refused}. Hints: {hint}.",
        undo=counts["undo"],
        refused=counts["refused"],
        hint=counts["hint"],
    )
    return text if events else ""


def standing_phrase(standing: Standing) -> str:
    if standing.lost:
        return tr("{moves} lost", moves=_short_count(standing.lost))
    if standing.lost == 0:
        return tr("✓ on a shortest path") if standing.left else tr("✓ solved in the fewest moves")
    if not standing.left:
        return tr("solved")
    if standing.left_is_fewest:
        return tr("shortest from here: {moves}", moves=_short_count(standing.left))
    return tr("best known from here: {moves}", moves=_short_count(standing.left))


def grade_phrase(moves: int, best: Solution | None) -> str:
    """How a solution of so many moves compares with the solver's."""
    if not best:
        return tr("The fewest possible is not known.")
    fewest = f"{best.plan.length:,}"
    if best.is_met_by(moves):
        return tr("That is the fewest possible.")
    if best.proven:
        extra = f"{moves - best.plan.length:,}"
        return tr("That is {extra} more than the fewest possible, {n}.", extra=extra, n=fewest)
    if moves < best.plan.length:
        return tr("That beats the solver's {n}. The fewest possible is not known.", n=fewest)
    return tr("The best known is {n}, not proven shortest.", n=fewest)


def solved_phrase(game: Game, moves: int) -> str:
    if (seconds := playing_time(game.times, moves)) is None:
        return tr("Solved in {moves}.", moves=count_moves(moves))
    return tr("Solved in {moves} and {time}.", moves=count_moves(moves), time=stopwatch(seconds))


def finish_phrase(game: Game) -> str:
    return sentences(solved_phrase(game, game.cursor), grade_phrase(game.cursor, game.best))


def no_mistake_phrase(game: Game) -> str:
    """For a game in which no first mistake can be named."""
    standing = game.standing()
    if standing and standing.lost == 0:
        return tr("You have made no mistake so far.")
    return tr("With so many disks, no move can be proven to be the first mistake.")


def no_record_phrase(attempt: Attempt) -> str:
    """Empty for a game that counts, or that counted until its end."""
    if attempt.earned_a_result:
        again = tr("This game sets no further record, as it was finished before.")
        return again if attempt.played_on else ""
    return {
        None: "",
        NoRecord.BEGUN_ELSEWHERE: tr("This game sets no record, as it was not timed here."),
        NoRecord.HINT_GIVEN: tr("This game sets no record, as a hint was given."),
        NoRecord.SOLUTION_SEEN: tr("This game sets no record, as the solution was shown."),
        NoRecord.MOVED_ON_MAP: tr("This game sets no record, as it was played on the map."),
    }[attempt.no_record]


def range_phrase(excerpt: Excerpt, cursor: int) -> str:
    """Whether moves of a hand-played game that lie past its cursor are in the excerpt."""
    total = excerpt.history.length
    if not (excerpt.length and excerpt.times) or cursor == total or excerpt.last < cursor:
        return ""
    if excerpt.last == cursor:
        left_out = count_moves(total - cursor)
        return tr("Left out: {moves} after the position on the board.", moves=left_out)
    ahead = count_moves(excerpt.last - max(cursor, excerpt.first - 1))
    return tr("Included: {moves} after the position on the board.", moves=ahead)


def outlook(game: Game, standing: Standing | None) -> list[str]:
    """For a move that no recursion made: where the game stands, and what to aim for next."""
    puzzle = game.puzzle
    if game.cursor in game.times:
        said = [tr("This move was made by hand, so there is no call behind it.")]
    elif game.solver.table and game.cursor >= game.solver_from:
        said = [_search_phrase(game.solver)]
    else:
        said = [tr("This move does not come from a recursion.")]
    if game.solved:
        return [*said, tr("The puzzle is solved.")]
    if standing and standing.left_is_fewest:
        said.append(tr("From here the goal takes {moves}.", moves=count_moves(standing.left)))
    elif standing:
        said.append(tr("The best known route takes {moves}.", moves=count_moves(standing.left)))
    return [*said, _sub_goal_phrase(puzzle, game.position)]


def _search_phrase(solver: Solver) -> str:
    if solver.puzzle.rules.method is Method.MAGNETS:
        return tr(
            "This route is put together size by size. For each move of a magnet, all smaller ones "
            "gather on the third peg, and the shortest of those journeys is taken. "
            "There is no short program to step through."
        )
    if solver.is_exact:
        return tr("This route comes from a search of all positions, outwards from the goal.")
    return tr("This route comes from a search that leaves out only what cannot be shorter.")


def _sub_goal_phrase(puzzle: Puzzle, position: Position) -> str:
    disk = puzzle.largest_astray(position)
    name = puzzle.rules.disk_name(disk)
    source, target = (puzzle.rules.labels[end.peg_of(disk)] for end in (position, puzzle.goal))
    if source == target:
        return out_of_order_phrase(name)
    return tr(
        "Next sub-goal: bring disk {disk}, the largest out of place, from {source} to {target}.",
        disk=name,
        source=source,
        target=target,
    )


def _short_count(moves: int) -> str:
    if moves < 10**12:
        return count_moves(moves)
    return tr("about {count} moves", count=roughly(moves))
