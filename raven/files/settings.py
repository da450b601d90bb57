"""Turns the engine's descriptions of its settings into pydantic checks, and merges what files write."""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, fields
from typing import Annotated, Any, get_origin

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    field_validator,
)

from raven.core.settings import Setting
from raven.files.document import Salvage, Section, choose, fold, is_forgiving
from raven.files.errors import brief, printable
from raven.files.limits import MAX_NAME_LENGTH, MAX_PROBLEMS, MAX_RULE_LENGTH

Written = dict[str, Any]  # what a file says, and nothing that it leaves out; None stands for a faulty value


@dataclass(frozen=True)
class Described:
    """A dataclass field that users can set."""

    name: str
    kind: type
    default: Any
    setting: Setting


def described(cls: Any) -> list[Described]:
    return [
        Described(
            each.name,
            get_origin(each.type) or each.type,  # type: ignore[arg-type]
            each.default if each.default_factory is MISSING else each.default_factory(),
            each.metadata["setting"],
        )
        for each in fields(cls)
        if "setting" in each.metadata
    ]


def _forgive(value: Any, check: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    salvage = Salvage.of(info)
    if salvage.faults > 10 * MAX_PROBLEMS:  # counted once at each level; more would only fill memory
        return None
    try:
        return check(value)
    except ValidationError:
        if salvage.forgiving:
            return None
        salvage.faults += 1
        raise


Forgiven = WrapValidator(_forgive)


class Draft(Section):
    """A section for `Document.salvage`: its faulty values come back as None, and so do `Forgiven` entries."""

    _forgive_each = field_validator("*", mode="wrap")(staticmethod(_forgive))

    def written(self) -> Written:
        return {name: _written(value) for name, value in self if name in self.model_fields_set}


def _written(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _written(entry) for key, entry in value.items()}
    return value.written() if isinstance(value, Draft) else value


def merge(*layers: Written) -> Written:
    """Later layers win. Mappings merge key by key; anything else, a list too, is replaced."""
    merged: Written = {}
    for layer in layers:
        for key, value in layer.items():
            both_mappings = isinstance(value, dict) and isinstance(merged.get(key), dict)
            merged[key] = merge(merged[key], value) if both_mappings else value
    return merged


def model_fields(cls: Any, special: Callable[[Described], Any] = lambda _: None) -> dict[str, Any]:
    """Arguments for pydantic's `create_model`. `special` may give a field's type in place of the plain one."""
    return {each.name: (special(each) or plain_type(each.kind, each.setting), None) for each in described(cls)}


def plain_type(kind: type, setting: Setting) -> Any:
    if setting.choices:
        return Annotated[str, BeforeValidator(lambda text: choose(text, setting.choices, "one of the choices"))]
    if kind not in (int, float):
        return kind
    low, high = setting.low, setting.high
    assert low is not None, "a number needs a range"
    assert high is not None, "a number needs a range"

    def check(number: float) -> float:
        if not low <= number <= high:
            raise ValueError(f"is {number:.12g}, but must be from {low:.12g} to {high:.12g} ({setting.unit}).")
        if kind is int and not number.is_integer():
            raise ValueError(f"is {number:.12g}, but must be a whole number.")
        return int(number) if kind is int else number

    return Annotated[float, AfterValidator(check)]


def table(key: Any, value: Any, most: int) -> Any:
    """The type of a mapping whose keys are names, and so may not differ in letter case alone."""

    def check_keys(written: Any, info: ValidationInfo) -> Any:
        if not isinstance(written, dict):
            return {} if written is None else written
        if len(written) > most:
            raise ValueError(f"has {len(written):,} entries, more than the limit of {most:,}.")
        spellings: dict[str, str] = {}
        for name in map(str, written):
            if (first := spellings.setdefault(fold(name), name)) != name and not is_forgiving(info):
                raise ValueError(f"has both {brief(first)} and {brief(name)}, which count as one name. Keep one.")
        return written

    def drop_faulty_keys(checked: Written) -> Written:
        return {name: entry for name, entry in checked.items() if name is not None}

    entries = dict[Annotated[key, Forgiven], Annotated[value, Forgiven]]
    return Annotated[entries, BeforeValidator(check_keys), AfterValidator(drop_faulty_keys)]


def listing(entry: Any, most: int) -> Any:
    """The type of a list. A single entry may be written without the brackets."""

    def as_list(written: Any) -> Any:
        if isinstance(written, list) and len(written) > most:
            raise ValueError(f"has {len(written):,} entries, more than the limit of {most:,}.")
        return [] if written is None else written if isinstance(written, list) else [written]

    return Annotated[list[Annotated[entry, Forgiven]], BeforeValidator(as_list)]


def short_text(text: str, most: int) -> str:
    """One line of text, which will be shown to people."""
    if len(text) > most:
        raise ValueError(f"is longer than the limit of {most} characters.")
    text = " ".join(text.split())
    if not text or printable(text) != text:
        raise ValueError("has a control character in it." if text else "is empty.")
    return text


Name = Annotated[str, AfterValidator(lambda text: short_text(text, MAX_NAME_LENGTH))]
Sentence = Annotated[str, AfterValidator(lambda text: short_text(text, MAX_RULE_LENGTH))]
