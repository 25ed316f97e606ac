"""The rules that a list or a program can be held to, by a key that settings can keep."""

from typing import NamedTuple

from hanoi_desktop.base.translation import tr
from hanoi_desktop.puzzle.notation import Given
from hanoi_desktop.puzzle.phrases import variant_names
from hanoi_desktop.puzzle.rules import VARIANTS

MOST_DISKS_TO_RUN = 20
FROM_PLAY = "play"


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


def rule_entries() -> list[tuple[str, str]]:
    """For a combo box."""
    entries = [(choice.title, key) for key, choice in rule_choices().items()]
    return [*entries, (tr("The puzzle in Play"), FROM_PLAY)]


def known_rule(key: str) -> str:
    """Settings may hold any text."""
    return key if key in rule_choices() else "classic"
