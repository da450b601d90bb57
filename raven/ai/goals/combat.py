"""Fighting, and looking for a fight. These goals only move the bot; the gunner does the shooting."""

from typing import Final, final

from raven.ai.goal import CompositeGoal, Goal, Status
from raven.ai.goals.basic import Dodge, LookAround, Wander
from raven.ai.goals.travel import MoveToPosition
from raven.ai.memory import Contact, Incoming
from raven.ai.mind import Mind
from raven.core.clock import Tick
from raven.core.geometry import (
    Vec,
    advance,
    clamp,
    cross,
    distance,
    right_of,
    rotate,
    scale,
    sub,
    towards,
    unit,
    within,
)

LOST_TICKS: Final = 60  # an enemy out of sight for this long is hunted rather than attacked
CHASE_TICKS: Final = 40
SHORT_STEP: Final = 0.25  # seconds
STALE_LEAD: Final = 60.0  # px between where a hunt is going and the latest news


def in_a_fight_with(mind: Mind, enemy: Contact) -> bool:
    return mind.now - max(enemy.seen_at, enemy.hit_me_at) < LOST_TICKS


def step_along(mind: Mind, direction: Vec, seconds: float) -> Dodge | None:
    """A dodge in that direction, if there is room for it."""
    to = advance(mind.body.position, direction, mind.speed * seconds * 60.0)
    return Dodge(to, seconds) if mind.arena.can_walk(mind.body.position, to) else None


@final
class AttackTarget(CompositeGoal):
    """Hold the weapon's ideal range, dodging from side to side."""

    def __init__(self) -> None:
        self.side = 1.0
        self.rethink_at: Tick = 0

    def process(self, mind: Mind) -> Status:
        target = mind.target
        if target is None or not in_a_fight_with(mind, target):
            return Status.COMPLETED
        if self.subgoal is None or mind.now >= self.rethink_at:
            self.abandon_plan(mind)
            self.plan(self._next_move(mind, target))
            self.rethink_at = mind.now + CHASE_TICKS
        if self.process_subgoals(mind) is Status.FAILED:
            self.plan(Wander(0.5))
        return Status.ACTIVE

    def _next_move(self, mind: Mind, target: Contact) -> Goal:
        here, ideal = mind.body.position, mind.ideal_range()
        closing = clamp(3.0 * (distance(here, target.position) - ideal) / max(ideal, 30.0), -1.5, 1.5)
        if not target.in_sight and closing > -1.0:
            return MoveToPosition(target.position)
        ahead, seconds = towards(here, target.position), mind.random.uniform(0.2, 0.5)
        if mind.random.chance(0.5):
            self.side = -self.side
        sideways = 1.0 if mind.random.chance(mind.personality.dodging) else 0.0
        if sideways == 0.0 and abs(closing) < 0.6:
            return Dodge(here, seconds)
        step = step_along(mind, unit(rotate(ahead, (closing, self.side * sideways))), seconds)
        if step is None:
            step = self._side_step(mind, ahead, closing, seconds)
        if step is None and closing < 1.0:  # its back is to a wall: go along that, or forwards out of the corner
            step = self._side_step(mind, ahead, 0.0, SHORT_STEP) or self._side_step(mind, ahead, 1.2, SHORT_STEP)
        if step is not None:
            return step
        return Dodge(here, seconds) if closing < 0.6 else MoveToPosition(target.position)

    def _side_step(self, mind: Mind, ahead: Vec, closing: float, seconds: float) -> Dodge | None:
        for _ in range(2):
            self.side = -self.side
            step = step_along(mind, unit(rotate(ahead, (closing, self.side))), seconds)
            if step is not None:
                return step
        return None


class HuntTarget(CompositeGoal):
    """Go to where an enemy was last sensed; give up on it if nobody is there."""

    def __init__(self, lead: Contact) -> None:
        self.lead = lead
        self.place = lead.position

    def activate(self, mind: Mind) -> None:
        self.place = self.lead.position
        self.plan(MoveToPosition(self.place), LookAround())

    def process(self, mind: Mind) -> Status:
        if self.lead.in_sight or self.lead.forgotten:
            return Status.COMPLETED
        if not within(self.place, self.lead.position, STALE_LEAD):
            self.abandon_plan(mind)
            self.activate(mind)
        status = self.process_subgoals(mind)
        if status is not Status.ACTIVE:
            mind.memory.forget(self.lead)
        return status


@final
class Investigate(HuntTarget):
    """Go and see what made a noise."""


@final
class Sidestep(CompositeGoal):
    """Step out of a rocket's way."""

    def __init__(self, rocket: Incoming) -> None:
        self.rocket = rocket

    def activate(self, mind: Mind) -> None:
        rocket = self.rocket
        side = 1.0 if cross(rocket.direction, sub(mind.body.position, rocket.position)) >= 0.0 else -1.0
        # A good shot leads its target, so carrying on is what it expects.
        drift = cross(rocket.direction, mind.body.velocity)
        if abs(drift) > 0.5 * mind.speed:
            side = -1.0 if drift > 0.0 else 1.0
        seconds = clamp(float(rocket.arrives_at - mind.now) / 60.0, 0.2, 0.6)
        away = scale(right_of(rocket.direction), side)
        step = step_along(mind, away, seconds) or step_along(mind, scale(away, -1.0), seconds)
        if step is not None:
            self.plan(step)

    def terminate(self, mind: Mind) -> None:
        if mind.incoming is self.rocket:
            mind.incoming = None
