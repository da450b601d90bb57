"""Getting somewhere: ask for a path, follow it edge by edge, and ask again when that goes wrong."""

from typing import Final, final

from raven.ai.goal import CompositeGoal, Goal, Status
from raven.ai.goals.basic import Wait, Wander
from raven.ai.goals.edges import Teleport, TraverseEdge
from raven.ai.mind import Mind
from raven.core.arena import Door
from raven.core.geometry import FAR, Vec, crossing, distance, within
from raven.navigation.trip import Passage, Step, Trip, total_cost

ATTEMPTS: Final = 3  # new paths in a row that are no shorter than the last
EXPLORE_REACH: Final = 900.0
SEARCH_SECONDS: Final = 10.0
DOOR_SIGHT: Final = 12.0  # radii: from this near, a bot sees whether it needs the switch
PRESSES: Final = 3


@final
class MoveToPosition(CompositeGoal):
    """Find a path and follow it. Keeps moving while the search runs, and plans again if blocked."""

    def __init__(self, destination: Vec, opens_doors: bool = True) -> None:
        self.destination = destination
        self.opens_doors = opens_doors
        self.trip: Trip | None = None
        self.searching = False
        self.attempts = 0
        self.least_cost = FAR

    def activate(self, mind: Mind) -> None:
        self.attempts, self.least_cost = 0, FAR
        self._ask(mind)

    def _ask(self, mind: Mind) -> None:
        self.searching = True
        self.trip = mind.planner.request(mind.body.position, self.destination, mind.personality.search)
        if self.trip.pending:
            self.plan(Wander(SEARCH_SECONDS))

    def process(self, mind: Mind) -> Status:
        trip = self.trip
        if self.searching and trip is not None and not trip.pending and not self._follow(mind, trip):
            return Status.FAILED
        status = self.process_subgoals(mind)
        if status is Status.ACTIVE:
            return status
        if self.searching:
            return Status.FAILED
        if status is Status.FAILED and self.attempts < ATTEMPTS:
            mind.steering.thwarted()
            self._ask(mind)
            return Status.ACTIVE
        return status

    def _follow(self, mind: Mind, trip: Trip) -> bool:
        if trip.failed or (not self.opens_doors and any(step.door is not None for step in trip.steps)):
            return False
        cost = total_cost(trip.steps)
        if cost < self.least_cost - 2.0 * mind.arena.radius:
            self.attempts, self.least_cost = 0, cost
        self.attempts += 1
        self.searching = False
        self.abandon_plan(mind)
        self.plan(FollowPath(trip.steps))
        return True

    def terminate(self, mind: Mind) -> None:
        if self.trip is not None:
            self.trip.cancel()

    def detail(self) -> str:
        return "searching" if self.searching else ""


@final
class FollowPath(CompositeGoal):
    """Take a path's steps one after another, each in the way that its kind needs."""

    def __init__(self, steps: list[Step]) -> None:
        self.steps = steps
        self.taken = 0

    def process(self, mind: Mind) -> Status:
        status = self.process_subgoals(mind)
        while status is Status.COMPLETED and self.taken < len(self.steps):
            self.plan(self._goal_for(mind, self.taken))
            self.taken += 1
            status = self.process_subgoals(mind)
        return status

    def _goal_for(self, mind: Mind, index: int) -> Goal:
        step = self.steps[index]
        if step.door is not None:
            return NegotiateDoor(step.door, self.steps[index - 1].to, step)
        if step.passage is Passage.TELEPORT:
            return Teleport(step.to)
        edge = TraverseEdge(step.to, step.cost, stop_there=index + 1 == len(self.steps))
        if not edge.stop_there:
            following = self.steps[index + 1]
            if following.door is not None:
                edge.near_enough = DOOR_SIGHT
            elif following.passage is not Passage.TELEPORT:
                edge.then = following.to
        return edge


@final
class NegotiateDoor(CompositeGoal):
    """Walk through a door, by way of its switch only if it is shut, or will be by the time the bot gets there."""

    def __init__(self, door: Door, threshold: Vec, step: Step) -> None:
        self.door = door
        self.threshold = threshold
        self.step = step
        self.presses = 0
        self.pressing = False
        self.passing = False
        self.last_position = threshold

    def activate(self, mind: Mind) -> None:
        self.last_position = mind.body.position
        self._approach(mind, press=not self._is_opening(mind))

    def process(self, mind: Mind) -> Status:
        here = mind.body.position
        if crossing(self.last_position, here, self.door.start, self.door.end) <= 1.0 and not self.passing:
            return Status.COMPLETED  # swept through by a crowd
        self.last_position = here
        if self.passing:
            return self.process_subgoals(mind)
        if self._can_pass(mind):
            self.passing = True
            self.abandon_plan(mind)
            self.plan(TraverseEdge(self.step.to, distance(here, self.step.to)))
        elif self.pressing and self._is_opening(mind):
            self._approach(mind, press=False)
        elif not self.pressing and mind.space.leaves[self.door.index].open_until <= mind.now:
            self._approach(mind, press=True)
        status = self.process_subgoals(mind)
        return status if self.passing or (status is Status.ACTIVE and self.presses <= PRESSES) else Status.FAILED

    def _approach(self, mind: Mind, press: bool) -> None:
        self.abandon_plan(mind)
        self.pressing = press
        if press:
            self.presses += 1
            self.plan(MoveToPosition(self.step.switch, False), Wait(0.3), MoveToPosition(self.threshold, False))
        else:
            sliding = distance(self.door.start, self.door.end) / mind.rules.doors.speed
            self.plan(MoveToPosition(self.threshold, False), Wait(sliding + 0.5))

    def _is_opening(self, mind: Mind) -> bool:
        arrival = mind.now + mind.ticks_to_walk(distance(mind.body.position, self.threshold))
        return mind.space.leaves[self.door.index].open_until > arrival

    def _can_pass(self, mind: Mind) -> bool:
        here, beyond, radius = mind.body.position, self.step.to, mind.arena.radius
        return (
            within(here, self.threshold, 2.5 * radius)
            and not mind.space.leaves[self.door.index].bars(here, beyond, 0.7 * radius)
            and mind.arena.walls.fits_along(here, beyond, 0.7 * radius)
        )


@final
class Explore(CompositeGoal):
    """Go somewhere at random."""

    def __init__(self, mind: Mind) -> None:
        self.destination = mind.atlas.place_near(mind.body.position, EXPLORE_REACH, mind.random)

    def activate(self, mind: Mind) -> None:
        self.plan(MoveToPosition(self.destination))

    def resumes_as(self, fresh: Goal) -> bool:
        return True
