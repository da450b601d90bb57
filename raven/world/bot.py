"""A bot as the world knows it, and the index of where the living ones are."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from raven.ai.mind import Mind
from raven.ai.personality import Seat
from raven.core.arena import Arena
from raven.core.clock import LONG_AGO, Regulator, Tick
from raven.core.geometry import Vec, clamp, within
from raven.core.rules import Rules
from raven.world.grid import Grid

KEENEST_HEARING: Final = 2.0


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
        self.name = seat.name
        self.team = seat.team
        self.mind = mind
        self.body = mind.body
        self.alive = False
        self.human = False
        self.respawn_at: Tick = 0
        self.doing = ""  # as last announced in an event

        self.score = 0
        self.kills = 0
        self.deaths: i64 = 0
        self.suicides = 0
        self.shots = 0
        self.hits = 0

        self.looking = Regulator(mind.rules.rates.sight)
        self.tracking = Regulator(mind.rules.rates.tracking)
        self.view_cosine = 0.0
        self.filed_at = (0.0, 0.0)
        self.harms: list[Harm] = []  # lately, for onlookers to notice at their next look
        self.harmed_at: Tick = LONG_AGO

    def goals(self) -> list[str]:
        """Outermost first."""
        return [goal.name() for goal in self.mind.brain.stack()] if self.alive else []

    def suffer(self, amount: float, now: Tick) -> None:
        """Healing is harm below 0."""
        health = clamp(self.body.health - amount, 0.0, self.body.full_health)
        if now - self.harmed_at > self.looking.period:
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


@final
class Crowd:
    """`close` lists the bots that a body or a bolt could touch; `far` those in sight, earshot or a blast."""

    def __init__(self, arena: Arena, rules: Rules) -> None:
        self.slack = 2.0 * rules.body.radius  # how far a bot goes before it is filed again
        touch = 2.0 * rules.body.radius + rules.steering.personal_space
        close = max(touch, rules.body.radius + rules.items.reach) + self.slack
        far = rules.sight_range
        for weapon in rules.weapons:
            far = max(far, KEENEST_HEARING * weapon.sound_range, weapon.blast_radius)
        far += rules.body.radius + self.slack
        self.close: Grid[Bot] = Grid(arena, close, close)
        self.far: Grid[Bot] = Grid(arena, far, 0.5 * far)

    def enter(self, bot: Bot) -> None:
        bot.filed_at = bot.body.position
        self.close.add(bot, bot.filed_at)
        self.far.add(bot, bot.filed_at)

    def leave(self, bot: Bot) -> None:
        self.close.remove(bot, bot.filed_at)
        self.far.remove(bot, bot.filed_at)

    def put(self, bot: Bot, position: Vec) -> None:
        bot.body.position = position
        if not within(position, bot.filed_at, self.slack):
            self.close.move(bot, bot.filed_at, position)
            self.far.move(bot, bot.filed_at, position)
            bot.filed_at = position
