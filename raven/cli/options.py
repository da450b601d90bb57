"""Options that several commands share, written once.

def command(options: MatchOptions, as_json: AsJson = False) -> None:
    match = options.make_match()
"""

import inspect
import os
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

if TYPE_CHECKING:
    from raven.match import Match, Setup

LOCAL_BOTS = "bots.yaml"
FRESH_SEEDS = 1_000_000  # few enough to read off a screen and type

AsJson = Annotated[bool, Option("--json", help="Print JSON, and nothing else.")]
GraphName = Annotated[str | None, Option("--graph", metavar="KIND", help="The kind of navigation graph to use.")]
RecordFile = Annotated[str | None, Option("--record", metavar="FILE", help="Save a replay of the match.")]
RulesSource = Annotated[str, Option("--rules", metavar="NAME|FILE", help="Shipped rules, or a rules file.")]
Plugins = Annotated[
    list[str] | None, Option("--plugin", metavar="FILE", help="Run this Python file first. May be repeated.")
]


def load_plugins(paths: list[str] | None) -> None:
    from raven.files.plugins import load_plugin

    for path in paths or []:
        load_plugin(path)


@dataclass
class PlayOptions:
    """All about a match but its map. Making one loads its plugins."""

    bots: Annotated[
        str | None, Option(metavar="FILE", help="Personalities and a roster. [default: ./bots.yaml, or the shipped]")
    ] = None
    roster: Annotated[
        str | None, Option(metavar="A,B,C", help="Who plays. A+novice blends two personalities; A@red joins a team.")
    ] = None
    count: Annotated[int | None, Option(metavar="N", help="How many bots, going round the roster.")] = None
    rules: RulesSource = "default"
    seed: Annotated[int | None, Option(metavar="S", help="One seed, one match. [default: a fresh one]")] = None
    seconds: Annotated[float | None, Option(metavar="T", help="The time limit. [default: the rules']")] = None
    frags: Annotated[int | None, Option(metavar="N", help="The score that ends it early; 0 for none.")] = None
    graph: GraphName = None
    plugins: Plugins = None

    def __post_init__(self) -> None:
        load_plugins(self.plugins)
        if self.bots is None and os.path.exists(LOCAL_BOTS):
            self.bots = LOCAL_BOTS

    def load_setup(self, map: str | None) -> "Setup":
        """Read the files, and print their warnings."""
        from raven.match import DEFAULT_MAP, Setup

        source = DEFAULT_MAP if map is None else map
        setup = Setup.load(source, self.bots, self.roster, self.count, self.rules, self.graph, self.seconds, self.frags)
        for warning in setup.warnings:
            print(warning, file=sys.stderr)
        return setup

    def choose_seed(self) -> int:
        return random.SystemRandom().randrange(FRESH_SEEDS) if self.seed is None else self.seed


@dataclass
class MatchOptions(PlayOptions):
    map: Annotated[str | None, Option("--map", metavar="NAME|FILE", help="A shipped map, or a map file.")] = None

    def make_match(self) -> "Match":
        from raven.match import Match

        return Match(setup=self.load_setup(self.map), seed=self.choose_seed())


@dataclass
class ManyMapsOptions(PlayOptions):
    maps: Annotated[
        list[str] | None, Option("--map", metavar="NAME|FILE", help="A shipped map, or a map file. May be repeated.")
    ] = None


def spread_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show typer the fields of each dataclass parameter as options, and hand the command the dataclass."""
    groups: dict[str, Any] = {}
    parameters: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(command, eval_str=True).parameters.items():
        if is_dataclass(parameter.annotation):
            groups[name] = parameter.annotation
            members = inspect.signature(groups[name]).parameters.values()
            parameters += sorted(members, key=lambda member: not member.name.startswith("map"))
        else:
            parameters.append(parameter)

    def run(**values: Any) -> None:
        for name, group in groups.items():
            values[name] = group(**{each.name: values.pop(each.name) for each in fields(group)})
        command(**values)

    by_keyword = [each.replace(kind=each.KEYWORD_ONLY) for each in parameters]
    run.__signature__ = inspect.Signature(by_keyword)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    return run
