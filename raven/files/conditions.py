"""The `rules` brain's conditions as text: `health < 40`, `enemy_visible`, `not armed`. They are data, never code."""

import math
import re
from collections.abc import Collection

from raven.ai.personality import Condition
from raven.files.document import choose
from raven.files.errors import brief
from raven.files.wording import USE_A_POINT

OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
CONDITION = re.compile(r"(not )?([^<>=!]+?) ?(?:(<=|>=|==|!=|<|>|=) ?(\S+))?", re.IGNORECASE)
TRUTHS = {"true": 1.0, "yes": 1.0, "false": 0.0, "no": 0.0}


def parse_conditions(text: str, facts: Collection[str] | None) -> list[Condition]:
    """One condition, or several joined with `and`. With no `facts`, any name will do.

    Errors are ValueErrors that continue a sentence naming the text's place.
    """
    text = " ".join(text.split())
    if re.search(r"(?i) or ", text):
        raise ValueError(f"is {brief(text)}, but conditions cannot be joined with `or`. Write two rules.")
    return [_parse_one(part, facts) for part in re.split(r"(?i) and ", text)]


def condition_text(condition: Condition) -> str:
    return f"{condition.fact} {condition.comparison} {condition.value!r}"


def _parse_one(text: str, facts: Collection[str] | None) -> Condition:
    parts = CONDITION.fullmatch(text)
    if not parts:
        raise ValueError(f"is {brief(text)}, but must read like `health < 40`, `enemy_visible` or `not armed`.")
    negated, fact, comparison, number = parts.groups()
    comparison = "==" if comparison == "=" else comparison or "!="
    return Condition(
        fact if facts is None else choose(fact, facts, "a fact"),
        OPPOSITES[comparison] if negated else comparison,
        _parse_number(number or "0"),
    )


def _parse_number(text: str) -> float:
    try:
        number = float(TRUTHS.get(text.lower(), text))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        advice = f" {USE_A_POINT}" if "," in text else ""
        raise ValueError(f"compares with {brief(text)}, which is not a finite number.{advice}")
    return number
