"""Turning a transcript's codes into a plan, as far as they are legal."""

from collections import defaultdict
from collections.abc import Mapping

from hanoi_desktop.base.progress import Progress, unwatched
from hanoi_desktop.puzzle.plan import Part, Plan
from hanoi_desktop.puzzle.position import Move, Position
from hanoi_desktop.puzzle.referee import Referee
from hanoi_desktop.puzzle.rules import Rules

TOP_DISK, ANY_PEG = 0, -1

# Stretches of these lengths recur even in an aimless game.
_LONGEST_STRETCH, _FAN_OUT = 64, 4


def completed(rules: Rules, move: Move, position: Position) -> Move:
    """With the disk or the source that the list has left out. A list's disk is only a size."""
    size, source, target = move
    if source == ANY_PEG:
        source = position.peg_of(size)
    made = rules.move(position, source, target)
    if size == TOP_DISK or (made.disk and rules.look(made.disk).size == size):
        return made
    # The uppermost of that size, as the refusal will name it.
    of_size = [disk for disk in range(1, position.disks + 1) if rules.look(disk).size == size]
    there = [disk for disk in reversed(position.stack(source)) if disk in of_size]
    return Move([*there, *of_size, size * rules.towers][0], source, target)


def replay(
    codes: str,
    moves: Mapping[str, Move],
    rules: Rules,
    start: Position,
    progress: Progress = unwatched,
) -> Plan:
    """The legal moves up to the first fault. A code that `moves` lacks is one."""
    return Plan.of(_Player(moves, rules, progress).play(codes, _LONGEST_STRETCH, start.bits))


class _Player:
    def __init__(self, moves: Mapping[str, Move], rules: Rules, progress: Progress) -> None:
        self._moves, self._rules, self._progress = moves, rules, progress
        self._referee = Referee(rules)
        # Without disk numbers, the same codes stand for other moves in other positions.
        self._meanings: defaultdict[str, list[Part]] = defaultdict(list)

    def play(self, text: str, size: int, bits: int) -> list[Part]:
        """The text in stretches of this size. The last part is short or missing after a fault."""
        allows, meanings, rules = self._referee.allows, self._meanings, self._rules
        parts: list[Part] = []
        for at in range(0, len(text), size):
            stretch = text[at : at + size]
            for part in meanings[stretch]:
                if allows(bits, part):
                    break
            else:
                if len(stretch) > 1:
                    if size == _LONGEST_STRETCH:
                        self._progress(at / len(text))
                    part = Plan(self.play(stretch, size // _FAN_OUT, bits))
                    if part.length < len(stretch):
                        return [*parts, part]
                elif stretch in self._moves:
                    part = completed(rules, self._moves[stretch], Position(bits, rules.pegs))
                    if part.disk < 1 or not allows(bits, part):
                        return parts
                else:
                    return parts
                meanings[stretch].append(part)
            parts.append(part)
            bits ^= part.effect
        return parts
