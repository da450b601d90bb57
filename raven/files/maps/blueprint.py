"""What every map reader produces: the map as its file states it, in pixels, and not yet checked."""

from dataclasses import dataclass, field

from raven.core.arena import Door, Drop, ItemSpot, SlowGround, Teleporter
from raven.core.geometry import Vec
from raven.core.walls import Wall
from raven.files.errors import Problem
from raven.mapping.waypoints import Waypoints


@dataclass
class Blueprint:
    file: str
    name: str
    scale: float = 1.0  # pixels in one of the file's units
    graph: str | None = None
    smoothing: str = "quick"
    is_closed: bool = True  # whether the format makes sure that walls surround the floor
    walls: list[Wall] = field(default_factory=list)
    spawns: list[Vec] = field(default_factory=list)
    items: list[ItemSpot] = field(default_factory=list)
    doors: list[Door] = field(default_factory=list)
    drops: list[Drop] = field(default_factory=list)
    teleporters: list[Teleporter] = field(default_factory=list)
    slow_ground: list[SlowGround] = field(default_factory=list)
    waypoints: Waypoints = field(default_factory=Waypoints)
    islands: list[Vec] | None = None  # on a benchmark grid: a place in each area of floor that has no spawn point
    buried: set[Vec] = field(default_factory=set)  # the places that the reader knows to be in solid ground
    lines: dict[Vec, int | None] = field(default_factory=dict)  # where in the file each place is written
    problems: list[Problem] = field(default_factory=list)

    def add_wall(self, start: Vec, end: Vec) -> None:
        if start != end:
            self.walls.append(Wall(start, end))

    def add_item(self, kind: str, position: Vec, amount: float = 0.0) -> None:
        self.items.append(ItemSpot(len(self.items), kind, position, amount))

    def show(self, point: Vec) -> str:
        """In the file's own units."""
        return f"({round(point[0] / self.scale, 1):g}, {round(point[1] / self.scale, 1):g})"

    def report(self, thing: str, point: Vec, message: str, warning: bool = True) -> None:
        text = f"the {thing} at {self.show(point)} {message}"
        self.problems.append(Problem(self.file, self.lines.get(point), text, warning))
