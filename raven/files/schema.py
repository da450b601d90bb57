"""The JSON Schema of a bots file, from which editors complete and check it as you type."""

from collections.abc import Mapping
from typing import Any

from raven.ai import registry
from raven.ai.personality import Personality
from raven.core.rules import Rules
from raven.files.limits import MAX_BOTS
from raven.files.settings import Described, described

Schema = dict[str, Any]
JSON_TYPES = {float: "number", int: "integer", bool: "boolean", str: "string"}
NAME: Schema = {"type": ["string", "number", "boolean"]}  # an editor takes 007 for a number, and no for false


def bots_schema(rules: Rules) -> Schema:
    traits = {trait.name: _trait(trait, rules) for trait in described(Personality)}
    extends = _one_or_many(NAME) | {"description": "Personalities to start from. Later ones win."}
    count = {"type": "integer", "minimum": 0, "maximum": MAX_BOTS}
    seat = _section({"personality": NAME, "name": NAME, "team": NAME, "count": count}) | {"required": ["personality"]}
    shared = {name: {"$ref": f"#/definitions/{name}"} for name in traits}
    file = {
        "version": {"const": 1},
        "defaults": _section(shared) | {"description": "Traits for every personality that does not set them."},
        "personalities": {"type": ["object", "null"], "additionalProperties": _section({"extends": extends, **shared})},
        "roster": _one_or_many({"anyOf": [NAME, seat]}) | {"description": "Who plays."},
    }
    header = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A Raven bots file"}
    return header | _section(file) | {"definitions": traits}


def _trait(trait: Described, rules: Rules) -> Schema:
    setting = trait.setting
    bounds = {} if setting.low is None else {"minimum": setting.low, "maximum": setting.high}
    schema: Schema
    if trait.name == "rules":
        when = _one_or_many({"type": "string", "examples": list(registry.FACTS)})
        schema = _one_or_many(_section({"when": when, "do": _open_choice(registry.EVALUATORS), "name": NAME}))
    elif trait.name == "brain":
        schema = _open_choice(registry.BRAINS)
    elif trait.kind is dict:
        entry = {"type": "number", **bounds}
        keys = {
            "weights": {name: entry | {"description": kind.about} for name, kind in registry.EVALUATORS.items()},
            "weapons": {weapon.name: entry for weapon in rules.weapons},
        }
        schema = _section(keys.get(trait.name, {})) | {"additionalProperties": entry}
    else:
        schema = {"enum": list(setting.choices)} if setting.choices else {"type": JSON_TYPES[trait.kind], **bounds}
    unit = f" ({setting.unit})" if setting.unit else ""
    return {"description": setting.about + unit, "default": trait.default, **schema}


def _section(properties: Schema) -> Schema:
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}


def _one_or_many(entry: Schema) -> Schema:
    return {"anyOf": [{"type": ["array", "null"], "items": entry}, entry]}


def _open_choice(known: Mapping[str, Any]) -> Schema:
    """Offers the known names, and allows others, which a plugin may add."""
    return {"anyOf": [{"enum": list(known)}, {"type": "string"}]}
