"""The variants with plain disks. They differ in the pegs between which a disk may move."""

from types import MappingProxyType

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr
from hanoi_desktop.puzzle.position import MAX_PEGS
from hanoi_desktop.puzzle.rules import ADJACENT_NAMES, Rules

_CENTRE = 1


class Classic(Rules):
    bounded_reach = MappingProxyType({4: 14, 5: 12, 6: 11, 7: 9, 8: 9})

    @staticmethod
    def title() -> str:
        return tr("Classic")

    @staticmethod
    def summary() -> str:
        return tr("Any peg to any peg, never onto a smaller disk.")

    def full_rule(self) -> str:
        return self.summary()


class Adjacent(Rules):
    bounded_reach = MappingProxyType({4: 13, 5: 11, 6: 10, 7: 9})

    @staticmethod
    def title() -> str:
        return tr("Adjacent")

    @staticmethod
    def summary() -> str:
        return tr("Disks move only to a neighbouring peg.")

    @staticmethod
    def allows(source: int, target: int, pegs: int) -> bool:
        return abs(source - target) == 1

    @property
    def is_adjacent_three(self) -> bool:
        return self.pegs == 3

    @property
    def names(self) -> tuple[str, ...]:
        return ADJACENT_NAMES if self.is_adjacent_three else super().names

    @property
    def labels(self) -> tuple[str, ...]:
        return (tr("left"), tr("mid"), tr("right")) if self.is_adjacent_three else self.names

    @property
    def usual_peg(self) -> int:
        return self.pegs - 1


class Cyclic(Rules):
    @staticmethod
    def title() -> str:
        return tr("Cyclic")

    @staticmethod
    def summary() -> str:
        return tr("Disks move one peg to the right, and from the last to the first.")

    @staticmethod
    def allows(source: int, target: int, pegs: int) -> bool:
        return target == (source + 1) % pegs


class Star(Rules):
    peg_counts = range(4, MAX_PEGS + 1)
    bounded_reach = MappingProxyType({4: 14, 5: 12, 6: 11, 7: 10, 8: 9})

    @staticmethod
    def title() -> str:
        return tr("Star")

    @staticmethod
    def summary() -> str:
        return tr("Every move starts or ends on the centre, peg b.")

    @staticmethod
    def allows(source: int, target: int, pegs: int) -> bool:
        return _CENTRE in (source, target)

    @classmethod
    def check_pegs(cls, pegs: int) -> None:
        super().check_pegs(pegs)
        if pegs not in cls.peg_counts:
            raise HanoiError(tr("The star needs 4 or more pegs."))

    @property
    def usual_peg(self) -> int:
        return _CENTRE + 1
