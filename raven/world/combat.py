"""Shots, projectiles, blasts and the harm that they do."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from raven.ai.body import Weapon
from raven.core.arena import Arena
from raven.core.chance import Random
from raven.core.clock import Tick
from raven.core.geometry import FAR, Vec, advance, circle_entry, cross, direction_at, distance, dot, rotate, sub, within
from raven.core.rules import Rules
from raven.world.bot import Bot
from raven.world.events import Blast, Event, Hit, Kill, Shot
from raven.world.senses import Senses

SHORT_OF_WALL: Final = 0.01  # px, so that a blast goes off on the near side
WARNING_TICKS: Final = 4  # how often bots get a chance to notice a rocket


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Volley:
    """One pull of a trigger, however many pellets come of it."""

    def __init__(self, owner: Bot, weapon: Weapon) -> None:
        self.owner: Final = owner
        self.weapon: Final = weapon
        self.origin = owner.body.position
        self.has_hit = False


@final
@mypyc_attr(acyclic=True)
class Wound:
    """What an instant shot does to one bot that may be in its way."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.damage = 0.0
        self.position = bot.body.position
        self.entry = FAR  # how far the pellet being traced goes before it meets this bot


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Projectile:
    def __init__(self, volley: Volley, direction: Vec, reach: float, free_way: float) -> None:
        self.number: i64 = 0
        self.volley: Final = volley
        self.position = volley.origin
        self.zone = volley.owner.body.zone  # kept up to date only where there are doors
        self.direction = direction
        self.speed = volley.weapon.speed
        self.range_left = min(reach, free_way)
        self.wall = advance(volley.origin, direction, free_way)  # where it seems bound for, wherever it is to burst


