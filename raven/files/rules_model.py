"""What one rules file may say. Nearly all of it is read off the dataclasses in `raven.core.rules`."""

from dataclasses import fields, is_dataclass
from typing import Annotated, Any

from pydantic import AfterValidator, create_model

from raven.core.rules import Rules, WeaponRules
from raven.core.settings import Setting
from raven.files.document import fold
from raven.files.fuzzy_text import INPUTS, OUTPUT, parse_set, set_name
from raven.files.limits import MAX_RULES, MAX_WEAPONS
from raven.files.settings import Draft, Name, Sentence, listing, model_fields, plain_type, table

METHODS = ("average_of_maxima", "centroid")
SECTIONS: dict[str, Any] = {each.name: each.type for each in fields(Rules) if is_dataclass(each.type)}


def _weapon_name(text: str) -> str:
    if fold(text) == "health":
        raise ValueError("cannot name a weapon: it is the other kind of item.")
    return fold(text)


def _model(name: str, /, **entries: Any) -> type[Draft]:
    return create_model(name, __base__=Draft, **entries)


_WeaponName = Annotated[Name, AfterValidator(_weapon_name)]
_Variable = table(Annotated[Name, AfterValidator(set_name)], Annotated[Sentence, AfterValidator(parse_set)], MAX_RULES)
_Sets = _model("Sets", **dict.fromkeys((*INPUTS, OUTPUT), (_Variable, None)))
_Weapon = _model(
    "Weapon",
    extends=(_WeaponName, None),
    sets=(_Sets, None),
    rules=(listing(Sentence, MAX_RULES), None),
    defuzzify=(plain_type(str, Setting("How the rules' strengths become a score.", choices=METHODS)), None),
    **model_fields(WeaponRules),
)
RulesFile = _model(
    "RulesFile",
    name=(Name, None),
    extends=(Sentence, None),
    sets=(_Sets, None),
    weapons=(table(_WeaponName, _Weapon, MAX_WEAPONS), None),
    **{name: (_model(name, **model_fields(cls)), None) for name, cls in SECTIONS.items()},
    **model_fields(Rules),
)
