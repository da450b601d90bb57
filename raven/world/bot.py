"""A bot as the world knows it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from raven.ai.mind import Mind
from raven.ai.personality import Seat
from raven.core.clock import LONG_AGO, Tick
from raven.core.geometry import clamp
from raven.core.grid import nowhere


@final
@mypyc_attr(acyclic=True)
class Harm:
    def __init__(self, tick: Tick, amount: float) -> None:
        self.tick = tick
        self.amount = amount


@final
class Bot:
    def __init__(self, number: i64, seat: Seat, mind: Mind) -> None:
        self.number = number
        self.mind: Final = mind
        self.body = mind.body
        self.alive = False
        self.human = False
        self.doing = ""  # as last announced in an event
        self.looks_at: Tick = 0
        self.filed_at = (0.0, 0.0)
        self.hearing = 0.0
        self.view_cosine_squared = 0.0  # of half the field of view, keeping its sign
        self.harmed_at: Tick = LONG_AGO
        self.harms: list[Harm] = []  # lately, for onlookers to notice at their next look
        self.deaths: i64 = 0

        self.name = seat.name
        self.team = seat.team
        self.score = 0
        self.kills = 0
        self.suicides = 0
        self.shots = 0
        self.hits = 0
        self.respawn_at: Tick = 0
        self.close_cells = self.far_cell = nowhere()

    def goals(self) -> list[str]:
        """Outermost first."""
        return [goal.name() for goal in self.mind.brain.stack()] if self.alive else []

    def suffer(self, amount: float, now: Tick) -> None:
        """Healing is harm below 0."""
        health = clamp(self.body.health - amount, 0.0, self.body.full_health)
        if now - self.harmed_at > self.mind.periods.sight:
            self.harms.clear()
        self.harms.append(Harm(now, self.body.health - health))
        self.body.health, self.harmed_at = health, now

    def harm_since(self, tick: Tick) -> float:
        total = 0.0
        for harm in reversed(self.harms):
            if harm.tick < tick:
                break
            total += harm.amount
        return total

    def is_ally(self, other: "Bot") -> bool:
        return other is self or self.mind.friends[other.number]
