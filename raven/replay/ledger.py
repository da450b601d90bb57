"""What a replay's events say about any tick: the scores, each bot's goal, and which items are away."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple, TypeVar

from raven.ai.item_memory import absence
from raven.files.replay import Replay
from raven.match import BotResult, Result
from raven.world.events import Event, GoalChange, Hit, Kill, Pickup, Shot

Kind = TypeVar("Kind", bound=Event)
TICK = attrgetter("tick")


class Tally(NamedTuple):
    tick: int = 0
    score: int = 0
    kills: int = 0
    deaths: int = 0
    suicides: int = 0


def during(events: Sequence[Kind], after: float, until: float) -> Sequence[Kind]:
    return events[bisect_right(events, after, key=TICK) : bisect_right(events, until, key=TICK)]


class Ledger:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.kills: list[Kill] = []
        self.absences = [absence(spot, replay.rules) for spot in replay.atlas.arena.items]
        self._tallies = [[Tally()] for _ in replay.players]
        self._goals = [[GoalChange(0, number, "", "")] for number in range(len(replay.players))]
        self._pickups: list[list[int]] = [[] for _ in self.absences]
        self._read = 0
        self.read_on()

    def read_on(self) -> None:
        """Take in the events that have been recorded since the last call."""
        for event in self.replay.events[self._read :]:
            if isinstance(event, GoalChange):
                self._goals[event.bot].append(event)
            elif isinstance(event, Pickup):
                self._pickups[event.item].append(event.tick)
            elif isinstance(event, Kill):
                self._score(event)
        self._read = len(self.replay.events)

    def _score(self, kill: Kill) -> None:
        players, suicide = self.replay.players, kill.bot == kill.victim
        friendly = suicide or "" != players[kill.bot].team == players[kill.victim].team
        self.kills.append(kill)
        _, score, kills, deaths, suicides = self._tallies[kill.bot][-1]
        tally = Tally(kill.tick, score + (-1 if friendly else 1), kills + (not suicide), deaths, suicides + suicide)
        self._tallies[kill.bot].append(tally)
        victim = self._tallies[kill.victim]
        victim.append(victim[-1]._replace(tick=kill.tick, deaths=victim[-1].deaths + 1))

    def tallies(self, tick: int) -> list[Tally]:
        return [each[bisect_right(each, tick, key=TICK) - 1] for each in self._tallies]

    def goals(self, tick: int) -> list[str]:
        return [each[bisect_right(each, tick, key=TICK) - 1].goal for each in self._goals]

    def returns(self, tick: int) -> list[int]:
        """For each item, the tick from which it is there."""
        return [
            taken[count - 1] + away if (count := bisect_right(taken, tick)) else 0
            for taken, away in zip(self._pickups, self.absences, strict=True)
        ]

    def team_scores(self, tick: int) -> dict[str, int]:
        teams: Counter[str] = Counter()
        for player, tally in zip(self.replay.players, self.tallies(tick), strict=True):
            if player.team:
                teams[player.team] += tally.score
        return dict(teams)


def result_of(replay: Replay) -> Result:
    """The final scores, from the events alone."""
    ledger = Ledger(replay)
    shots = Counter(event.bot for event in replay.events if isinstance(event, Shot))
    hits = Counter(event.bot for event in replay.events if isinstance(event, Hit) and event.first)
    bots = [
        BotResult(bot.name, bot.personality, bot.team, t.score, t.kills, t.deaths, t.suicides, shots[n], hits[n])
        for n, (bot, t) in enumerate(zip(replay.players, ledger.tallies(replay.ticks), strict=True))
    ]
    return Result(replay.seed, replay.ticks, replay.digest, bots, ledger.team_scores(replay.ticks), list(replay.events))
