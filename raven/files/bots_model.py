"""What one bots file may say. The traits are read off `raven.ai.personality.Personality`."""

import re
from collections.abc import Collection
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, ValidationInfo, create_model, model_validator

from raven.ai import registry
from raven.ai.personality import Personality, Rule
from raven.core.rules import Rules
from raven.core.settings import Setting
from raven.files.conditions import parse_conditions
from raven.files.document import Salvage, choose
from raven.files.limits import MAX_BOTS, MAX_PARENTS, MAX_PERSONALITIES, MAX_RULE_LENGTH, MAX_RULES
from raven.files.settings import Described, Draft, Name, Sentence, listing, model_fields, plain_type, table

# The traits that take a name which plugins or the rules can add to, and what such a name is.
NOUNS = {"brain": "a brain", "weights": "an evaluator", "weapons": "a weapon of these rules"}

Vocabulary = dict[str, Collection[str]]


def vocabulary(rules: Rules) -> Vocabulary:
    """The names that are valid now: what to check these models against. Where one is left out, any name passes."""
    weapons = [weapon.name for weapon in rules.weapons]
    return {"brain": registry.BRAINS, "weights": registry.EVALUATORS, "facts": registry.FACTS, "weapons": weapons}


def _name_from(kind: str) -> Any:
    def check(text: str, info: ValidationInfo) -> str:
        known = Salvage.of(info).names.get(kind)
        return text if known is None else choose(text, known, NOUNS[kind])

    return Annotated[Name, AfterValidator(check)]


def _read_conditions(text: str, info: ValidationInfo) -> Any:
    return text, parse_conditions(text, Salvage.of(info).names.get("facts"))


def _names(entry: Any, most: int, separators: str) -> Any:
    """The type of a list that may also be written as on the command line: `a, b`."""
    split = BeforeValidator(lambda names: re.split(f"[{separators}]", names) if isinstance(names, str) else names)
    return Annotated[listing(entry, most), split]


def _personality_name(name: str) -> str:
    if set(name) & set("+@,"):
        raise ValueError("cannot name a personality: + @ and the comma have a meaning in a roster.")
    return name


_Action: Any = _name_from("weights")
_Conditions: Any = listing(Annotated[Sentence, AfterValidator(_read_conditions)], MAX_RULES)
_Count: Any = plain_type(int, Setting("How many such bots.", "bots", 0, MAX_BOTS))


class RuleEntry(Draft):
    """When all the conditions hold, do what the evaluator would do. `name` is what the inspector shows."""

    key_noun: ClassVar[str] = "part of a rule"
    when: _Conditions = []  # noqa: RUF012
    do: _Action
    name: Sentence = ""

    def rule(self) -> Rule:
        when = [entry for entry in self.when or [] if entry]
        text = f"when {' and '.join(text for text, _ in when)}: {self.do}" if when else f"otherwise: {self.do}"
        conditions = [condition for _, conditions in when for condition in conditions]
        if len(conditions) > MAX_RULES:
            raise ValueError(f"has more than the limit of {MAX_RULES} conditions.")
        return Rule(conditions, self.do or "", self.name or text[:MAX_RULE_LENGTH].strip())


class RosterEntry(Draft):
    """A personality's name, or this mapping."""

    key_noun: ClassVar[str] = "part of a roster entry"
    personality: Sentence
    name: Name = ""
    team: Name = ""
    count: _Count = 1

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, written: Any) -> Any:
        return {"personality": written} if isinstance(written, str) else written


def _trait_type(trait: Described) -> Any:
    if trait.name == "rules":
        return listing(Annotated[RuleEntry, AfterValidator(RuleEntry.rule)], MAX_RULES)
    if trait.kind is dict:
        return table(_name_from(trait.name), plain_type(float, trait.setting), MAX_RULES)
    return _name_from(trait.name) if trait.name in NOUNS else None


class _TraitSection(Draft):
    key_noun: ClassVar[str] = "a trait"


Traits = create_model("Traits", __base__=_TraitSection, **model_fields(Personality, _trait_type))
PersonalityEntry = create_model("PersonalityEntry", __base__=Traits, extends=(_names(Name, MAX_PARENTS, ",+"), []))
BotsFile = create_model(
    "BotsFile",
    __base__=Draft,
    defaults=(Traits, {}),
    personalities=(table(Annotated[Name, AfterValidator(_personality_name)], PersonalityEntry, MAX_PERSONALITIES), {}),
    roster=(_names(RosterEntry, MAX_BOTS, ","), []),
)
