from collections.abc import Sequence

from hanoi_desktop.base.progress import Progress, unwatched
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.solvers.solve import Solution, Solver, can_search, search


def solve_many(puzzles: Sequence[Puzzle], progress: Progress = unwatched) -> list[Solution]:
    """Proven wherever a search can prove it. Neighbours with one goal share a search."""
    solutions: list[Solution] = []
    table = None
    for puzzle in puzzles:
        progress(len(solutions) / len(puzzles))
        solver = Solver(puzzle, table)
        if can_search(puzzle) and not (solver.best and solver.best.proven):
            solver = search(puzzle, lambda _: progress(len(solutions) / len(puzzles)), solver.table)
        assert solver.best
        table = solver.table or table
        solutions.append(solver.best)
    return solutions
