"""pydantic's errors, reworded to give the value and the fix. Each continues a sentence that names a place."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from pydantic_core import ErrorDetails

from raven.files.errors import brief, did_you_mean

WANTED = {
    "float": "a number",
    "finite": "a finite number",
    "int": "a whole number",
    "bool": "true or false",
    "string": "text",
    "list": "a list, such as [a, b]",
    "tuple": "a list, such as [1, 2]",
    "dict": "a mapping of `key: value` entries",
    "model": "a mapping of `key: value` entries",
}
BOUNDS = {
    "greater_than": "more than",
    "greater_than_equal": "at least",
    "less_than": "less than",
    "less_than_equal": "at most",
}
# In brackets, {attack: 0,5} reads as attack: 0 and a key 5 with no value, so such keys get this advice too.
USE_A_POINT = "Write decimals with a point, as in 0.5, and thousands with no comma."


@dataclass
class Misfit:
    """Stands in for the value of an unknown key, so that its error can say what would have fitted."""

    key: str
    noun: str
    known: Collection[str]
    has_value: bool
    is_repeat: bool

    def __str__(self) -> str:
        if self.is_repeat:
            return "is repeated, in another spelling. Keep one."
        if self.key.isdigit() and not self.has_value:
            return f"is not {self.noun}. {USE_A_POINT}"
        if ":" in self.key:
            return f"is not {self.noun}. Put a space after the colon."
        return f"is not {self.noun}. {did_you_mean(self.key, self.known)}"


def complaint(error: ErrorDetails) -> str:
    kind, value, context = error["type"], error["input"], error.get("ctx", {})
    if isinstance(value, Misfit):
        return str(value)
    is_key = error["loc"][-1:] == ("[key]",)
    last = value if is_key else error["loc"][-1] if error["loc"] and value is None else None
    if isinstance(last, str) and last.isdigit():
        return f"is not expected here. {USE_A_POINT}"
    if kind == "value_error":
        message = str(context["error"])
        return message.removeprefix(f"is {brief(value)}, which ") if is_key else message  # the place names the key
    if kind == "missing":
        return "has too few entries." if isinstance(error["loc"][-1], int) else f"needs `{error['loc'][-1]}`."
    if kind in ("too_long", "too_short"):
        bound = f"at most {context['max_length']:,}" if kind == "too_long" else f"at least {context['min_length']:,}"
        return f"has {len(value):,} entries, but must have {bound}."

    wanted = WANTED.get(kind.partition("_")[0], "")
    if kind in BOUNDS:
        wanted = f"{BOUNDS[kind]} {float(next(iter(context.values()))):.12g}"
    elif kind in ("literal_error", "enum"):
        wanted = context["expected"].replace("'", "")
    elif not wanted or kind.startswith(("string_too", "string_pattern")):
        return f"is {brief(value)}: {error['msg']}."
    if value is None:
        return f"has no value. It must be {wanted}."
    has_comma = kind.endswith("_parsing") and re.fullmatch(r"[-+\d.]+,[\d.,]+", brief(value))
    return f"is {brief(value)}, but must be {wanted}." + (f" {USE_A_POINT}" if has_comma else "")
