"""Replay files. Nothing in one is code, and all of it is checked as it is read."""

import json
from array import array
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from raven.files.errors import InputError, brief
from raven.files.limits import MAX_BOTS
from raven.files.maps import pack_map, unpack_map
from raven.files.replay.columns import Columns, pack_events, unpack_events
from raven.files.replay.container import read_container, refusal, split_columns, write_container
from raven.files.replay.model import Count, Input, Player, Replay
from raven.files.rules import pack_rules, unpack_rules
from raven.files.settings import Sentence
from raven.world.tape import ROW_TICKS

__all__ = ["Input", "Player", "Replay", "load_replay", "save_replay"]

FIRST_FAULT = Field(fail_fast=True)  # or a long list of faults would fill memory with their descriptions


class _Seat(BaseModel):
    model_config = ConfigDict(defer_build=True)

    name: Sentence
    personality: Sentence
    team: Sentence = ""
    traits: Any


class _Header(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)

    engine: Count
    seed: int = Field(ge=0, lt=2**64)
    ticks: Count
    digest: str = Field(pattern="^[0-9a-f]{1,64}$")
    map: Any
    rules: Any
    seats: Annotated[list[_Seat], Field(min_length=1, max_length=MAX_BOTS), FIRST_FAULT]
    inputs: Annotated[list[Input], FIRST_FAULT]
    parts: Annotated[list[Sentence], Field(min_length=1), FIRST_FAULT]
    words: Annotated[list[str], FIRST_FAULT]
    columns: Annotated[list[tuple[str, Literal["B", "i", "I", "q", "f"], Count]], Field(max_length=1000), FIRST_FAULT]


def save_replay(replay: Replay, path: str | Path) -> None:
    columns, words = pack_events(replay.events)
    columns["rows"], columns["last row"], columns["flights"] = replay.rows, array("q", replay.last_row), replay.flights
    columns["checks"] = array("I", [number for tick, parts in replay.checks.items() for number in (tick, *parts)])
    header = {
        "engine": replay.engine,
        "seed": replay.seed,
        "ticks": replay.ticks,
        "digest": replay.digest,
        "map": pack_map(replay.atlas),
        "rules": pack_rules(replay.rules),
        "seats": replay.seats,
        "inputs": [vars(each) for each in replay.inputs if each.tick < replay.ticks],
        "parts": replay.parts,
        "words": words,
        "columns": [(name, column.typecode, len(column)) for name, column in columns.items()],
    }
    write_container(path, json.dumps(header, separators=(",", ":")), columns)


def load_replay(path: str | Path) -> Replay:
    text, numbers = read_container(path)
    try:
        header = _Header.model_validate_json(text)
        return _build(header, split_columns(numbers, {name: (code, size) for name, code, size in header.columns}))
    except ValidationError as failure:
        error = failure.errors()[0]
        cause = f"{brief('.'.join(map(str, error['loc'])) or 'its header')}: {error['msg']}"
    except InputError as error:
        cause = error.problems[0].message
    except ValueError as error:
        cause = str(error)
    except LookupError as error:
        cause = f"{brief(error)} is missing or unknown"
    raise refusal(path, f"is damaged: {cause.rstrip('.')}.")


def _build(header: _Header, columns: Columns) -> Replay:
    atlas, rules = unpack_map(header.map), unpack_rules(header.rules)
    seats = [seat.model_dump(exclude_defaults=True) for seat in header.seats]
    players = [Player(seat.name, seat.personality, seat.team) for seat in header.seats]
    replay = Replay(header.engine, header.seed, atlas, rules, seats, players, header.inputs)
    replay.ticks, replay.digest, replay.parts = header.ticks, header.digest, header.parts

    bounds = {"tick": header.ticks + 1, "bot": len(seats), "victim": len(seats), "item": len(atlas.arena.items)}
    replay.events = unpack_events(columns, header.words, bounds)
    if [columns[name].typecode for name in ("rows", "last row", "flights", "checks")] != ["q", "q", "q", "I"]:
        raise ValueError("a column has the wrong type")
    replay.rows, replay.last_row, replay.flights = columns["rows"], list(columns["last row"]), columns["flights"]
    checks, width = columns["checks"], len(header.parts) + 1
    replay.checks = {checks[at]: list(checks[at + 1 : at + width]) for at in range(0, len(checks), width)}
    _check_agreement(replay, whole_checks=len(checks) % width == 0)
    return replay


def _check_agreement(replay: Replay, whole_checks: bool) -> None:
    bots, weapons = len(replay.players), [weapon.name for weapon in replay.rules.weapons]
    width = bots + len(replay.atlas.arena.doors)
    if len(replay.last_row) != width or len(replay.rows) != width * (replay.ticks // ROW_TICKS + 1):
        raise ValueError("what it recorded does not fit the length of the match")
    if len(replay.flights) % 3 or not whole_checks or replay.ticks not in replay.checks:
        raise ValueError("part of what it recorded is missing")
    if replay.atlas.arena.radius != replay.rules.body.radius:
        raise ValueError("its map was prepared for other rules")
    named = {getattr(event, "weapon", weapons[0]) for event in replay.events}
    if not named.union(item.kind for item in replay.atlas.arena.items if not item.is_health) <= set(weapons):
        raise ValueError("it names a weapon that its rules lack")
    ticks = [each.tick for each in replay.inputs]
    if ticks != sorted(ticks) or any(each.bot >= bots or each.weapon >= len(weapons) for each in replay.inputs):
        raise ValueError("an input is out of order, or names a bot or weapon that is not in the match")
