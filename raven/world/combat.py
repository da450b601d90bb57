"""Shots, projectiles, blasts and the harm that they do."""

from typing import Final, final

from raven.ai.body import Weapon
from raven.core.arena import Arena
from raven.core.chance import Random
from raven.core.clock import per_tick, ticks
from raven.core.geometry import FAR, Vec, advance, circle_entry, direction_at, distance, rotate, within
from raven.core.rules import Rules
from raven.world.bot import Bot
from raven.world.events import Blast, Event, Hit, Kill, Shot
from raven.world.senses import Senses

SHORT_OF_WALL: Final = 0.01  # px, so that a blast goes off on the near side
WARNING_TICKS: Final = 4  # how often bots get a chance to notice a rocket


@final
class Volley:
    """One pull of a trigger, however many pellets come of it."""

    def __init__(self, owner: Bot, weapon: Weapon) -> None:
        self.owner = owner
        self.weapon = weapon
        self.origin = owner.body.position
        self.has_hit = False


@final
class Projectile:
    def __init__(self, number: int, volley: Volley, direction: Vec, reach: float) -> None:
        self.number = number
        self.volley = volley
        self.position = volley.origin
        self.direction = direction
        self.speed = per_tick(volley.weapon.rules.speed)
        self.range_left = reach


@final
class Combat:
    def __init__(self, arena: Arena, senses: Senses, rules: Rules, random: Random, events: list[Event]) -> None:
        self.space = senses.space
        self.crowd = senses.crowd
        self.senses = senses
        self.random = random
        self.events = events
        self.radius = rules.body.radius
        self.range = min(rules.sight_range, distance(arena.low, arena.high))
        self.projectiles: list[Projectile] = []
        self.launched = 0
        self.kills: list[Kill] = []  # this tick's; the victims still get to fire, so no seat has the edge

    def use_weapon(self, bot: Bot, now: int) -> None:
        body, intent = bot.body, bot.mind.intent
        if intent.weapon != body.gun.weapon.index:
            body.gun = body.guns[intent.weapon]
        gun = body.gun
        if not intent.fire or now < gun.ready_at or not gun.loaded():
            return
        weapon, rules = gun.weapon, gun.weapon.rules
        gun.ready_at = now + max(1, ticks(1.0 / rules.rate))
        gun.rounds -= 1 if weapon.needs_rounds else 0
        bot.shots += 1
        aimed_at = advance(body.position, body.facing, min(self.range, intent.range))
        volley, shot = Volley(bot, weapon), Shot(now, bot.number, weapon.name, body.position, aimed_at, [])
        self.events.append(shot)
        self.senses.sound_shot(bot, weapon, now)
        for _ in range(rules.pellets):
            direction = body.facing
            if rules.spread > 0.0:
                direction = rotate(direction, direction_at(self.random.spread(rules.spread)))
            reach = min(self.range, intent.range) if rules.blast_radius > 0.0 else self.range
            if rules.speed > 0.0:
                self._launch(volley, direction, reach)
            else:
                shot.ends.append(self._strike(volley, direction, reach, now))

    def _launch(self, volley: Volley, direction: Vec, reach: float) -> None:
        wall = self.space.walls.cast(volley.origin, advance(volley.origin, direction, reach))
        self.launched += 1
        self.projectiles.append(Projectile(self.launched, volley, direction, _short_of(wall, reach)))

    def _strike(self, volley: Volley, direction: Vec, reach: float, now: int) -> Vec:
        """An instant shot: hurt the nearest bot on the line, then the next if it pierces. Returns where it stops."""
        origin = volley.origin
        reach = _short_of(self.space.cast(origin, advance(origin, direction, reach)), reach)
        passed: list[Bot] = []
        while True:
            victim, entry = self._first_on_line(self.crowd.far.around(origin), volley, origin, direction, reach, passed)
            end = advance(origin, direction, entry)
            if victim is not None:
                self._hurt(victim, volley, volley.weapon.rules.damage, origin, end, now)
            if victim is None or len(passed) >= volley.weapon.rules.pierces:
                self._burst(volley, end, now)
                return end
            passed.append(victim)

    def _first_on_line(
        self, bots: list[Bot], volley: Volley, start: Vec, direction: Vec, reach: float, passed: list[Bot] | None
    ) -> tuple[Bot | None, float]:
        first: Bot | None = None
        for bot in bots:
            entry = circle_entry(start, direction, bot.body.position, self.radius)
            if entry < reach and bot is not volley.owner and (passed is None or bot not in passed):
                first, reach = bot, entry
        return first, reach

    def fly(self, now: int) -> None:
        flying = self.projectiles
        for index in range(len(flying) - 1, -1, -1):
            if not self._advance(flying[index], now):
                flying[index] = flying[-1]
                flying.pop()

    def _advance(self, projectile: Projectile, now: int) -> bool:
        """Returns whether it is still in the air. It goes a radius at a time, as far as `crowd.close` sees."""
        volley, direction, to_go = projectile.volley, projectile.direction, projectile.speed
        while to_go > 0.0:
            start, piece = projectile.position, min(to_go, self.radius)
            reach = min(piece, projectile.range_left)
            if self.space.leaves:
                reach = _short_of(self.space.cast_at_doors(start, advance(start, direction, reach)), reach)
            victim, flown = self._first_on_line(self.crowd.close.around(start), volley, start, direction, reach, None)
            projectile.position = advance(start, direction, flown)
            if victim is not None:
                self._hurt(victim, volley, volley.weapon.rules.damage, volley.origin, projectile.position, now)
            if flown < piece:
                self._burst(volley, projectile.position, now)
                return False
            projectile.range_left -= piece
            to_go -= piece
        blast = volley.weapon.rules.blast_radius
        if blast > 0.0 and (now + projectile.number) % WARNING_TICKS == 0:
            self.senses.show_rocket(
                volley.owner, projectile.position, direction, projectile.speed, blast + self.radius, now
            )
        return True

    def _burst(self, volley: Volley, centre: Vec, now: int) -> None:
        rules = volley.weapon.rules
        if rules.blast_radius > 0.0:
            self.events.append(Blast(now, volley.owner.number, rules.name, centre, rules.blast_radius))
            for bot in self.crowd.far.around(centre):
                place = bot.body.position
                if within(centre, place, rules.blast_radius + self.radius) and self.space.clear(centre, place):
                    self._hurt(bot, volley, rules.blast_damage, centre, place, now)

    def _hurt(self, victim: Bot, volley: Volley, damage: float, source: Vec, position: Vec, now: int) -> None:
        if victim.body.health <= 0.0 or damage <= 0.0:
            return
        owner, weapon = volley.owner, volley.weapon
        first = not volley.has_hit and not owner.is_ally(victim)
        if first:
            volley.has_hit = True
            owner.hits += 1
        victim.body.health = max(0.0, victim.body.health - damage)
        self.events.append(Hit(now, owner.number, victim.number, weapon.name, damage, source, position, first))
        self.senses.feel_blow(victim, owner, volley.origin, weapon, now)
        self.senses.show_harm(victim, damage)
        if victim.body.health <= 0.0:
            self.kills.append(Kill(now, owner.number, victim.number, weapon.name, victim.body.position))


def _short_of(obstacle: float, reach: float) -> float:
    """How far a shot of this reach gets, given how far along it (0 to 1, or FAR) something is in the way."""
    return reach if obstacle >= FAR else max(0.0, obstacle * reach - SHORT_OF_WALL)
