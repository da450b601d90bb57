"""Steering: keep off walls, keep off other bots, and go where the goal wants, in that order of priority.

A goal calls seek, arrive or wander at every tick that it wants to move, so nothing can be left switched on.
"""

from typing import Final, final

from raven.ai.body import Body, Intent
from raven.core.chance import Random
from raven.core.clock import Tick, per_tick
from raven.core.geometry import Vec, add, advance, clamp, dot, length, right_of, scale, sub, truncate, unit
from raven.core.rules import Rules

FEELER_TICKS: Final = 4.0
STOPPING_TICKS: Final = 4.0
WANDER_JITTER: Final = 0.25
WEAVE_TICKS: Final = 10
WEAVE_ROOM: Final = 50.0  # px; nearer to the point than this, go straight
PATIENCE_TICKS: Final = 20.0  # held up by others for this long, a bot starts to shove
CALMING: Final = 0.2  # slowly, or a bot that is turned back again and again would never lose patience


@final
class Steering:
    def __init__(self, body: Body, rules: Rules) -> None:
        self.body = body
        self.weights = rules.steering
        self.top_speed = per_tick(rules.body.speed)
        self.budget = per_tick(per_tick(rules.body.force))
        self.heading = body.facing
        self.driving = False
        self.drive = (0.0, 0.0)
        self.veer = 0.0  # the tangent of the angle off the way
        self.weaving_until: Tick = 0
        self.held_up = 0.0
        self.force = (0.0, 0.0)
        self.after_walls = self.after_others = (0.0, 0.0)  # the running sum, kept for `parts`
        self.budget_left = 0.0

    def seek(self, point: Vec) -> None:
        self.head(self._woven(sub(point, self.body.position)))

    def head(self, direction: Vec) -> None:
        """Seek along a direction of length 1."""
        self._drive(direction, self.top_speed, self.weights.seek)

    def arrive(self, point: Vec) -> None:
        offset = sub(point, self.body.position)
        self._drive(self._woven(offset), min(length(offset) / STOPPING_TICKS, self.top_speed), self.weights.arrive)

    def wander(self, random: Random) -> None:
        """Let the heading drift, and bounce off walls."""
        heading = advance(self.heading, right_of(self.heading), random.spread(WANDER_JITTER))
        if self.body.wall_gap < 3.0 and dot(heading, self.body.wall_normal) < 0.0:
            heading = advance(heading, self.body.wall_normal, 0.5)
        self._drive(unit(heading), self.top_speed, self.weights.wander)

    def weave(self, random: Random, amount: float, now: Tick) -> None:
        """For a moment, go to one side of the way and then to the other, so that a leading shot misses."""
        if now >= self.weaving_until:
            self.weaving_until = now + WEAVE_TICKS + random.below(WEAVE_TICKS)
            self.veer = -amount if self.veer > 0.0 else amount

    def _woven(self, offset: Vec) -> Vec:
        if self.veer != 0.0 and self.body.wall_gap > 3.0 and dot(offset, offset) > WEAVE_ROOM * WEAVE_ROOM:
            return unit(advance(offset, right_of(offset), self.veer))
        return unit(offset)

    def thwarted(self) -> None:
        """Two bots that keep pushing each other off one corner never stand still, but must lose patience too."""
        self.held_up = min(self.held_up + 1.5 * PATIENCE_TICKS, 3.0 * PATIENCE_TICKS)

    def _drive(self, direction: Vec, speed: float, weight: float) -> None:
        self.heading = direction
        self.driving = True
        self.drive = scale(sub(scale(direction, speed), self.body.velocity), weight)

    def state_intent(self, intent: Intent) -> None:
        self.force, self.budget_left = (0.0, 0.0), self.budget
        self._avoid_walls()
        self.after_walls = self.force
        if self.body.crowding[0] != 0.0 or self.body.crowding[1] != 0.0:
            intent.shove = self._impatience()
            self._spend(scale(self._separation(), 1.0 - intent.shove))
        else:
            intent.shove = 0.0
            self.held_up = max(0.0, self.held_up - CALMING)
        self.after_others = self.force
        if self.driving:
            self.force = add(self.force, truncate(self.drive, self.budget_left))
            self.driving = False
        intent.force = self.force

    def parts(self) -> dict[str, Vec]:
        """What each concern got of the last force."""
        walls, others = self.after_walls, self.after_others
        return {"walls": walls, "other bots": sub(others, walls), "goal": sub(self.force, others)}

    def _spend(self, wanted: Vec) -> None:
        size = length(wanted)
        self.force = advance(self.force, wanted, 1.0 if size <= self.budget_left else self.budget_left / size)
        self.budget_left = max(0.0, self.budget_left - size)

    def _avoid_walls(self) -> None:
        """Push back by as much as a feeler, a few ticks ahead, reaches into the nearest wall."""
        body = self.body
        overshoot = -dot(body.velocity, body.wall_normal) * FEELER_TICKS - body.wall_gap
        if overshoot > 0.0:
            self._spend(scale(body.wall_normal, 0.1 * self.weights.wall_avoidance * overshoot / FEELER_TICKS))

    def _separation(self) -> Vec:
        """Away from others; but round to the right of those ahead, or two that meet head-on would both stop."""
        away = scale(self.body.crowding, self.weights.separation)
        against = -dot(away, self.heading)
        if not self.driving or against <= 0.0:
            return away
        side = right_of(self.heading)
        swerve = against if dot(away, side) > -0.1 * against else -against
        return advance(advance(away, self.heading, 0.7 * against), side, 0.7 * swerve)

    def _impatience(self) -> float:
        stalled = self.driving and dot(self.body.velocity, self.heading) < 0.5 * self.top_speed
        self.held_up = clamp(self.held_up + (1.0 if stalled else -CALMING), 0.0, 3.0 * PATIENCE_TICKS)
        return clamp(self.held_up / PATIENCE_TICKS - 1.0, 0.0, 1.0)
