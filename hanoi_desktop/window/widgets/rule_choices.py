"""The rules that a list or a program can be held to, by a key that settings can keep."""

from typing import NamedTuple

from hanoi_desktop.base.translation import tr
from hanoi_desktop.puzzle.notation import Given
from hanoi_desktop.puzzle.phrases import variant_names
from hanoi_desktop.puzzle.rules import VARIANTS

MOST_DISKS_TO_RUN = 20


class RuleChoice(NamedTuple):
    title: str
    given: Given


def rule_choices() -> dict[str, RuleChoice]:
    names = variant_names()
    choices = {"classic": RuleChoice(tr("Classic, any goal"), Given())}
    for goal in "cb":
        title = f"{names['classic']}, a → {goal}"
        choices[f"classic to {goal}"] = RuleChoice(title, Given(start="a", goal=goal))
    others = (name for name in VARIANTS if name != "classic")
    return choices | {name: RuleChoice(names[name], Given(variant=name)) for name in others}
