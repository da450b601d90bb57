"""A YAML file, checked against a pydantic model, with every error given its line.

class Door(Section):
    width: float = Field(gt=0)

document = read_document("door.yaml")
door = document.check(Door)                                 # raises all errors at once
problem = document.problem(("width",), "is too narrow.")    # door.yaml:1: width is too narrow.
"""

import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, TypeVar, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError, ValidationInfo, model_validator

from raven.files.errors import InputError, Problem, brief, did_you_mean, raise_errors
from raven.files.limits import MAX_PROBLEMS, MAX_YAML_BYTES
from raven.files.text import read_text
from raven.files.wording import Misfit, complaint
from raven.files.yaml_tree import BlockText, LinedDict, LinedList, parse_tree

Model = TypeVar("Model", bound=BaseModel)
Where = Sequence[str | int]  # keys and list indices, from the top of the file


def fold(name: str) -> str:
    """What two spellings of one name share: letter case, the form of accents, and - _ or space do not count."""
    return "_".join(unicodedata.normalize("NFKC", name).casefold().split()).replace("-", "_")


@dataclass
class Salvage:
    """The context that `Document.salvage` gives to validators."""

    names: Mapping[str, Collection[str]]  # those that are valid, by kind
    forgiving: bool = False
    faults: int = 0

    @staticmethod
    def of(info: ValidationInfo) -> "Salvage":
        assert isinstance(info.context, Salvage), "a Draft is checked with Document.salvage"
        return info.context


def is_forgiving(info: ValidationInfo) -> bool:
    return isinstance(info.context, Salvage) and info.context.forgiving


class Section(BaseModel):
    """A mapping with fixed keys, in any letter case. An empty section is the same as none.

    A validator's ValueError continues a sentence that starts with the value's place: "is too narrow."
    """

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)
    key_noun: ClassVar[str] = "a setting"

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, written: Any, info: ValidationInfo) -> Any:
        if not isinstance(written, dict):
            return {} if written is None else written
        fields = {each.alias or name: each for name, each in cls.model_fields.items()}
        matched: dict[str, Any] = {}
        for key, value in written.items():
            name = key if key in fields else fold(str(key))
            if name not in fields or name in matched or (name != key and name in written):
                if not is_forgiving(info):
                    matched[key] = Misfit(str(key), cls.key_noun, fields, value is not None, name in fields)
            elif value is not None or get_origin(fields[name].annotation) not in (dict, list):
                matched[name] = value
        return matched


@dataclass
class Document:
    """`data` is dicts, lists, None and strings: numbers stay text until a model reads them."""

    file: str
    data: Any
    problems: list[Problem] = field(default_factory=list)  # found while reading; `check` raises them
    unsaid: str = ""  # a start of places' names that messages leave out

    def check(self, model: type[Model], context: Any = None) -> Model:
        """`context` reaches the model's validators as `info.context`."""
        try:
            checked = model.model_validate(self.data, context=context)
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
            found = [self.problem(error["loc"], complaint(error)) for error in errors[:MAX_PROBLEMS]]
            if len(errors) > MAX_PROBLEMS:
                found.append(Problem(self.file, None, f"has more errors than the {MAX_PROBLEMS} that are listed."))
            raise_errors([*self.problems, *found])
        raise_errors(self.problems)
        return checked

    def salvage(self, model: type[Model], names: Mapping[str, Collection[str]] | None = None) -> Model:
        """What is sound in a `Draft`, so that later checks can add their errors to those now in `problems`."""
        if self.data is None:
            self.problems.append(Problem(self.file, None, "the file is empty, so it changes nothing.", warning=True))
        try:
            return self.check(model, Salvage(names or {}))
        except InputError as error:
            self.problems = error.problems
            if len(self.problems) > MAX_PROBLEMS:
                raise
            try:
                return model.model_validate(self.data, context=Salvage(names or {}, forgiving=True))
            except ValidationError:
                raise error from None

    def problem(self, where: Where, message: str, warning: bool = False) -> Problem:
        """`message` continues a sentence that starts with the name of the place."""
        _, line, name = self._follow(where)
        return Problem(self.file, line, f"{name or 'the file'} {message}", warning)

    def line(self, *where: str | int) -> int | None:
        """The line of a value, or of the nearest thing around it. For a `|` block, that of its first row."""
        value, line, _ = self._follow(where)
        return value.first_line if isinstance(value, BlockText) else line

    def _follow(self, where: Where) -> tuple[Any, int | None, str]:
        value, name = self.data, ""
        line = min(value.lines.values(), default=None) if isinstance(value, LinedDict) else None
        for step in where:  # Steps that are not in the file, such as pydantic's names for a union's arms, are skipped.
            if isinstance(value, dict):
                key = step if step in value else next((key for key in value if fold(key) == fold(str(step))), None)
                if key is not None:
                    line = value.lines[str(key)] if isinstance(value, LinedDict) else line
                    value, name = value[key], f"{name}.{brief(key)}"
            elif isinstance(value, list) and isinstance(step, int) and step < len(value):
                line = value.lines[step] if isinstance(value, LinedList) else line
                value, name = value[step], f"{name}[{step + 1}]"
        return value, line, name.removeprefix(".").removeprefix(self.unsaid)


def read_document(path: str | Path) -> Document:
    return parse_document(read_text(path, MAX_YAML_BYTES), str(path))


def parse_document(text: str, file: str = "<text>") -> Document:
    """Any file may state its format's `version`. That key is checked here, and is not passed on."""
    if len(text) > MAX_YAML_BYTES:
        raise InputError(Problem(file, None, f"is larger than the limit of {MAX_YAML_BYTES:,} bytes."))
    document = Document(file, *parse_tree(text, file))
    if isinstance(document.data, dict):
        for key in [key for key in document.data if fold(key) == "version"]:
            version = brief(document.data[key])
            if version.removesuffix(".0") != "1":
                message = f"is {version}, but this Raven reads formats up to version 1."
                raise InputError(document.problem([key], f"{message} A later one needs a newer Raven."))
            del document.data[key]
    return document


def choose(written: object, known: Collection[str], noun: str) -> str:
    """For validators: the known name that was meant, whatever its letter case."""
    if isinstance(written, str):
        if written in known:
            return written
        wanted = fold(written)
        for name in known:
            if fold(name) == wanted:
                return name
    if written is None:
        raise ValueError(f"has no value. {did_you_mean('', known)}")
    raise ValueError(f"is {brief(written)}, which is not {noun}. {did_you_mean(brief(written), known)}")


def choose_option(option: str, written: str, known: Collection[str], noun: str) -> str:
    """As `choose`, for a value that comes from no file. `option` names it in the error."""
    try:
        return choose(written, known, noun)
    except ValueError as error:
        raise InputError(f"{option} {error}") from None
