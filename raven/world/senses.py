"""What the world tells each bot: sights, sounds and blows. Nothing else about other bots reaches a mind."""

from typing import final

from mypy_extensions import i64

from raven.ai.body import Weapon
from raven.ai.memory import Contact, Incoming
from raven.core.clock import Tick, ticks
from raven.core.geometry import Vec, cross, crossing, dot, sub, within
from raven.core.rules import Rules
from raven.core.space import Space
from raven.world.bot import SCREENS, Bot
from raven.world.crowd import Crowd


@final
class Senses:
    def __init__(self, space: Space, crowd: Crowd, rules: Rules) -> None:
        self.space = space
        self.crowd = crowd
        self.range_squared = rules.sight_range * rules.sight_range
        self.touch_squared = 4.0 * rules.body.radius * rules.body.radius
        self.radius = rules.body.radius

    def faces(self, bot: Bot, point: Vec) -> bool:
        """Whether the point is in range and in the field of view, or else touches the bot."""
        here, facing = bot.body.position, bot.body.facing
        x, y = point[0] - here[0], point[1] - here[1]
        squared, ahead = x * x + y * y, x * facing[0] + y * facing[1]
        in_view = ahead * abs(ahead) >= bot.view_cosine_squared * squared
        return squared <= (self.range_squared if in_view else self.touch_squared)

    def sees(self, bot: Bot, point: Vec, thing: i64) -> bool:
        """`thing` is any number that stays with what is looked at, to look up the wall that last hid it by."""
        if not self.faces(bot, point):
            return False
        here = bot.body.position
        screen = bot.screens[thing & (SCREENS - 1)]
        if screen is not None and crossing(here, point, screen.start, screen.end) <= 1.0:
            return False
        screen = bot.screens[thing & (SCREENS - 1)] = self.space.walls.first_across(here, point)
        return screen is None and (not self.space.leaves or self.space.cast_at_doors(here, point) > 1.0)

    def look(self, bot: Bot, now: Tick) -> None:
        memory = bot.mind.memory
        in_view: list[Contact] = []
        for other in self.crowd.far.around(bot.body.position):
            if other is not bot and self.sees(bot, other.body.position, other.number):
                contact = memory.note(other.number)
                if not contact.in_sight and not contact.friend:
                    bot.mind.startle()
                _show(other, contact, now)
                in_view.append(contact)
        memory.finish_looking(in_view, now)

    def track(self, bot: Bot, contact: Contact, other: Bot, now: Tick) -> None:
        """A glance at the target alone, between looks."""
        if other.alive and self.sees(bot, other.body.position, other.number):
            if not contact.in_sight and contact not in bot.mind.memory.in_view:
                bot.mind.memory.in_view.append(contact)
            _show(other, contact, now)
        else:
            contact.in_sight = False

    def sound_shot(self, shooter: Bot, weapon: Weapon, now: Tick) -> None:
        origin, loudness = shooter.body.position, weapon.rules.sound_range
        for bot in self.crowd.far.around(origin):
            earshot = loudness * bot.mind.personality.hearing
            if earshot > 0.0 and within(origin, bot.body.position, earshot + self.radius) and bot is not shooter:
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
        for bot in self.crowd.far.around(victim.body.position):
            contact = bot.mind.memory.recall(victim.number)
            if contact is not None and contact.in_sight:
                bot.mind.memory.forget(contact)

    def show_rocket(self, owner: Bot, weapon: Weapon, position: Vec, direction: Vec, now: Tick) -> None:
        width = weapon.rules.blast_radius + self.radius
        for bot in self.crowd.far.around(position):
            offset = sub(bot.body.position, position)
            ahead = dot(offset, direction)
            if abs(cross(direction, offset)) > width or ahead < 0.0 or bot is owner:
                continue
            mind, known = bot.mind, bot.mind.incoming
            if (known is None or known.arrives_at < now) and self.sees(bot, position, owner.number):
                mind.incoming = Incoming(position, direction, now, now + int(ahead / weapon.speed))
                mind.deliberation.due = min(mind.deliberation.due, now + ticks(mind.personality.reaction_time))


def _show(other: Bot, contact: Contact, now: Tick) -> None:
    body = other.body
    if contact.life != other.deaths:
        contact.life, contact.harm, contact.warned = other.deaths, 0.0, False
    elif contact.in_sight and other.harmed_at >= contact.seen_at:
        contact.harm = max(0.0, contact.harm + other.harm_since(contact.seen_at))
    contact.see(body.position, body.velocity, body.facing, body.gun.weapon, now)
    contact.human = other.human
    if other.human:
        # Fair play needs a person's true health.
        contact.harm = body.full_health - body.health
