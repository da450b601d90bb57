"""Lists of routes to find: Moving AI's `.scen` files, and tables headed `sx sy gx gy length`."""

import re
from dataclasses import dataclass
from pathlib import Path

from raven.core.geometry import Vec
from raven.files.errors import InputError, Problem, brief
from raven.files.limits import MAX_MAP_BYTES
from raven.files.text import read_text

TABLE_HEADINGS = ["sx", "sy", "gx", "gy", "length"]
OFF_THE_CORNER = 1e-5  # tiles; a corner itself may be part of a wall


@dataclass(frozen=True)
class Scenario:
    """In the map's own units. A length within `precision` of the `published` one matches it."""

    line: int
    start: Vec
    goal: Vec
    published: float
    precision: float


def read_scenarios(path: str | Path) -> list[Scenario]:
    """A `.scen` file's routes join the middles of tiles; a table's, their top left corners."""
    rows = [(line, text.split()) for line, text in enumerate(read_text(path, MAX_MAP_BYTES).split("\n"), 1)]
    rows = [(line, words) for line, words in rows if words]
    heading = [word.lower() for word in rows[0][1]] if rows else []
    is_table = heading == TABLE_HEADINGS
    if not is_table and heading not in (["version", "1"], ["version", "1.0"]):
        message = f"the first line must be `version 1`, or the headings `{' '.join(TABLE_HEADINGS)}`."
        raise InputError(Problem(str(path), rows[0][0] if rows else 1, message))
    if len(rows) == 1:
        raise InputError(Problem(str(path), rows[0][0], "no scenario follows this line."))
    try:
        return [_scenario(line, words, is_table) for line, words in rows[1:]]
    except ValueError as error:
        raise InputError(Problem(str(path), *error.args)) from None


def _scenario(line: int, words: list[str], is_table: bool) -> Scenario:
    # The map's name may have spaces in it, so count from the end.
    if len(words) != 5 if is_table else (len(words) < 9 or not "".join(words[-7:-5]).isdecimal()):
        fields = " ".join(TABLE_HEADINGS if is_table else ["bucket map width height", *TABLE_HEADINGS])
        raise ValueError(line, f"this line has {len(words)} values, but must have these: {fields}.")
    *places, length = words[-5:]
    for word in places:
        if not re.fullmatch(r"[0-9]{1,7}(\.0*)?", word):
            raise ValueError(line, f"{brief(word)} is not a column or row. Those are whole numbers from 0.")
    number = re.fullmatch(r"[0-9]{1,9}(?:\.([0-9]{0,30}))?", length)
    if not number:
        raise ValueError(line, f"the length is {brief(length)}, but must be a number such as 12.5.")
    x, y, goal_x, goal_y = (float(word) + (OFF_THE_CORNER if is_table else 0.5) for word in places)
    last_digit = 10.0 ** -len(number[1]) if number[1] and not is_table else 1e-3
    return Scenario(line, (x, y), (goal_x, goal_y), float(length), max(last_digit, 1e-6))
