"""The traits that are numbers, each as a dial that a sweep or the optimiser can turn."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from raven.ai import registry
from raven.ai.personality import Personality
from raven.core.rules import Rules
from raven.files.document import choose_option
from raven.files.errors import InputError
from raven.files.settings import Described, described, merge


@dataclass(frozen=True)
class Dial:
    """`key` picks one entry of a table, as `attack` does in `weights.attack`."""

    trait: Described
    key: str
    default: float

    @property
    def name(self) -> str:
        return f"{self.trait.name}.{self.key}" if self.key else self.trait.name

    @property
    def limits(self) -> tuple[float, float]:
        return self.trait.setting.low or 0.0, self.trait.setting.high or 0.0

    def read(self, personality: Personality) -> float:
        value = getattr(personality, self.trait.name)
        return float(value.get(self.key, self.default) if self.key else value)

    def checked(self, value: float) -> float:
        low, high = self.limits
        if not low <= value <= high:
            raise InputError(f"{self.name} is {value:g}, but must be from {low:g} to {high:g}.")
        return round(value) if self.trait.kind is int else float(value)

    def value_at(self, position: float) -> float:
        """From a position between 0 and 1. It is rounded, so that what gets played is what a person would write."""
        low, high = self.limits
        value = low + (high - low) * min(1.0, max(0.0, position)) ** self._curve
        return self.checked(float(f"{round(value, 3):.3g}"))

    def position_of(self, value: float) -> float:
        low, high = self.limits
        return float(((value - low) / (high - low)) ** (1 / self._curve))

    @property
    def _curve(self) -> int:
        """A weight runs to 10, but 0.5 against 1 matters more than 9 against 10: give small values more of the turn."""
        return 3 if self.default < 0.4 * self.limits[1] else 1


def all_dials(rules: Rules) -> dict[str, Dial]:
    tables = {
        "weights": {name: kind.weight for name, kind in registry.EVALUATORS.items()},
        "weapons": {weapon.name: 1.0 for weapon in rules.weapons},
    }
    dials = [
        Dial(trait, key, default)
        for trait in described(Personality)
        if trait.setting.high is not None
        for key, default in tables.get(trait.name, {"": trait.default}).items()
    ]
    return {dial.name: dial for dial in dials}


def find_dial(name: str, rules: Rules) -> Dial:
    dials = all_dials(rules)
    return dials[choose_option("The trait", name, dials, "a trait with a number for its value")]


def temperament(personality: Personality, rules: Rules) -> list[Dial]:
    """All but skill, the budget for looking ahead, and plugins' evaluators that this personality does not use."""
    return [
        dial
        for dial in all_dials(rules).values()
        if not dial.trait.setting.is_skill
        and dial.name != "look_ahead"
        and (dial.name != "weights.race" or personality.look_ahead)
        and (dial.key not in registry.ADDED or dial.read(personality))
    ]


def written(values: Iterable[tuple[Dial, float]]) -> dict[str, Any]:
    """As a bots file would say it."""
    return merge(*({dial.trait.name: {dial.key: value} if dial.key else value} for dial, value in values))


def varied(personality: Personality, name: str, traits: Mapping[str, Any]) -> Personality:
    return replace(personality, name=name, **merge({key: getattr(personality, key) for key in traits}, dict(traits)))
