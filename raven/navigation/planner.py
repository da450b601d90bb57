"""Turns "take me there" into steps. Searches share a budget of nodes a tick, so a crowd cannot stall the game."""

from typing import Final, final

from raven.core.geometry import Vec, distance
from raven.navigation.atlas import Approach, Atlas
from raven.navigation.funnel import pull_tight
from raven.navigation.graph import Edge
from raven.navigation.search import Search
from raven.navigation.smoothing import smooth, walk_through
from raven.navigation.trip import Passage, Step, Trip

LEAST_SHARE: Final = 32  # nodes; in a long queue it is better to finish some searches than to nudge them all


@final
class Job:
    def __init__(self, trip: Trip, search: Search, way_on: Approach, way_off: Approach) -> None:
        self.trip = trip
        self.search = search
        self.way_on = way_on
        self.way_off = way_off


@final
class Planner:
    def __init__(self, atlas: Atlas, budget: int) -> None:
        self.atlas = atlas
        self.budget = budget
        self._queue: list[Job] = []

    def request(self, start: Vec, goal: Vec, search: str = "auto") -> Trip:
        """Answers at once if the line is clear, if the goal cannot be reached, or from the tables."""
        atlas = self.atlas
        trip = Trip(start, goal, search)
        if atlas.ground.can_walk(start, goal):
            cost = atlas.ground.cost(start, goal)
            if cost <= distance(start, goal) + 0.01:
                trip.steps.append(Step(goal, cost, Passage.WALK))
                return trip

        way_on, way_off = atlas.approach(start), atlas.approach(goal)
        if way_on is None or way_off is None or not atlas.regions.leads(way_on.node, way_off.node):
            trip.failed = True
        elif atlas.table is not None and search in ("auto", "table"):
            trip.steps = self._steps(start, way_on, atlas.table.path(way_on.node, way_off.node), way_off)
        else:
            trip.pending = True
            self._queue.append(Job(trip, atlas.search(way_on.node, way_off.node, search), way_on, way_off))
        return trip

    def work(self) -> None:
        """Spend this tick's budget on the waiting searches, in turn."""
        left = self.budget
        while self._queue and left > 0:
            share = min(left, max(left // len(self._queue), LEAST_SHARE))
            job = self._queue.pop(0)
            trip, search = job.trip, job.search
            if not trip.pending:
                continue
            left -= search.run(share)
            trip.expanded = search.expanded
            if not search.done:
                self._queue.append(job)
                continue
            trip.pending = False
            if search.found is None:
                trip.failed = True
            else:
                trip.steps = self._steps(trip.start, job.way_on, search.path_to(search.found), job.way_off)

    def explored(self, trip: Trip) -> tuple[list[Vec], list[Vec]]:
        """For display, the nodes that a trip's search has expanded, and its frontier. Changes nothing.

        For a trip that needed no search, they are what A* would have looked at.
        """
        way_on, way_off = self.atlas.approach(trip.start), self.atlas.approach(trip.goal)
        if way_on is None or way_off is None or trip.failed:
            return ([], [])
        searched = trip.pending or trip.expanded > 0
        search = self.atlas.search(way_on.node, way_off.node, trip.search if searched else "astar")
        search.run(trip.expanded if searched else len(self.atlas.graph.nodes))
        return (search.places(closed=True), search.places(closed=False))

    def _steps(self, start: Vec, way_on: Approach, edges: list[Edge], way_off: Approach) -> list[Step]:
        ground = self.atlas.ground
        steps = join_up(self.atlas, way_on, edges, way_off)
        steps = smooth(ground, way_on.place, steps, self.atlas.smoothing)
        if way_on.place != start:  # first out of the doorway, or back from the ledge
            steps.insert(0, Step(way_on.place, ground.cost(start, way_on.place), Passage.WALK))
        return steps


def join_up(atlas: Atlas, way_on: Approach, edges: list[Edge], way_off: Approach) -> list[Step]:
    """The steps onto the graph, along its edges and off it."""
    ground = atlas.ground
    here = way_on.place
    steps = walk_through(ground, here, way_on.bends)
    if steps:
        here = steps[-1].to
    steps.append(way_on.node.step(ground.cost(here, way_on.node.position)))
    for edge in edges:
        steps.append(edge.step())
    here = way_off.node.position
    for bend in reversed(way_off.bends):
        steps.append(Step(bend, ground.cost(here, bend), Passage.WALK))
        here = bend
    steps.append(Step(way_off.place, ground.cost(here, way_off.place), Passage.WALK))
    return pull_tight(ground, way_on.place, steps) if atlas.graph.kind == "navmesh" else steps
