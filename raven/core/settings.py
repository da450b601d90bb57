"""A value that users set in YAML, described once: checking, the docs and the schema all read this."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Setting:
    """For a table of numbers, such as weights, the range applies to each entry."""

    about: str
    unit: str = ""
    low: float | None = None
    high: float | None = None
    choices: tuple[str, ...] = ()
    is_skill: bool = False


def required(about: str, unit: str, low: float, high: float) -> Any:
    """A dataclass field whose value must come from a file."""
    return field(metadata={"setting": Setting(about, unit, low, high)})


def optional(default: object, setting: Setting) -> Any:
    if isinstance(default, (dict, list)):
        return field(default_factory=type(default), metadata={"setting": setting})
    return field(default=default, metadata={"setting": setting})
