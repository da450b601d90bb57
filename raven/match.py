"""Files in, a running world out: the one door to the engine for the command, the window, the lab and tests."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from operator import index
from pathlib import Path
from typing import Any

from raven.ai.personality import Seat
from raven.core.clock import TICKS_PER_SECOND, ticks
from raven.core.rules import Rules
from raven.files.errors import InputError
from raven.files.maps import load_map
from raven.files.personalities import load_bots
from raven.files.rules import read_rules
from raven.navigation.atlas import Atlas
from raven.world.bot import Bot
from raven.world.digest import digest
from raven.world.events import Event
from raven.world.statistics import Play, tally
from raven.world.world import World

DEFAULT_MAP = "foundry"
SEEDS = range(2**64)
SLICE = 600  # ticks; Python notices Ctrl-C only between calls into the compiled engine


@dataclass(frozen=True)
class Setup:
    """All that a match needs but its seed. Load it once to play many matches."""

    atlas: Atlas
    rules: Rules
    seats: list[Seat]
    warnings: list[str] = field(default_factory=list)

    @staticmethod
    def load(
        map: str | Path = DEFAULT_MAP,
        bots: str | Path | None = None,
        roster: str | Sequence[str] | None = None,
        count: int | None = None,
        rules: str | Path | Rules = "default",
        graph: str | None = None,
        seconds: float | None = None,
        frags: int | None = None,
    ) -> Setup:
        given, doubts = (rules, []) if isinstance(rules, Rules) else read_rules(rules)
        loaded_rules = with_limits(given, seconds, frags)
        loaded_bots = load_bots(bots, loaded_rules)
        seats = loaded_bots.seats(roster, count)
        loaded_map = load_map(map, loaded_rules, graph)
        notes = [str(problem) for problem in (*doubts, *loaded_map.problems, *loaded_bots.warnings)]
        return Setup(loaded_map.atlas, loaded_rules, seats, notes)


def with_limits(rules: Rules, seconds: float | None, frags: int | None) -> Rules:
    settings = {each.name: each.metadata.get("setting") for each in fields(Rules)}
    for word, name, value in [("seconds", "time_limit", seconds), ("frags", "frag_limit", frags)]:
        setting = settings[name]
        if value is not None and setting is not None:
            if not setting.low <= value <= setting.high:
                raise InputError(f"{word} is {value}, but must be from {setting.low:,.10g} to {setting.high:,.10g}.")
            rules = replace(rules, **{name: type(getattr(rules, name))(value)})
    return rules


@dataclass(frozen=True)
class BotResult:
    """`score` is a point for each enemy killed, less one for each suicide and each friend killed."""

    name: str
    personality: str
    team: str
    score: int
    kills: int
    deaths: int
    suicides: int
    shots: int
    hits: int


@dataclass(frozen=True)
class Result:
    seed: int
    ticks: int
    digest: str
    bots: list[BotResult]
    teams: dict[str, int]
    events: list[Event] = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        bots = [asdict(bot) for bot in self.bots]
        return {"seed": self.seed, "ticks": self.ticks, "digest": self.digest, "bots": bots, "teams": self.teams}


class BotView:
    """A live, read-only view of one bot."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def __repr__(self) -> str:
        return f"<{self.name} at {self.position[0]:.1f},{self.position[1]:.1f} with health {self.health:g}>"

    @property
    def name(self) -> str:
        return self._bot.name

    @property
    def number(self) -> int:
        """Its place in `match.bots`, by which events name it."""
        return self._bot.number

    @property
    def alive(self) -> bool:
        return self._bot.alive

    @property
    def health(self) -> float:
        return self._bot.body.health

    @property
    def position(self) -> tuple[float, float]:
        """In the map file's units: tiles on a tile map, and otherwise pixels."""
        (x, y), scale = self._bot.body.position, self._bot.mind.arena.scale
        return (x / scale, y / scale)

    @property
    def weapon(self) -> str:
        return self._bot.body.gun.weapon.name

    @property
    def rounds(self) -> dict[str, int]:
        return {gun.weapon.name: gun.rounds for gun in self._bot.body.guns if gun.weapon.needs_rounds}

    @property
    def score(self) -> int:
        return self._bot.score

    @property
    def goals(self) -> list[str]:
        """The goal stack, outermost first; empty while it is dead."""
        return self._bot.goals()


class Match:
    """One seeded match. The same files and seed give the same match, however it is stepped or watched."""

    def __init__(
        self,
        map: str | Path = DEFAULT_MAP,
        bots: str | Path | None = None,
        roster: str | Sequence[str] | None = None,
        count: int | None = None,
        rules: str | Path | Rules = "default",
        seed: int = 0,
        graph: str | None = None,
        seconds: float | None = None,
        frags: int | None = None,
        *,
        setup: Setup | None = None,
    ) -> None:
        """`setup` stands in for all the other arguments but the seed."""
        if setup is None:
            setup = Setup.load(map, bots, roster, count, rules, graph, seconds, frags)
            for warning in setup.warnings:
                warnings.warn(warning, stacklevel=2)
        if not SEEDS.start <= seed < SEEDS.stop:
            raise InputError(f"seed is {seed}, but must be from 0 to {SEEDS.stop - 1}.")
        self.setup = setup
        self.seed = index(seed)
        self.world = World(setup.atlas, setup.rules, setup.seats, self.seed)
        self.bots = [BotView(bot) for bot in self.world.bots]

    @property
    def tick(self) -> int:
        return self.world.tick

    @property
    def seconds(self) -> float:
        return self.world.tick / TICKS_PER_SECOND

    @property
    def over(self) -> bool:
        return self.world.over()

    @property
    def events(self) -> list[Event]:
        return self.world.events

    def step(self, ticks: int = 1) -> None:
        """Play exactly this many ticks, whatever the time and frag limits."""
        for done in range(0, ticks, SLICE):
            self.world.step(min(SLICE, ticks - done))

    def run(self, seconds: float | None = None, frags: int | None = None, keep_events: bool = True) -> Result:
        """Play until the match clock reads `seconds` or someone has `frags`. The defaults are the match's own.

        Without `keep_events`, events are dropped as it goes, so that memory stays level however long it is.
        """
        limits = with_limits(self.setup.rules, seconds, frags)
        self.world.time_limit, self.world.frag_limit = ticks(limits.time_limit), limits.frag_limit
        while not self.over:
            self.world.play(SLICE)
            if not keep_events:
                self.events.clear()
        return self.result()

    def digest(self) -> str:
        return digest(self.world)

    def result(self) -> Result:
        world = self.world
        bots = [
            BotResult(b.name, b.mind.personality.name, b.team, b.score, b.kills, b.deaths, b.suicides, b.shots, b.hits)
            for b in world.bots
        ]
        teams = {bot.team: world.scoreboard.team_score(bot.team) for bot in world.bots if bot.team}
        return Result(self.seed, self.tick, self.digest(), bots, teams, list(world.events))

    def statistics(self) -> list[Play]:
        """For each bot: its use of each weapon, its pickups, and its time under each goal."""
        return tally(self.events, len(self.bots), [weapon.name for weapon in self.setup.rules.weapons], self.tick)
