"""Bodies in motion: they accelerate, turn and slide along walls."""

from math import sqrt
from typing import Final, final

from raven.ai.body import Body
from raven.core.arena import Drop
from raven.core.clock import per_tick
from raven.core.geometry import (
    Vec,
    add,
    advance,
    cross,
    crossing,
    direction_at,
    dot,
    length,
    near_segment,
    nearest_on_segment,
    rotate,
    scale,
    sub,
    towards,
    truncate,
    unit,
)
from raven.core.rules import Rules
from raven.core.space import Space
from raven.core.zones import Zone
from raven.navigation.ground import Ground
from raven.world.bot import Bot
from raven.world.crowd import Crowd

SKIN: Final = 1e-6  # bodies are pushed this far clear, so that rounding never leaves one inside


@final
class Motion:
    def __init__(self, ground: Ground, space: Space, crowd: Crowd, rules: Rules) -> None:
        self.ground: Final = ground
        self.walls: Final = ground.arena.walls
        self.space: Final = space
        self.crowd: Final = crowd
        self.has_slow_ground = len(ground.arena.slow_ground) > 0
        self.radius = rules.body.radius
        self.top_speed = per_tick(rules.body.speed)
        self.top_force = per_tick(per_tick(rules.body.force))
        self.coasting = 1.0 - rules.body.braking
        self.turn = direction_at(per_tick(rules.body.turn_rate))

    def move(self, bot: Bot) -> None:
        body, intent = bot.body, bot.mind.intent
        force, start = intent.force, body.position
        if force[0] == 0.0 and force[1] == 0.0:
            velocity = scale(body.velocity, self.coasting)
        else:
            velocity = add(body.velocity, truncate(force, self.top_force))
        velocity = truncate(velocity, self.top_speed * (self.ground.speed_at(start) if self.has_slow_ground else 1.0))
        step = velocity
        if body.push[0] != 0.0 or body.push[1] != 0.0:
            step = advance(velocity, truncate(body.push, 1.5 * self.top_speed), 1.0 - intent.shove)
        body.crowding = body.push = (0.0, 0.0)
        body.room -= abs(step[0]) + abs(step[1])
        if body.room > 0.0:
            end = add(start, step)
            body.wall_gap += dot(step, body.wall_normal)
        else:
            end = self._travel(body, step)
        body.velocity = sub(end, start)
        body.facing = self._turned(body.facing, intent.face)
        self.crowd.put(bot, end)

    def _turned(self, facing: Vec, wanted: Vec) -> Vec:
        if dot(facing, wanted) >= self.turn[0]:
            return wanted
        return unit(rotate(facing, self.turn if cross(facing, wanted) >= 0.0 else (self.turn[0], -self.turn[1])))

    def _travel(self, body: Body, step: Vec) -> Vec:
        """In pieces shorter than the radius, so that no wall is too thin to stop it."""
        longest = 0.5 * self.radius
        if dot(step, step) <= longest * longest:
            return self._slide(body, body.position, step)
        pieces = int(length(step) / longest) + 1
        position = body.position
        for _piece in range(pieces):
            position = self._slide(body, position, scale(step, 1.0 / float(pieces)))
        return position

    def _slide(self, body: Body, start: Vec, step: Vec) -> Vec:
        """Take the step, then back out of whatever is nearest until clear; in a tight corner, stay put."""
        end = add(start, step)
        if body.zone.drops:
            end = _along_ledge(body.zone, start, end)
        for _attempt in range(4):
            self._feel_walls(body, end)
            if body.wall_gap >= 0.0:
                if not body.zone.drops or _ledge_climbed(body.zone, start, end) is None:
                    return end
                break
            end = advance(end, body.wall_normal, SKIN - body.wall_gap)
        body.wall_gap = body.room = 0.0
        return start

    def _feel_walls(self, body: Body, centre: Vec) -> None:
        reach = self.walls.reach
        nearest, nearest_squared = (0.0, 0.0), reach * reach
        for wall in self.walls.near(centre):
            away = sub(centre, nearest_on_segment(centre, wall.start, wall.end))
            if dot(away, away) < nearest_squared:
                nearest, nearest_squared = away, dot(away, away)
        wary = False  # of a door, which may move, or a drop, which it may step over
        for door in body.zone.doors:
            if near_segment(centre, door.start, door.end, reach):
                leaf = self.space.leaves[door.index]
                wary, away = True, sub(centre, nearest_on_segment(centre, leaf.start, leaf.tip))
                if dot(away, away) < nearest_squared and leaf.shut > 0.0:
                    nearest, nearest_squared = away, dot(away, away)
        for drop in body.zone.drops:
            wary = wary or near_segment(centre, drop.start, drop.end, self.radius)
        gap = max(sqrt(nearest_squared), SKIN)
        body.wall_gap, body.wall_normal = gap - self.radius, scale(nearest, 1.0 / gap)
        body.room = 0.0 if wary else body.wall_gap


def _along_ledge(zone: Zone, start: Vec, end: Vec) -> Vec:
    drop = _ledge_climbed(zone, start, end)
    if drop is None:
        return end
    along = towards(drop.start, drop.end)
    return advance(start, along, dot(sub(end, start), along))


def _ledge_climbed(zone: Zone, start: Vec, end: Vec) -> Drop | None:
    for drop in zone.drops:
        if crossing(start, end, drop.start, drop.end) <= 1.0 and drop.is_below(start):
            return drop
    return None
