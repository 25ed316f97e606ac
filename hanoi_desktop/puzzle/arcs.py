"""The pegs as a graph. An arc leads from one peg to another that a disk may move to."""

from collections.abc import Sequence
from functools import lru_cache

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr

Arc = tuple[int, int]


def check_connected(arcs: frozenset[Arc], names: Sequence[str]) -> None:
    for peg, name in enumerate(names):
        if all(target != peg for _, target in arcs):
            raise HanoiError(tr("Peg {peg} cannot be reached under this rule.", peg=name))
        if all(source != peg for source, _ in arcs):
            raise HanoiError(tr("No disk can leave peg {peg} under this rule.", peg=name))
    for peg, name in enumerate(names):
        reached = {peg}
        for _ in names:
            reached |= {target for source, target in arcs if source in reached}
        if missed := [other for at, other in enumerate(names) if at not in reached]:
            raise HanoiError(
                tr(
                    "Peg {peg} cannot be reached from {source} under this rule.",
                    peg=missed[0],
                    source=name,
                )
            )


@lru_cache(maxsize=64)
def star_centre(arcs: frozenset[Arc], pegs: int) -> int | None:
    if len(arcs) != 2 * (pegs - 1):
        return None
    return next((peg for peg in range(pegs) if all(peg in arc for arc in arcs)), None)