@final
class Combat:
    def __init__(self, arena: Arena, senses: Senses, rules: Rules, random: Random, events: list[Event]) -> None:
        self.space: Final = senses.space
        self.crowd: Final = senses.crowd
        self.senses: Final = senses
        self.random: Final = random
        self.events: Final = events
        self.radius = rules.body.radius
        self.range = min(rules.sight_range, distance(arena.low, arena.high))
        self.projectiles: list[Projectile] = []
        self.launched: i64 = 0
        self.kills: list[Kill] = []  # this tick's; the victims still get to fire, so no seat has the edge

    def use_weapon(self, bot: Bot, now: Tick) -> None:
        body, intent = bot.body, bot.mind.intent
        gun = body.gun = body.guns[intent.weapon]
        if not intent.fire or now < gun.ready_at or not gun.loaded():
            return
        weapon, rules = gun.weapon, gun.weapon.rules
        gun.ready_at = now + weapon.cooldown
        gun.rounds -= 1 if weapon.needs_rounds else 0
        bot.shots += 1
        volley, aimed = Volley(bot, weapon), min(self.range, intent.range)
        shot = Shot(now, bot.number, weapon.name, body.position, advance(body.position, body.facing, aimed), ())
        self.events.append(shot)
        self.senses.sound_shot(bot, weapon, now)
        reach = aimed if rules.blast_radius > 0.0 else self.range
        if weapon.speed > 0.0:
            for _ in range(rules.pellets):
                self._launch(self._pellet(volley, reach))
        else:
            shot.ends = self._strike(volley, reach, now)

    def _pellet(self, volley: Volley, reach: float) -> Projectile:
        """A door may move while a slow one flies, so only walls count for those."""
        body, spread = volley.owner.body, volley.weapon.rules.spread
        direction = rotate(body.facing, direction_at(self.random.spread(spread))) if spread > 0.0 else body.facing
        end = advance(body.position, direction, self.range)
        obstacle = self.space.cast_from(body.zone, body.position, end, volley.weapon.speed == 0.0)
        return Projectile(volley, direction, reach, _short_of(obstacle, self.range))

    def _launch(self, projectile: Projectile) -> None:
        self.launched += 1
        projectile.number = self.launched
        self.projectiles.append(projectile)

    def _strike(self, volley: Volley, reach: float, now: Tick) -> tuple[Vec, ...]:
        """An instant shot. Each victim gets one hit for all its pellets. Returns where the pellets stop."""
        pellets = [self._pellet(volley, reach) for _ in range(volley.weapon.rules.pellets)]
        farthest = 0.0
        for pellet in pellets:
            farthest = max(farthest, pellet.range_left)
        wounds = self._in_cone(volley, volley.owner.body.facing, farthest)
        ends = [self._trace(volley, pellet.direction, pellet.range_left, wounds) for pellet in pellets]
        for wound in wounds:
            self._hurt(wound.bot, volley, wound.damage, volley.origin, wound.position, now)
        for end in ends:
            self._burst(volley, end, now)
        return tuple(ends)

    def _in_cone(self, volley: Volley, facing: Vec, reach: float) -> list[Wound]:
        cosine, sine = direction_at(volley.weapon.rules.spread)
        wounds: list[Wound] = []
        for group in self.crowd.along(volley.origin, advance(volley.origin, facing, reach), reach * sine + self.radius):
            for bot in group:
                offset = sub(bot.body.position, volley.origin)
                ahead, aside = dot(facing, offset), abs(cross(facing, offset))
                if aside * cosine - ahead * sine <= self.radius and ahead > -self.radius and bot is not volley.owner:
                    wounds.append(Wound(bot))
        return wounds

    def _trace(self, volley: Volley, direction: Vec, reach: float, wounds: list[Wound]) -> Vec:
        """Wound the nearest bot on the line, then the next if the shot pierces. Returns where it stops."""
        origin, rules = volley.origin, volley.weapon.rules
        for wound in wounds:
            wound.entry = circle_entry(origin, direction, wound.bot.body.position, self.radius)
        end = origin
        for _ in range(rules.pierces + 1):
            nearest: Wound | None = None
            entry = reach
            for wound in wounds:
                if wound.entry < entry:
                    nearest, entry = wound, wound.entry
            end = advance(origin, direction, entry)
            if nearest is None:
                break
            nearest.damage += rules.damage
            nearest.position, nearest.entry = end, FAR
        return end

    def fly(self, now: Tick) -> None:
        flying = self.projectiles
        index: i64 = 0
        while index < len(flying):
            if self._advance(flying[index], now):
                index += 1
            else:
                flying[index] = flying[-1]
                flying.pop()

    def _advance(self, projectile: Projectile, now: Tick) -> bool:
        """Returns whether it is still in the air. It goes a radius at a time, as far as `crowd.close` sees."""
        volley, direction, to_go = projectile.volley, projectile.direction, projectile.speed
        while to_go > 0.0:
            start, piece = projectile.position, min(to_go, self.radius)
            flown = min(piece, projectile.range_left)
            if self.space.leaves:
                flown = self._short_of_doors(projectile, flown)
            victim: Bot | None = None
            for bot in self.crowd.close.at(start):
                if within(start, bot.body.position, piece + self.radius) and bot is not volley.owner:
                    entry = circle_entry(start, direction, bot.body.position, self.radius)
                    if entry < flown:
                        victim, flown = bot, entry
            projectile.position = advance(start, direction, flown)
            if victim is not None:
                self._hurt(victim, volley, volley.weapon.rules.damage, volley.origin, projectile.position, now)
            if flown < piece:
                self._burst(volley, projectile.position, now)
                return False
            projectile.range_left -= piece
            to_go -= piece
        if (now + projectile.number) % WARNING_TICKS == 0 and volley.weapon.rules.blast_radius > 0.0:
            self.senses.show_rocket(volley.owner, volley.weapon, projectile.position, direction, projectile.wall, now)
        return True

    def _short_of_doors(self, projectile: Projectile, reach: float) -> float:
        start = projectile.position
        if not projectile.zone.holds(start):
            projectile.zone = self.space.zones.next_to(projectile.zone, start)
        end = advance(start, projectile.direction, reach)
        return _short_of(self.space.cast_at_doors(projectile.zone, start, end), reach)

    def _burst(self, volley: Volley, centre: Vec, now: Tick) -> None:
        rules = volley.weapon.rules
        if rules.blast_radius > 0.0:
            self.events.append(Blast(now, volley.owner.number, rules.name, centre, rules.blast_radius))
            for bot in self.crowd.around(centre, rules.blast_radius + self.radius):
                place = bot.body.position
                if within(centre, place, rules.blast_radius + self.radius) and self.space.clear(centre, place):
                    self._hurt(bot, volley, rules.blast_damage, centre, place, now)

    def _hurt(self, victim: Bot, volley: Volley, damage: float, source: Vec, position: Vec, now: Tick) -> None:
        if victim.body.health <= 0.0 or damage <= 0.0:
            return
        owner, weapon = volley.owner, volley.weapon
        first = not volley.has_hit and not owner.is_ally(victim)
        if first:
            volley.has_hit = True
            owner.hits += 1
        victim.suffer(damage, now)
        self.events.append(Hit(now, owner.number, victim.number, weapon.name, damage, source, position, first))
        self.senses.feel_blow(victim, owner, volley.origin, weapon, now)
        if victim.body.health <= 0.0:
            self.kills.append(Kill(now, owner.number, victim.number, weapon.name, victim.body.position))


def _short_of(obstacle: float, reach: float) -> float:
    """How far a shot of this reach gets, given how far along it (0 to 1, or FAR) something is in the way."""
    return reach if obstacle >= FAR else max(0.0, obstacle * reach - SHORT_OF_WALL)
