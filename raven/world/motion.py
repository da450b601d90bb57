"""Bodies in motion: they accelerate, turn, push each other and slide along walls."""

from math import sqrt
from typing import Final, final

from raven.ai.body import Body
from raven.core.arena import Arena
from raven.core.clock import Tick, per_tick
from raven.core.geometry import (
    Vec,
    add,
    advance,
    cross,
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
from raven.world.bot import Bot
from raven.world.crowd import Crowd

SKIN: Final = 1e-6  # bodies are pushed this far clear, so that rounding never leaves one inside
STIFFNESS: Final = 0.5  # the share of an overlap that each of two bodies gives way by


@final
class Motion:
    def __init__(self, arena: Arena, space: Space, crowd: Crowd, rules: Rules) -> None:
        self.arena = arena
        self.space = space
        self.crowd = crowd
        self.radius = rules.body.radius
        self.top_speed = per_tick(rules.body.speed)
        self.top_force = per_tick(per_tick(rules.body.force))
        self.coasting = 1.0 - rules.body.braking
        self.turn = direction_at(per_tick(rules.body.turn_rate))
        self.personal_reach = 2.0 * self.radius + rules.steering.personal_space

    def move(self, bot: Bot, now: Tick) -> None:
        body, intent = bot.body, bot.mind.intent
        force, start = intent.force, body.position
        if force[0] == 0.0 and force[1] == 0.0:
            velocity = scale(body.velocity, self.coasting)
        else:
            velocity = add(body.velocity, truncate(force, self.top_force))
        velocity = truncate(velocity, self.top_speed * (self.arena.speed_at(start) if self.arena.slow_ground else 1.0))
        step, neighbours = velocity, self.crowd.neighbours(bot, now)
        body.crowding = (0.0, 0.0)
        if neighbours:
            step = advance(velocity, self._feel_crowd(bot, neighbours), 1.0 - intent.shove)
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

    def _feel_crowd(self, bot: Bot, neighbours: list[Bot]) -> Vec:
        """Tell the body who is crowding it, and return how far those that overlap it push it."""
        here, reach = bot.body.position, self.personal_reach
        crowding = push = (0.0, 0.0)
        for other in neighbours:
            away = sub(here, other.body.position)
            squared = dot(away, away)
            if squared >= reach * reach or not other.alive:
                continue
            gap = sqrt(squared)
            if self._parted(bot.body, other.body, gap):
                continue
            direction = scale(away, 1.0 / gap) if gap > SKIN else (1.0 if bot.number > other.number else -1.0, 0.0)
            crowding = advance(crowding, direction, 1.0 / max(gap, self.radius))
            push = advance(push, direction, STIFFNESS * max(0.0, 2.0 * self.radius - gap))
        bot.body.crowding = crowding
        return truncate(push, 1.5 * self.top_speed)

    def _parted(self, body: Body, other: Body, gap: float) -> bool:
        """Whether a wall stands between them, which is worth asking only if there is room for one."""
        free = 2.0 * self.radius + max(0.0, body.room) + max(0.0, other.room)
        return gap >= free and not self.space.clear(body.position, other.position)

    def _travel(self, body: Body, step: Vec) -> Vec:
        """In pieces shorter than the radius, so that no wall is too thin to stop it."""
        longest = 0.5 * self.radius
        if dot(step, step) <= longest * longest:
            return self._slide(body, body.position, step)
        pieces = int(length(step) / longest) + 1
        position = body.position
        for _ in range(pieces):
            position = self._slide(body, position, scale(step, 1.0 / float(pieces)))
        return position

    def _slide(self, body: Body, start: Vec, step: Vec) -> Vec:
        """Take the step, then back out of whatever is nearest until clear; in a tight corner, stay put."""
        end = add(start, step)
        if self.arena.drops:
            end = self._along_ledge(start, end)
        for _ in range(4):
            self._feel_walls(body, end)
            if body.wall_gap >= 0.0:
                if not self.arena.drops or not self._climbs(start, end):
                    return end
                break
            end = advance(end, body.wall_normal, SKIN - body.wall_gap)
        body.wall_gap = body.room = 0.0
        return start

    def _feel_walls(self, body: Body, centre: Vec) -> None:
        reach = self.arena.walls.reach
        nearest, nearest_squared = (0.0, 0.0), reach * reach
        for wall in self.arena.walls.near(centre):
            away = sub(centre, nearest_on_segment(centre, wall.start, wall.end))
            if dot(away, away) < nearest_squared:
                nearest, nearest_squared = away, dot(away, away)
        wary = False  # of a door, which may move, or a drop, which it may step over
        for leaf in self.space.leaves:
            if near_segment(centre, leaf.start, leaf.door.end, reach):
                wary, away = True, sub(centre, nearest_on_segment(centre, leaf.start, leaf.tip))
                if dot(away, away) < nearest_squared and leaf.shut > 0.0:
                    nearest, nearest_squared = away, dot(away, away)
        for drop in self.arena.drops:
            wary = wary or near_segment(centre, drop.start, drop.end, self.radius)
        gap = max(sqrt(nearest_squared), SKIN)
        body.wall_gap, body.wall_normal = gap - self.radius, scale(nearest, 1.0 / gap)
        body.room = 0.0 if wary else body.wall_gap

    def _along_ledge(self, start: Vec, end: Vec) -> Vec:
        drop = self.arena.drop_across(start, end)
        if drop is None or not drop.is_below(start):
            return end
        along = towards(drop.start, drop.end)
        return advance(start, along, dot(sub(end, start), along))

    def _climbs(self, start: Vec, end: Vec) -> bool:
        drop = self.arena.drop_across(start, end)
        return drop is not None and drop.is_below(start)
