"""What the planner hands to a bot: the steps that lead to a place."""

from enum import Enum
from typing import final

from mypy_extensions import mypyc_attr

from raven.core.arena import Door
from raven.core.geometry import Vec


class Passage(Enum):
    WALK = "walk"
    DOOR = "door"  # from clear of the shut door to clear of it on the other side
    DROP = "drop"
    TELEPORT = "teleport"  # from a teleporter's entry to its exit


@final
class Portal:
    """The side that two polygons of a navmesh share."""

    def __init__(self, a: Vec, b: Vec) -> None:
        self.a = a
        self.b = b


@final
@mypyc_attr(acyclic=True)
class Step:
    """One straight leg, from where the step before it ended. `cost` is its time, as pixels at full speed.

    On a DOOR step, `switch` is where to stand to open `door` from this side, and `cost` includes the time lost.
    """

    def __init__(self, to: Vec, cost: float, passage: Passage) -> None:
        self.to = to
        self.cost = cost
        self.passage = passage
        self.door: Door | None = None
        self.switch = to
        self.portal: Portal | None = None


@final
@mypyc_attr(acyclic=True)
class Trip:
    """`pending` while its search runs; after that it has either `failed` or its `steps`."""

    def __init__(self, start: Vec, goal: Vec, search: str) -> None:
        self.start = start
        self.goal = goal
        self.search = search
        self.pending = False
        self.failed = False
        self.expanded = 0
        self.steps: list[Step] = []

    def cancel(self) -> None:
        """Stop spending the search budget on a trip that nobody waits for."""
        if self.pending:
            self.pending = False
            self.failed = True


def total_cost(steps: list[Step]) -> float:
    total = 0.0
    for step in steps:
        total += step.cost
    return total
