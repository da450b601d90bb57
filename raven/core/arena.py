"""Everything about a map that never changes. One arena is shared, read-only, by every match played on it."""

from typing import Final, final

from mypy_extensions import i64

from raven.core.geometry import Vec, cross, crossing, inside_polygon, sub, within
from raven.core.walls import Wall, WallIndex

HEALTH: Final = "health"


@final
class ItemSpot:
    """Where an item appears. `kind` is HEALTH or a weapon's name; an `amount` of 0 means the rules' own."""

    def __init__(self, index: i64, kind: str, position: Vec, amount: float = 0.0) -> None:
        self.index = index
        self.kind = kind
        self.position = position
        self.amount = amount
        self.is_health = kind == HEALTH


@final
class Switch:
    """A square plate, pressed by any bot that overlaps it."""

    def __init__(self, position: Vec, half_size: float) -> None:
        self.position = position
        self.half_size = half_size

    def pressed_from(self, point: Vec, radius: float) -> bool:
        offset = sub(point, self.position)
        return max(abs(offset[0]), abs(offset[1])) <= self.half_size + radius


@final
class Door:
    """Opens by sliding its `end` towards its `start`. With no switch it never opens."""

    def __init__(self, index: i64, start: Vec, end: Vec, switches: list[Switch]) -> None:
        self.index = index
        self.start = start
        self.end = end
        self.switches = switches


@final
class Drop:
    """A ledge. Walking from `start` to `end` on screen, the low ground is on the right.

    A bot's centre can cross it only downwards. Sight and shots pass both ways.
    """

    def __init__(self, start: Vec, end: Vec) -> None:
        self.start = start
        self.end = end

    def is_below(self, point: Vec) -> bool:
        return cross(sub(self.end, self.start), sub(point, self.start)) > 0.0


@final
class Teleporter:
    """Sends a bot that stands on `entry`, and wants to go, to `exit`."""

    def __init__(self, entry: Vec, exit: Vec) -> None:
        self.entry = entry
        self.exit = exit


@final
class SlowGround:
    """A polygon inside which top speed is multiplied by `speed`, above 0 and at most 1."""

    def __init__(self, corners: list[Vec], speed: float) -> None:
        self.corners = corners
        self.speed = speed
        self.low = (min([x for x, _ in corners]), min([y for _, y in corners]))
        self.high = (max([x for x, _ in corners]), max([y for _, y in corners]))

    def covers(self, point: Vec) -> bool:
        in_box = self.low[0] <= point[0] <= self.high[0] and self.low[1] <= point[1] <= self.high[1]
        return in_box and inside_polygon(point, self.corners)


@final
class Arena:
    """In pixels. The walls enclose every spawn point, and a body of `radius` fits on each.

    `scale` is the pixels in one unit of the map's file: the side of a tile, or 1.
    """

    def __init__(self, name: str, walls: list[Wall], low: Vec, high: Vec, radius: float, scale: float = 1.0) -> None:
        self.name = name
        self.low = low
        self.high = high
        self.radius = radius
        self.scale = scale
        self.walls = WallIndex(walls, low, high, reach=2.0 * radius)
        self.spawns: list[Vec] = []
        self.items: list[ItemSpot] = []
        self.doors: list[Door] = []
        self.drops: list[Drop] = []
        self.teleporters: list[Teleporter] = []
        self.slow_ground: list[SlowGround] = []

    def teleporter_at(self, point: Vec) -> Teleporter | None:
        for teleporter in self.teleporters:
            if within(point, teleporter.entry, 1.5 * self.radius):
                return teleporter
        return None

    def door_across(self, start: Vec, end: Vec) -> Door | None:
        for door in self.doors:
            if crossing(start, end, door.start, door.end) <= 1.0:
                return door
        return None

    def drop_across(self, start: Vec, end: Vec) -> Drop | None:
        for drop in self.drops:
            if crossing(start, end, drop.start, drop.end) <= 1.0:
                return drop
        return None

    def can_walk(self, start: Vec, end: Vec) -> bool:
        """Whether a bot can go straight there with no wall, door or drop to think about."""
        # A bot that slides along a wall is a rounding error short of its full radius from it.
        return (
            self.walls.fits_along(start, end, self.radius - 0.01)
            and self.door_across(start, end) is None
            and self.drop_across(start, end) is None
        )
