"""The bots of one match: giving them unique names, and storing them as data."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from itertools import cycle, islice
from typing import Any

from pydantic import create_model

from raven.ai.personality import Personality, Seat
from raven.core.rules import Rules
from raven.files.bots_model import Traits, vocabulary
from raven.files.conditions import condition_text
from raven.files.document import Document, fold
from raven.files.errors import InputError, brief, raise_errors
from raven.files.limits import MAX_BOTS, MAX_NAME_LENGTH, MAX_RULE_LENGTH
from raven.files.settings import Draft, Name, Sentence, described, listing, short_text

_Seat = create_model(
    "Seat", __base__=Draft, name=(Sentence, ...), team=(Name, ""), personality=(Sentence, ...), traits=(Traits, ...)
)
_Seats = create_model("Seats", __base__=Draft, seats=(listing(_Seat, MAX_BOTS), ...))


def check_seat_name(text: str, noun: str) -> str:
    try:
        return short_text(text, MAX_NAME_LENGTH)
    except ValueError as error:
        raise InputError(f"The {noun} {brief(text)} {error}") from None


def seat_all(entries: Sequence[Seat], count: int | None = None) -> list[Seat]:
    """`count` seats, going round `entries`. A second `sniper` is `sniper 2`, and `Red` is the same team as `red`."""
    count = len(entries) if count is None else count
    if not entries or not 1 <= count <= MAX_BOTS:
        raise InputError(f"A match needs from 1 to {MAX_BOTS:,} bots, not {count if entries else 0:,}.")
    chosen = list(islice(cycle(entries), count))
    reserved = {entry.name for entry in chosen}
    taken: set[str] = set()
    uses: Counter[str] = Counter()
    teams: dict[str, str] = {}
    seats = []
    for entry in chosen:
        name = entry.name
        while name in taken or (name in reserved and name != entry.name):
            uses[entry.name] += 1
            name = f"{entry.name[: MAX_RULE_LENGTH - 10]} {uses[entry.name] + 1}"
        taken.add(name)
        seats.append(Seat(name, entry.personality, teams.setdefault(fold(entry.team), entry.team)))
    return seats


def pack_seats(seats: Sequence[Seat]) -> list[dict[str, Any]]:
    """Data for JSON, with every trait spelled out as in a bots file."""
    return [
        {"name": seat.name, "personality": seat.personality.name, "traits": _pack_traits(seat.personality)}
        | ({"team": seat.team} if seat.team else {})
        for seat in seats
    ]


def unpack_seats(data: Any, rules: Rules | None = None) -> list[Seat]:
    """With `rules`, the seats are checked to be playable here. Without, they may name a plugin that is absent."""
    document = Document("", {"seats": data})
    packed = document.salvage(_Seats, vocabulary(rules) if rules else None).written().get("seats")
    raise_errors(document.problems)
    seats = [
        Seat(seat.name, Personality(name=seat.personality, **seat.traits.written()), seat.team) for seat in packed or []
    ]
    if not seats or len({seat.name for seat in seats}) < len(seats):
        raise InputError("the stored bots must be at least one, each with its own name.")
    return seats


def _pack_traits(personality: Personality) -> dict[str, Any]:
    traits = {trait.name: copy(getattr(personality, trait.name)) for trait in described(Personality)}
    traits["rules"] = [
        {"when": [condition_text(each) for each in rule.conditions], "do": rule.action, "name": rule.text}
        for rule in personality.rules
    ]
    return traits
