"""Which reader a map's text is for. To add a format, write a function that fills a Blueprint and list it in READERS."""

import re
from collections.abc import Callable
from pathlib import Path

from raven.core.rules import Rules
from raven.files.errors import InputError, Problem
from raven.files.maps.blueprint import Blueprint
from raven.files.maps.editor import read_editor_map
from raven.files.maps.movingai import read_movingai_map
from raven.files.maps.yaml_map import read_yaml_map

Reader = Callable[[str, Blueprint, Rules], None]

# By a pattern for how the text starts, in any letter case. Any other text is taken for YAML.
READERS: dict[str, Reader] = {
    r"(?!-\s|---\s)[-+.\d]+\s": read_editor_map,  # a count of nodes, but not YAML's dashes
    r"(type|height|width)[ \t]+\w": read_movingai_map,
}


def reader_for(text: str) -> Reader | None:
    text = text.lstrip()
    return next((read for start, read in READERS.items() if re.match(start, text, re.IGNORECASE)), None)


def read_blueprint(text: str, file: str, rules: Rules) -> Blueprint:
    read = reader_for(text)
    if read is None and file.lower().endswith(".map") and not re.search(r"(?im)^\s*(tiles|outline)\s*:", text):
        message = "this is no map: the editor's start with the number of nodes, and Moving AI's with `type octile`."
        raise InputError(Problem(file, 1, message))
    plan = Blueprint(file, Path(file).stem)
    (read or read_yaml_map)(text, plan, rules)
    return plan
