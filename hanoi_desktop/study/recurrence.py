"""The length of a recursion's solution, as a formula."""

from hanoi_desktop.base.translation import tr
from hanoi_desktop.puzzle.plan import Plan
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.puzzle.rules import Rules


def recurrence(puzzle: Puzzle, solution: Plan) -> str:
    """The solution's length, as its outermost call adds it up."""
    call, rules, total = solution.call, puzzle.rules, f"{solution.length:,}"
    if not (call and rules.has_textbook_recursion):
        return ""
    towers = call.source is not None and call.target is not None
    if call.scheme == "split":
        if not towers or rules.centre in (call.source, call.target):
            park, rest, fetch = (f"{part.length:,}" for part in solution.parts)
            formula = tr(
                "{park} to park small disks + {rest} for the large + {fetch} to fetch the small",
                park=park,
                rest=rest,
                fetch=fetch,
            )
            return f"{formula} = {total}"
        formula = "T(n, p) = 2·T(k, p) + T(n−k, p−1)"
    elif towers and rules.is_unrestricted:
        formula = "T(n) = 2·T(n−1) + 1"
    elif towers and rules.centre is not None:
        formula = "T(n) = 3·T(n−1) + " + ("1" if call.scheme == "direct" else "2")
    else:
        formula = f"{_term(solution, rules, 'n')} = " + " + ".join(
            _term(part, rules, "n−1") if isinstance(part, Plan) else "1"
            for part in solution.parts
            if part.length
        )
    return formula + ("\n" if len(total) > 7 else " ") + f"= {total}"


def _term(plan: Plan, rules: Rules, disks: str) -> str:
    call = plan.call
    if not call or call.source is None or call.target is None:
        return f"T({disks},\xa0{tr('mixed')})"
    return f"T({disks},\xa0{rules.labels[call.source]}→{rules.labels[call.target]})"
