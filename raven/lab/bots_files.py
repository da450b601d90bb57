"""Writing personalities as bots files."""

import re
from collections.abc import Iterable
from typing import Any

import yaml

from raven.ai.personality import Personality, Seat
from raven.core.rules import Rules
from raven.files.document import fold
from raven.files.errors import printable
from raven.files.limits import MAX_NAME_LENGTH
from raven.files.personalities import load_bots
from raven.files.seats import pack_seats


def spelled_out(personality: Personality) -> dict[str, Any]:
    """The traits that differ from Raven's own defaults, which are what a file with no `defaults` starts from."""
    own, plain = (seat["traits"] for seat in pack_seats([Seat("", personality), Seat("", Personality())]))
    return {trait: value for trait, value in own.items() if value != plain[trait]}


def usable_names(names: Iterable[str], taken: Iterable[str] = ()) -> dict[str, str]:
    """For each, a name of its own that a bots file and `--roster` both accept: `sniper+novice` is `sniper_novice`."""
    usable: dict[str, str] = {}
    folded = {fold(name) for name in taken}
    for name in dict.fromkeys(names):
        stem = re.sub("[+@,]", "_", name)
        choice, number = stem[:MAX_NAME_LENGTH].strip(), 1
        while fold(choice) in folded:
            number += 1
            choice = f"{stem[: MAX_NAME_LENGTH - 6]}_{number}"
        usable[name] = choice
        folded.add(fold(choice))
    return usable


def bots_text(comments: Iterable[str], personalities: dict[str, Any], **more: Any) -> str:
    data = {"version": 1, "personalities": personalities, **more}
    text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=100)
    return "".join(f"# {printable(comment)}\n" for comment in comments) + text


def extending(
    original: Personality,
    name: str,
    traits: dict[str, Any],
    rivals: list[Personality],
    rules: Rules,
    comments: list[str],
) -> str:
    """A file in which `name` extends the original and meets its rivals.

    A file can name only what is shipped or in itself, so it gets a copy of each of the user's own personalities.
    """
    shipped = load_bots(None, rules)
    needed = {each.name: each for each in [original, *rivals]}
    own = {
        key: each
        for key, each in needed.items()
        if any(fold(part) not in shipped.recipes for part in key.split("+")) or shipped.personality(key) != each
    }
    taken = [name, *(part for key in needed.keys() - own.keys() for part in key.split("+"))]
    names = {key: key for key in needed} | usable_names(own, taken)
    parents = names[original.name].split("+")
    personalities = {name: {"extends": parents if len(parents) > 1 else parents[0], **traits}}
    personalities |= {names[key]: spelled_out(each) for key, each in own.items()}
    return bots_text(comments, personalities, roster=[name, *dict.fromkeys(names[each.name] for each in rivals)])
