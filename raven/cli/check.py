"""`raven check`."""

import os
from collections.abc import Callable
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from raven.cli.options import GraphName, Plugins, RulesSource, load_plugins
from raven.cli.output import print_problems
from raven.core.rules import Rules
from raven.files import shipped
from raven.files.bots_model import BotsFile
from raven.files.document import fold, parse_document
from raven.files.errors import InputError, Problem, printable
from raven.files.limits import MAX_MAP_BYTES
from raven.files.maps import load_map
from raven.files.maps.formats import reader_for
from raven.files.maps.scenarios import read_scenarios
from raven.files.maps.yaml_model import MapFile
from raven.files.personalities import load_bots
from raven.files.replay import load_replay
from raven.files.rules import load_rules, read_rules
from raven.files.rules_model import RulesFile
from raven.files.text import read_text

# Loads a file, given the rules and the kind of graph, and returns its warnings.
Check = Callable[[str, Rules, str | None], list[Problem]]


def _read_only(read: Callable[[str], object]) -> Check:
    """For a kind of file that can have errors, but no warnings."""

    def check(file: str, rules: Rules, graph: str | None) -> list[Problem]:
        read(file)
        return []

    return check


CHECKS: dict[str, Check] = {
    "bots": lambda file, rules, graph: load_bots(file, rules).warnings,
    "rules": lambda file, rules, graph: read_rules(file)[1],
    "map": lambda file, rules, graph: load_map(file, rules, graph).problems,
    "scenarios": _read_only(read_scenarios),
    "replay": _read_only(load_replay),
}
KINDS_BY_SUFFIX = {".map": "map", ".scen": "scenarios", ".tsv": "scenarios", ".raven": "replay"}
KEYS = {"bots": BotsFile.model_fields, "rules": RulesFile.model_fields, "map": MapFile.model_fields}


def command(
    files: Annotated[list[str], Argument(metavar="FILE...", help="Files, or the names of shipped maps or rules.")],
    rules: RulesSource = "default",
    graph: GraphName = None,
    plugins: Plugins = None,
) -> None:
    """List all that is wrong with bots, rules or map files. Warnings alone leave the exit status 0."""
    load_plugins(plugins)
    loaded_rules = load_rules(rules)
    failed = False
    for file in files:
        try:
            kind = kind_of(file)
            warnings = CHECKS[kind](file, loaded_rules, graph)
        except InputError as error:
            print_problems(error.problems)
            failed = True
        else:
            print_problems(warnings)
            print(f"{printable(file)} ({kind}): no errors.")
    if failed:
        raise Exit(2)


def kind_of(file: str) -> str:
    """A YAML file is of the kind that has the most of its top-level keys, misspelt or not."""
    if not os.path.isfile(file):
        if file.casefold() in shipped.names_in(shipped.RULES):
            return "rules"
        if Path(file).stem.casefold() in shipped.names_in(shipped.MAPS):
            return "map"
    if kind := KINDS_BY_SUFFIX.get(Path(file).suffix.lower()):
        return kind
    text = read_text(file, MAX_MAP_BYTES)
    if reader_for(text):
        return "map"
    data = parse_document(text, file).data
    keys = [fold(key)[:100] for key in islice(data, 100)] if isinstance(data, dict) else []

    def likeness(kind: str) -> int:
        return sum((key in KEYS[kind]) + bool(get_close_matches(key, KEYS[kind], cutoff=0.75)) for key in keys)

    best = max(KEYS, key=likeness)
    if data and not likeness(best):
        message = "is not a bots, rules or map file: it has no key such as personalities, weapons or tiles."
        raise InputError(Problem(file, None, message))
    return best
