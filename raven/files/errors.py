"""What is wrong with an input, where it is, and how to put it right."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice

MOST_NAMES_LISTED = 16
MOST_NAMES_COMPARED = 200
JOINERS = "\u200c\u200d"  # unseen, but part of many emoji and of Persian and Indic spelling


@dataclass(frozen=True)
class Problem:
    """`file` is "" for what came from no file, and `line` is None for what concerns a whole one."""

    file: str
    line: int | None
    message: str
    warning: bool = False

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.file and self.line else self.file
        return printable(": ".join(part for part in (place, "warning" if self.warning else "", self.message) if part))


class InputError(ValueError):
    """Bad input: `InputError(*problems)`, where a plain string is a problem with no place."""

    def __init__(self, *problems: Problem | str) -> None:
        super().__init__(*problems)
        self.problems = [Problem("", None, each) if isinstance(each, str) else each for each in problems]

    def __str__(self) -> str:
        return "\n".join(str(problem) for problem in self.problems)


def raise_errors(problems: Iterable[Problem]) -> None:
    """Raise all of these at once, in the order of their lines, unless they are only warnings."""
    ordered = sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line or 0))
    if not all(problem.warning for problem in ordered):
        raise InputError(*ordered)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to end a message with: the nearest known name, or else the choices."""
    names = {name.casefold(): name for name in islice(known, MOST_NAMES_COMPARED)}
    if nearest := get_close_matches(word[:100].casefold(), names, n=1):
        return f"Did you mean {names[nearest[0]]}?"
    if not names:
        return "There are none to choose from."
    more = ", ..." if len(names) > MOST_NAMES_LISTED else "."
    return f"Choose from {', '.join(islice(names.values(), MOST_NAMES_LISTED))}{more}"


def printable(text: str) -> str:
    """Spell out control characters, so that a file cannot send commands to a terminal."""
    if text.isprintable():
        return text
    return "".join(repr(letter)[1:-1] if _is_control(letter) else letter for letter in text)


def _is_control(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Zl", "Zp") and letter not in JOINERS


def brief(value: object) -> str:
    """A user's value, short enough to quote in a message."""
    if isinstance(value, (dict, list)):
        return "a mapping" if isinstance(value, dict) else "a list"
    text = str(value) or '""'
    return text if len(text) <= 60 else f"{text[:57]}..."
