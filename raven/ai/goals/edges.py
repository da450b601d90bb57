"""The single steps of a path."""

from typing import Final, final

from raven.ai.goal import Goal, Status
from raven.ai.mind import Mind
from raven.core.geometry import Vec, distance, dot, sub, within

PROGRESS_TICKS: Final = 40
GLANCE_TICKS: Final = 8


@final
class TraverseEdge(Goal):
    """Walk straight to a point. Fails when late, when it stops getting nearer, or when pushed behind a wall.

    It may cut the corner to `then`, the next point, if others are in the way. `near_enough` is in radii.
    """

    def __init__(self, to: Vec, cost: float, stop_there: bool = False) -> None:
        self.to = to
        self.cost = cost
        self.stop_there = stop_there
        self.then = to
        self.near_enough = 0.6
        self.deadline = 0
        self.check_at = 0
        self.glance_at = 0
        self.gap_at_check = 0.0

    def activate(self, mind: Mind) -> None:
        self.gap_at_check = distance(mind.body.position, self.to)
        self.deadline = mind.now + 2 * mind.ticks_to_walk(self.cost) + 2 * PROGRESS_TICKS
        self.check_at = mind.now + PROGRESS_TICKS
        self.glance_at = mind.now + GLANCE_TICKS

    def process(self, mind: Mind) -> Status:
        if within(mind.body.position, self.to, max(self.near_enough * mind.arena.radius, mind.speed)):
            return Status.COMPLETED
        if mind.now >= self.glance_at:
            self.glance_at = mind.now + GLANCE_TICKS
            if self._is_crowded_out(mind):
                return Status.COMPLETED
            if self._is_walled_off(mind) or (mind.now >= self.check_at and not self._makes_progress(mind)):
                return Status.FAILED
        if self.stop_there:
            mind.steering.arrive(self.to)
        else:
            mind.steering.seek(self.to)
        return Status.ACTIVE

    def _is_crowded_out(self, mind: Mind) -> bool:
        """Two bodies cannot both stand on one point, so next to it must do."""
        here = mind.body.position
        if dot(mind.body.crowding, sub(self.to, here)) >= 0.0:
            return False
        if self.then == self.to:
            return self.stop_there and within(here, self.to, 1.5 * mind.arena.radius)
        return within(here, self.to, 4.0 * mind.arena.radius) and mind.atlas.ground.can_walk(here, self.then)

    def _is_walled_off(self, mind: Mind) -> bool:
        body = mind.body
        if body.wall_gap > 2.0 or dot(body.wall_normal, sub(self.to, body.position)) >= 0.0:
            return False
        slides_past = mind.arena.walls.fits_along(body.position, self.to, 0.4 * mind.arena.radius)
        return not slides_past or not mind.has_line_to(self.to)

    def _makes_progress(self, mind: Mind) -> bool:
        gap, before = distance(mind.body.position, self.to), self.gap_at_check
        self.gap_at_check, self.check_at = gap, mind.now + PROGRESS_TICKS
        return gap <= before - min(1.0, mind.speed) and mind.now < self.deadline


@final
class Teleport(Goal):
    """Use the teleporter underfoot."""

    def __init__(self, exit: Vec) -> None:
        self.exit = exit
        self.asked = False

    def process(self, mind: Mind) -> Status:
        if self.asked:
            return Status.COMPLETED if within(mind.body.position, self.exit, 2.0 * mind.arena.radius) else Status.FAILED
        mind.intent.teleport = self.asked = True
        return Status.ACTIVE
