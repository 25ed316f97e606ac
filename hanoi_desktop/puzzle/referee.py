"""How much of a plan is legal, found without playing each of its moves."""

from collections.abc import Hashable

from hanoi_desktop.puzzle.plan import Part, Plan
from hanoi_desktop.puzzle.position import Position
from hanoi_desktop.puzzle.rules import Rules


def count_legal(rules: Rules, start: Position, plan: Plan) -> int:
    """How many moves of the plan can be played."""
    return Referee(rules).count_legal(start.bits, plan)


class Referee:
    """Checks each distinct part of a plan once in each of its few surroundings.
    Positions are passed as their bits."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._legal_in: dict[Part, set[Hashable]] = {}

    def allows(self, bits: int, part: Part) -> bool:
        # Plain disks let a part be played from just one arrangement, so any other fails.
        if self._rules.has_plain_disks and (known := self._legal_in.get(part)):
            return bits & part.reach in known
        return self.count_legal(bits, part) == part.length

    def count_legal(self, bits: int, part: Part) -> int:
        surroundings = self._rules.surroundings(bits, part)
        if surroundings in self._legal_in.get(part, ()):
            return part.length
        if isinstance(part, Plan):
            played = 0
            for inner in part.parts:
                legal = self.count_legal(bits, inner)
                played += legal
                if legal < inner.length:
                    return played
                bits ^= inner.effect
        elif self._rules.fault(Position(bits, self._rules.pegs), part):
            return 0
        self._legal_in.setdefault(part, set()).add(surroundings)
        return part.length
