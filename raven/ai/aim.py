"""Where to point and when to fire. This runs whatever the goal is: a bot shoots while it flees or fetches."""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING, Final, final

from raven.ai.body import Weapon
from raven.ai.memory import Contact
from raven.core.clock import NEVER, Tick, next_beat, per_tick, ticks
from raven.core.geometry import (
    Vec,
    advance,
    direction_at,
    distance,
    dot,
    near_segment,
    right_of,
    rotate,
    scale,
    sub,
    towards,
    within,
)
from raven.core.rules import Rules

if TYPE_CHECKING:
    from raven.ai.mind import Mind

UNSETTLED_ERROR: Final = 2.0  # a new target starts with this many times the usual error, added on
STANDING_ERROR: Final = 0.5  # what a bot gains by not dodging
WATCH_TICKS: Final = 60  # how long to keep facing where an enemy was last sensed
NEARLY_DEAD: Final = 0.3
MERCY_ERROR: Final = 0.25


def intercept(shooter: Vec, target: Vec, velocity: Vec, speed: float) -> Vec:
    """Where a shot meets a target that holds its course; the target itself if the shot cannot catch it."""
    offset = sub(target, shooter)
    advantage = speed * speed - dot(velocity, velocity)
    if advantage <= 0.0:
        return target
    receding = dot(offset, velocity)
    time = (receding + sqrt(receding * receding + advantage * dot(offset, offset))) / advantage
    return advance(target, velocity, time)


@final
class Gunner:
    def __init__(self, rules: Rules) -> None:
        self.one_turn = direction_at(per_tick(rules.body.turn_rate))[0]
        self.due: Tick = 0
        self.engaged = False  # whether the facing belongs to the gunner rather than to the goal
        self.target_since: Tick = NEVER
        self.stray = 0.0  # -1 to 1: the next shot's share of the error

    def switch_target(self, mind: Mind) -> None:
        self.target_since = mind.now
        self.stray = mind.random.uniform(-1.0, 1.0)
        self.due = 0

    def update(self, mind: Mind) -> None:
        """Aim afresh as often as the eyes bring news, and at the very tick when a shot becomes possible."""
        now, target = mind.now, mind.target
        self.due = next_beat(now, mind.periods.tracking, 0)
        self.engaged = target is not None and now - target.sensed_at < WATCH_TICKS
        if target is None or not self.engaged:
            return
        point = self._aim(mind, target)
        if not target.in_sight:
            return
        gun = mind.body.guns[mind.intent.weapon]
        ready_at = max(gun.ready_at, target.sighted_at + ticks(mind.personality.reaction_time))
        if now < ready_at:
            self.due = min(self.due, ready_at)
        elif dot(mind.body.facing, mind.intent.face) < self.one_turn:
            self.due = now + 1
        elif not gun.loaded() or mind.intent.range < gun.weapon.safe_distance:
            mind.rearms_at = 0
        elif _safe_to_fire(mind, gun.weapon, point):
            mind.intent.fire = target.warned = True
            self.stray = mind.random.uniform(-1.0, 1.0)

    def error(self, mind: Mind, target: Contact) -> float:
        """The most that a shot would stray just now, in radians."""
        traits = mind.personality
        tracked = float(mind.now - max(self.target_since, target.sighted_at)) / 60.0
        unsettled = 1.0 - tracked / traits.aim_settling if tracked < traits.aim_settling else 0.0
        merciful = traits.fair_play and target.human and mind.health_share_of(target) < NEARLY_DEAD
        steadiness = STANDING_ERROR if within((0.0, 0.0), mind.body.velocity, 0.25 * mind.speed) else 1.0
        error = traits.aim_error * steadiness * (1.0 + UNSETTLED_ERROR * unsettled)
        return min(3.0, error + (MERCY_ERROR if merciful else 0.0))

    def _aim(self, mind: Mind, target: Contact) -> Vec:
        here, weapon = mind.body.position, mind.body.guns[mind.intent.weapon].weapon
        point = target.likely_position(mind.now)
        if weapon.rules.speed > 0.0 and target.in_sight:
            velocity = scale(target.velocity, mind.personality.aim_lead)
            point = intercept(here, point, velocity, weapon.speed)
        stray = self.stray * self.error(mind, target)
        if mind.personality.fair_play and target.human and not target.warned:
            point, stray = _near_miss(here, point, weapon, mind.arena.radius), 0.0
        gap = mind.intent.range = distance(here, point)
        if gap > 1e-6:
            mind.intent.face = rotate(scale(sub(point, here), 1.0 / gap), direction_at(stray))
        return point


def _near_miss(here: Vec, point: Vec, weapon: Weapon, radius: float) -> Vec:
    margin = 2.0 * radius + weapon.rules.blast_radius + weapon.rules.spread * distance(here, point)
    return advance(point, right_of(towards(here, point)), margin)


def _safe_to_fire(mind: Mind, weapon: Weapon, point: Vec) -> bool:
    here, face = mind.body.position, mind.intent.face
    if weapon.safe_distance > 0.0 and not mind.has_line_to(advance(here, face, weapon.safe_distance)):
        return False
    if mind.has_friends and _friend_in_line(mind, weapon):
        return False
    return weapon.rules.speed == 0.0 or mind.has_line_to(point)


def _friend_in_line(mind: Mind, weapon: Weapon) -> bool:
    """A miss flies on, so the line runs to the wall; it is as wide as the spread and the blast, with room to spare."""
    here, reach = mind.body.position, mind.rules.sight_range
    end = advance(
        here, mind.intent.face, reach * min(1.0, mind.space.cast(here, advance(here, mind.intent.face, reach)))
    )
    for contact in mind.memory.contacts:
        if contact.friend and mind.now - contact.sensed_at < WATCH_TICKS:
            place = contact.likely_position(mind.now)
            width = 2.0 * mind.arena.radius + weapon.rules.blast_radius + weapon.rules.spread * distance(here, place)
            ahead = dot(sub(place, here), mind.intent.face) > 0.0
            if ahead and near_segment(place, here, end, width):
                return True
    return False
