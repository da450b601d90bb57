"""`raven traits`."""

from typing import Annotated

from typer import Option

from raven.ai import registry
from raven.ai.personality import Personality
from raven.cli.options import Plugins, RulesSource, load_plugins
from raven.cli.output import print_json, print_table
from raven.files.rules import load_rules
from raven.files.schema import bots_schema
from raven.files.settings import Described, described


def command(
    schema: Annotated[bool, Option("--schema", help="Print the JSON Schema of a bots file, for editors.")] = False,
    markdown: Annotated[bool, Option("--markdown", help="Print the tables as Markdown.")] = False,
    rules: RulesSource = "default",
    plugins: Plugins = None,
) -> None:
    load_plugins(plugins)
    loaded = load_rules(rules)
    if schema:
        print_json(bots_schema(loaded))
        return
    for headings, *rows in tables():
        if markdown:
            for row in [headings, ["---"] * len(headings), *([f"`{name}`", *rest] for name, *rest in rows)]:
                print("|", " | ".join(row), "|")
        else:
            print_table(headings, rows, text_columns=len(headings))
        print()
    print("The keys of `weapons`:", ", ".join(weapon.name for weapon in loaded.weapons))


def tables() -> list[list[list[str]]]:
    """Each table's first row is its headings."""
    traits = described(Personality)
    columns = ["default", "range", "meaning"]
    return [
        [["temperament", *columns], *(_row(trait) for trait in traits if not trait.setting.is_skill)],
        [["skill", *columns], *(_row(trait) for trait in traits if trait.setting.is_skill)],
        [
            ["evaluator", "weight", "meaning"],
            *([name, f"{kind.weight:g}", kind.about] for name, kind in registry.EVALUATORS.items()),
        ],
        [["brain", "meaning"], *([name, kind.about] for name, kind in registry.BRAINS.items())],
        [["fact", "meaning"], *([name, fact.about] for name, fact in registry.FACTS.items())],
    ]


def _row(trait: Described) -> list[str]:
    setting = trait.setting
    allowed = "true, false" if trait.kind is bool else ""
    if setting.low is not None:
        allowed = f"{setting.low:g} to {setting.high:g} ({setting.unit})"
    default = "" if trait.kind in (dict, list) else str(trait.default).lower().removesuffix(".0")
    choices = f" One of: {', '.join(setting.choices)}." if setting.choices else ""
    return [trait.name, default, allowed, setting.about + choices]
