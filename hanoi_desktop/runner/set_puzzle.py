"""Holding a piece of work to the puzzle that a teacher has set."""

from hanoi_desktop.base.translation import tr
from hanoi_desktop.puzzle.notation import Given, parse_rules, puzzle_line
from hanoi_desktop.puzzle.position import Position
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.runner.result import Result


def held_to(result: Result, given: Given) -> Result:
    """A solution of another puzzle, which may well be easier, is not judged."""
    puzzle = result.report.verdict.puzzle
    if any(given.values()) and result.passes and puzzle and not _is_as_set(puzzle, given):
        why = tr("It solves another puzzle: {line}", line=puzzle_line(puzzle))
        return Result.refusal(why)._replace(execution=result.execution)
    return result


def _is_as_set(puzzle: Puzzle, given: Given) -> bool:
    """A file may state a puzzle of its own, so what the teacher left out must be the usual."""
    if puzzle.rules != parse_rules(given.get("variant"), given.get("pegs")):
        return False
    usual = Puzzle.standard(puzzle.rules, puzzle.disks)

    def is_usual(end: Position, usual_end: Position) -> bool:
        are_towers = None not in (end.tower_peg, usual_end.tower_peg)
        return end == usual_end or (are_towers and puzzle.rules.has_all_arcs)

    return bool(given.get("start") or is_usual(puzzle.start, usual.start)) and bool(
        given.get("goal") or is_usual(puzzle.goal, usual.goal)
    )
