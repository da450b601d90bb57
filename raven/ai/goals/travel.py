"""Getting somewhere: ask for a path, follow it edge by edge, and ask again when that goes wrong."""

from typing import Final, final

from raven.ai.goal import CompositeGoal, Goal, Status
from raven.ai.goals.basic import Wait, Wander
from raven.ai.mind import Mind
from raven.core.arena import Door
from raven.core.geometry import Vec, distance, within
from raven.navigation.trip import Passage, Step, Trip

ATTEMPTS: Final = 3
PROGRESS_TICKS: Final = 45
EXPLORE_REACH: Final = 900.0
SEARCH_SECONDS: Final = 10.0
DOOR_SECONDS: Final = 4.0


@final
class TraverseEdge(Goal):
    """Walk straight to a point. Fails when late, or when it stops getting nearer."""

    def __init__(self, to: Vec, cost: float, stop_there: bool = False) -> None:
        self.to = to
        self.cost = cost
        self.stop_there = stop_there
        self.deadline = 0
        self.check_at = 0
        self.gap_at_check = 0.0

    def activate(self, mind: Mind) -> None:
        self.gap_at_check = distance(mind.body.position, self.to)
        self.deadline = mind.now + 2 * mind.ticks_to_walk(self.cost) + 2 * PROGRESS_TICKS
        self.check_at = mind.now + PROGRESS_TICKS

    def process(self, mind: Mind) -> Status:
        if within(mind.body.position, self.to, max(0.6 * mind.arena.radius, mind.speed)):
            return Status.COMPLETED
        if mind.now >= self.check_at:
            gap = distance(mind.body.position, self.to)
            if gap > self.gap_at_check - 1.0 or mind.now >= self.deadline:
                return Status.FAILED
            self.gap_at_check, self.check_at = gap, mind.now + PROGRESS_TICKS
        if self.stop_there:
            mind.steering.arrive(self.to)
        else:
            mind.steering.seek(self.to)
        return Status.ACTIVE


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


@final
class NegotiateDoor(CompositeGoal):
    """Walk through a door, by way of its switch only if it is shut."""

    def __init__(self, door: Door, step: Step) -> None:
        self.door = door
        self.step = step
        self.threshold = (0.0, 0.0)
        self.passing = False

    def activate(self, mind: Mind) -> None:
        self.threshold = mind.body.position
        self.passing = False
        if mind.space.leaves[self.door.index].open_until > mind.now:
            self.plan(Wait(DOOR_SECONDS))
        else:
            self.plan(MoveToPosition(self.step.switch), Wait(0.15), MoveToPosition(self.threshold), Wait(DOOR_SECONDS))

    def process(self, mind: Mind) -> Status:
        if not self.passing and self._way_is_open(mind):
            self.passing = True
            self.abandon_plan(mind)
            self.plan(TraverseEdge(self.step.to, distance(mind.body.position, self.step.to)))
        status = self.process_subgoals(mind)
        return Status.FAILED if status is Status.COMPLETED and not self.passing else status

    def _way_is_open(self, mind: Mind) -> bool:
        here, radius = mind.body.position, mind.arena.radius
        leaf = mind.space.leaves[self.door.index]
        return within(here, self.threshold, radius) and not leaf.bars(here, self.step.to, 0.7 * radius)


@final
class FollowPath(CompositeGoal):
    """Take a path's steps one after another, each in the way that its kind needs."""

    def __init__(self, steps: list[Step]) -> None:
        self.steps = steps
        self.taken = 0

    def process(self, mind: Mind) -> Status:
        status = self.process_subgoals(mind)
        while status is Status.COMPLETED and self.taken < len(self.steps):
            step = self.steps[self.taken]
            self.taken += 1
            self.plan(self._goal_for(step))
            status = self.process_subgoals(mind)
        return status

    def _goal_for(self, step: Step) -> Goal:
        if step.door is not None:
            return NegotiateDoor(step.door, step)
        if step.passage is Passage.TELEPORT:
            return Teleport(step.to)
        return TraverseEdge(step.to, step.cost, self.taken == len(self.steps))


@final
class MoveToPosition(CompositeGoal):
    """Find a path and follow it. Keeps moving while the search runs, and plans again if blocked."""

    def __init__(self, destination: Vec) -> None:
        self.destination = destination
        self.trip: Trip | None = None
        self.searching = False
        self.attempts = 0

    def activate(self, mind: Mind) -> None:
        self.attempts += 1
        self.searching = True
        self.trip = mind.planner.request(mind.body.position, self.destination, mind.personality.search)
        if self.trip.pending:
            self.plan(Wander(SEARCH_SECONDS))

    def process(self, mind: Mind) -> Status:
        if self.searching and self.trip is not None and not self.trip.pending:
            if self.trip.failed:
                return Status.FAILED
            self.searching = False
            self.abandon_plan(mind)
            self.plan(FollowPath(self.trip.steps))
        status = self.process_subgoals(mind)
        if status is Status.ACTIVE:
            return status
        if self.searching:
            return Status.FAILED
        if status is Status.FAILED and self.attempts < ATTEMPTS:
            self.activate(mind)
            return Status.ACTIVE
        return status

    def terminate(self, mind: Mind) -> None:
        if self.trip is not None:
            self.trip.cancel()

    def detail(self) -> str:
        return "searching" if self.searching else ""


@final
class Explore(CompositeGoal):
    """Go somewhere at random."""

    def __init__(self, mind: Mind) -> None:
        self.destination = mind.atlas.place_near(mind.body.position, EXPLORE_REACH, mind.random)

    def activate(self, mind: Mind) -> None:
        self.plan(MoveToPosition(self.destination))

    def resumes_as(self, fresh: Goal) -> bool:
        return True
