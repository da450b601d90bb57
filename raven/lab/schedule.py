"""Who plays whom, where, in which seats and on which seed."""

import json
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from raven.ai.personality import Seat
from raven.core.rules import Rules
from raven.files.maps import pack_map
from raven.files.plugins import Plugin
from raven.files.rules import pack_rules
from raven.files.seats import pack_seats, seat_all
from raven.lab.playing import ENGINE, key_of
from raven.navigation.atlas import Atlas

FIRST_SEEDS = 10**12  # few enough digits for a spreadsheet, and too many for two jobs to meet by chance


class Stage:
    """All that the matches of a job share. `keys` has, for each map, a hash of all of it and of the engine."""

    def __init__(self, maps: dict[str, Atlas], rules: Rules, plugins: list[Plugin]) -> None:
        self.sources = list(maps)
        self.atlases = list(maps.values())
        self.rules = rules
        self.plugins = plugins
        packed_rules, packed_maps = pack_rules(rules), [pack_map(atlas) for atlas in self.atlases]
        self.keys = [key_of(ENGINE, [each.source for each in plugins], packed_rules, each) for each in packed_maps]
        kit = {"plugins": [(each.file, each.source) for each in plugins], "rules": packed_rules, "maps": packed_maps}
        self.kit = zlib.compress(json.dumps(kit).encode(), level=1)
        self.kit_key = key_of(self.keys)


class Lineup:
    """The bots of one match. `entrants` says, for each, whose figures its own are added to."""

    def __init__(self, seats: Sequence[Seat], entrants: Sequence[int]) -> None:
        self.seats = seat_all(seats)
        self.entrants = list(entrants)
        # A side is a team, or a bot without one, and is known by its first seat.
        first: dict[str | int, int] = {}
        self.sides = [first.setdefault(seat.team or number, number) for number, seat in enumerate(self.seats)]

    @cached_property
    def packed(self) -> str:
        return json.dumps(pack_seats(self.seats))

    @cached_property
    def key(self) -> str:
        return key_of(self.packed)


@dataclass(frozen=True)
class Fixture:
    """A match to play. `turn` is how many places the seats are rotated by."""

    number: int
    map_index: int
    lineup: Lineup
    turn: int
    seed: int
    key: str


@dataclass(frozen=True)
class Schedule:
    """In each round, every lineup plays once: on the same map and seed, with its seats rotated alike.

    No two rounds share a seed, so they are independent, which is what the intervals rest on.
    """

    stage: Stage
    lineups: Sequence[Lineup]
    rounds: range
    seed: int

    def __len__(self) -> int:
        return len(self.rounds) * len(self.lineups)

    def __iter__(self) -> Iterator[Fixture]:
        first_seed = int(key_of(self.seed), 16) % FIRST_SEEDS
        number = 0
        for round_number in self.rounds:
            lap, map_index = divmod(round_number, len(self.stage.keys))
            for lineup in self.lineups:
                number += 1
                turn, seed = lap % len(lineup.seats), first_seed + round_number
                key = f"{self.stage.keys[map_index]} {lineup.key} {seed} {turn}"
                yield Fixture(number, map_index, lineup, turn, seed, key)


class Outcome:
    """A played fixture. Each list is in the order of the lineup, and gives a bot the result of its side."""

    def __init__(self, fixture: Fixture, record: str) -> None:
        loaded = json.loads(record)
        self.fixture = fixture
        self.ticks: int = loaded["ticks"]
        self.digest: str = loaded["digest"]
        self.bots: list[dict[str, Any]] = loaded["bots"]
        sides = fixture.lineup.sides
        totals: Counter[int] = Counter()
        for side, bot in zip(sides, self.bots, strict=True):
            totals[side] += bot["score"]
        best, second, *_ = ranked = sorted(totals.values(), reverse=True)
        share = 1 / ranked.count(best)
        self.scores = [totals[side] for side in sides]
        self.wins = [share if score == best else 0.0 for score in self.scores]
        self.leads = [score - (second if score == best else best) for score in self.scores]  # over the best rival
