"""Puzzles, moves and positions in the user's language."""

from collections.abc import Callable, Sequence

from hanoi_desktop.base.translation import tr
from hanoi_desktop.base.wording import count_disks
from hanoi_desktop.puzzle.position import MAX_PEGS, Move, Position
from hanoi_desktop.puzzle.puzzle import Puzzle
from hanoi_desktop.puzzle.rules import CUSTOM, VARIANTS, Rules

# Private characters that stand for the pegs in a text, so that a view can give each its colour.
PEG_MARKS = tuple(chr(0xE000 + peg) for peg in range(MAX_PEGS))


def variant_names() -> dict[str, str]:
    return {name: kind.title() for name, kind in (VARIANTS | {CUSTOM: Rules}).items()}


def puzzle_phrase(puzzle: Puzzle) -> str:
    rules, disks = puzzle.rules, count_disks(puzzle.disks)
    if rules.towers > 1:
        disks = tr("{towers} × {disks}", towers=rules.towers, disks=disks)
    return tr(
        "{variant}, {disks}, {pegs} pegs", variant=rules.title(), disks=disks, pegs=rules.pegs
    )


def with_labels(text: str, labels: Sequence[str]) -> str:
    """With its marks replaced by the pegs' names."""
    return text.translate(dict(zip(map(ord, PEG_MARKS), labels, strict=False)))


def disks_phrase(disks: range) -> str:
    if len(disks) == 1:
        return tr("disk {disk}", disk=disks[0])
    if len(disks) == 2:
        return tr("disks {smallest} and {largest}", smallest=disks[0], largest=disks[-1])
    return tr("disks {smallest}–{largest}", smallest=disks[0], largest=disks[-1])


def move_phrase(labels: Sequence[str], move: Move, name: Callable[[int], str] = str) -> str:
    disk, source, target = name(move.disk), labels[move.source], labels[move.target]
    return tr("Disk {disk} from {source} to {target}", disk=disk, source=source, target=target)


def move_in_a_sentence(labels: Sequence[str], move: Move, name: Callable[[int], str]) -> str:
    disk, source, target = name(move.disk), labels[move.source], labels[move.target]
    return tr("disk {disk} from {source} to {target}", disk=disk, source=source, target=target)


def move_under(rules: Rules, move: Move) -> str:
    """With the variant's names for pegs and disks."""
    return move_phrase(rules.labels, move, rules.disk_name)


def out_of_order_phrase(disk: str) -> str:
    return tr("All disks are on their pegs, but disk {disk} is out of order.", disk=disk)


def why_no_map(rules: Rules) -> str:
    """Empty if the positions can be drawn as a map."""
    if not rules.has_plain_disks:
        return tr("The map shows only the peg of each disk, and these disks have more to them.")
    if rules.pegs > 3:
        return tr("The map needs three pegs: only then do the positions form a flat triangle.")
    return ""


def counter_phrase(cursor: int, total: int) -> str:
    return tr("Move {cursor} of {total}", cursor=f"{cursor:,}", total=f"{total:,}")


def peg_phrase(rules: Rules, position: Position, peg: int) -> str:
    if disks := ", ".join(map(rules.disk_name, reversed(position.stack(peg)))):
        disks = rules.with_face(disks, position, peg)
        return tr("Peg {peg}, from the top: {disks}", peg=rules.labels[peg], disks=disks)
    return tr("Peg {peg}, empty", peg=rules.labels[peg])
