"""The arena as it stands in one match: its walls, and its doors as far open as they now are."""

from typing import Final, final

from raven.core.arena import Arena, Door
from raven.core.clock import Tick
from raven.core.geometry import FAR, Vec, between, crossing, segments_near
from raven.core.zone_index import ZoneIndex
from raven.core.zones import Zone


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
    def __init__(self, arena: Arena, zones: ZoneIndex) -> None:
        self.zones: Final = zones
        self.leaves: Final = [Leaf(door) for door in arena.doors]

    def cast(self, start: Vec, end: Vec) -> float:
        """How far from `start` to `end` (0 to 1) the first wall or door is, or FAR."""
        return self.cast_from(self.zones.at(start), start, end)

    def clear(self, start: Vec, end: Vec) -> bool:
        return self.cast(start, end) > 1.0

    def cast_from(self, zone: Zone, start: Vec, end: Vec, at_doors: bool = True) -> float:
        """`cast`, for those who know the zone that `start` is in."""
        door = FAR
        while True:
            if at_doors and zone.doors:
                door = min(door, self.cast_at_doors(zone, start, end))
            rightwards = end[0] >= zone.right
            if not rightwards and end[0] >= zone.left:
                return min(door, zone.wall_across(start, end))
            side = ((zone.right if rightwards else zone.left) - start[0]) / (end[0] - start[0])
            beyond = zone.beyond(rightwards, start[1] + side * (end[1] - start[1]))
            if beyond is None:
                return min(door, min(side, zone.wall_across(start, end)))
            zone = beyond

    def cast_at_doors(self, zone: Zone, start: Vec, end: Vec) -> float:
        """At those in and near one zone."""
        first = FAR
        for door in zone.doors:
            leaf = self.leaves[door.index]
            first = min(first, crossing(start, end, leaf.start, leaf.tip))
        return first
