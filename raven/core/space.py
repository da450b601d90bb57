"""The arena as it stands in one match: its walls, and its doors as far open as they now are."""

from typing import final

from raven.core.arena import Arena, Door
from raven.core.clock import Tick
from raven.core.geometry import FAR, Vec, between, crossing, segments_near


@final
class Leaf:
    """The part of a door that is still in the way: from the door's start to `tip`."""

    def __init__(self, door: Door) -> None:
        self.door = door
        self.start = door.start
        self.tip = door.end
        self.shut = 1.0
        self.open_until: Tick = 0  # the tick at which it starts to close

    def slide_to(self, shut: float) -> None:
        self.shut = shut
        self.tip = between(self.start, self.door.end, shut)

    def bars(self, start: Vec, end: Vec, radius: float) -> bool:
        return self.shut > 0.0 and segments_near(start, end, self.start, self.tip, radius)


@final
class Space:
    def __init__(self, arena: Arena) -> None:
        self.walls = arena.walls
        self.leaves = [Leaf(door) for door in arena.doors]

    def cast(self, start: Vec, end: Vec) -> float:
        """How far from `start` to `end` (0 to 1) the first wall or door is, or FAR."""
        return min(self.walls.cast(start, end), self.cast_at_doors(start, end))

    def cast_at_doors(self, start: Vec, end: Vec) -> float:
        first = FAR
        for leaf in self.leaves:
            first = min(first, crossing(start, end, leaf.start, leaf.tip))
        return first

    def clear(self, start: Vec, end: Vec) -> bool:
        return self.walls.clear(start, end) and self.cast_at_doors(start, end) > 1.0
