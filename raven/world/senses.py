"""What the world tells each bot: sights, sounds and blows. Nothing else about other bots reaches a mind."""

from typing import Final, final

from raven.ai.body import Weapon
from raven.ai.memory import Contact, Incoming
from raven.core.arena import ItemSpot
from raven.core.clock import Tick, ticks
from raven.core.geometry import Vec, cross, dot, sub, within
from raven.core.rules import Rules
from raven.core.space import Space
from raven.world.bot import Bot
from raven.world.crowd import Crowd
from raven.world.shortlist import Shortlist
from raven.world.sight import Sight


@final
class Senses:
    def __init__(self, space: Space, crowd: Crowd, rules: Rules) -> None:
        self.space: Final = space
        self.crowd: Final = crowd
        self.sight: Final = Sight(space, crowd.in_zone, rules)
        self.radius = rules.body.radius
        self.keenest_hearing = 0.0
        self._listeners: Final = Shortlist()

    def look(self, bot: Bot, now: Tick) -> list[ItemSpot]:
        """Show it the bots that it sees, and return the items."""
        self.sight.look_from(bot)
        memory, seen = bot.mind.memory, self.sight.bots
        in_view = [memory.note(other.number) for other in seen]
        nothing_new = True
        for index in range(len(seen)):
            contact = in_view[index]
            nothing_new &= contact.in_sight | contact.friend
            _show(seen[index], contact, now)
        if not nothing_new:
            bot.mind.startle()
        memory.finish_looking(in_view, now)
        return self.sight.items

    def witnesses(self, point: Vec) -> list[Bot]:
        self.sight.look_round(point)
        return [bot for bot in self.sight.bots if self.sight.faces(bot, point)]

    def track(self, bot: Bot, contact: Contact, other: Bot, now: Tick) -> None:
        """A glance at the target alone, between looks."""
        if other.alive and self.sight.sees(bot, other.body.position):
            bot.mind.memory.bring_into_view(contact)
            _show(other, contact, now)
        else:
            contact.in_sight = False

    def sound_shot(self, shooter: Bot, weapon: Weapon, now: Tick) -> None:
        origin, loudness = shooter.body.position, weapon.rules.sound_range
        for group in self.crowd.along(origin, origin, loudness * self.keenest_hearing + self.radius):
            for bot in group:
                earshot = loudness * bot.hearing
                if earshot > 0.0 and bot is not shooter:
                    self._listeners.offer(bot, within(origin, bot.body.position, earshot + self.radius))
        for bot in self._listeners.take():
            bot.mind.memory.note(shooter.number).hear(origin, weapon, now)

    def feel_blow(self, victim: Bot, attacker: Bot, origin: Vec, weapon: Weapon, now: Tick) -> None:
        """The victim learns where the shot came from, which is not where the attacker may be by now."""
        if attacker is not victim and attacker.alive:
            contact = victim.mind.memory.note(attacker.number)
            contact.hear(origin, weapon, now)
            contact.hit_me_at = now
            victim.mind.memory.last_attacker = contact
            victim.mind.startle()

    def show_death(self, victim: Bot) -> None:
        """Only those who see it forget the victim; the others go on believing it to be where it was."""
        for bot in self.witnesses(victim.body.position):
            contact = bot.mind.memory.recall(victim.number)
            if contact is not None and contact.in_sight:
                bot.mind.memory.forget(contact)

    def show_rocket(self, owner: Bot, weapon: Weapon, position: Vec, direction: Vec, wall: Vec, now: Tick) -> None:
        width = weapon.rules.blast_radius + self.radius
        for group in self.crowd.along(position, wall, width):
            for bot in group:
                offset = sub(bot.body.position, position)
                if abs(cross(direction, offset)) <= width and dot(offset, direction) >= 0.0 and bot is not owner:
                    self._warn(bot, position, direction, dot(offset, direction) / weapon.speed, now)

    def _warn(self, bot: Bot, position: Vec, direction: Vec, flight: float, now: Tick) -> None:
        mind, known = bot.mind, bot.mind.incoming
        if (known is None or known.arrives_at < now) and self.sight.sees(bot, position):
            mind.incoming = Incoming(position, direction, now, now + int(flight))
            mind.deliberates_at = min(mind.deliberates_at, now + ticks(mind.personality.reaction_time))


def _show(other: Bot, contact: Contact, now: Tick) -> None:
    body = other.body
    if contact.life != other.deaths:
        contact.life, contact.harm, contact.warned = other.deaths, 0.0, False
    elif contact.in_sight & (other.harmed_at >= contact.seen_at):
        contact.harm = max(0.0, contact.harm + other.harm_since(contact.seen_at))
    contact.see(body.position, body.velocity, body.facing, body.gun.weapon, now)
    contact.human = other.human
    if other.human:
        # Fair play needs a person's true health.
        contact.harm = body.full_health - body.health
