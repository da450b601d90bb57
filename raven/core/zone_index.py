"""An arena's zones: which one a point is in, and what stands in each."""

from typing import Final, final

from raven.core.arena import Arena
from raven.core.geometry import Vec, between, distance
from raven.core.grid import Grid
from raven.core.zones import Zone
from raven.core.zoning import cut_into_zones

CELL: Final = 64.0
MOST_LISTINGS: Final = 2e6  # roughly; a map of countless tall slivers gets bigger cells
LONGEST_STEP: Final = 25.0  # px in a tick: the highest top speed, and a push from a crowd


@final
class ZoneIndex:
    def __init__(self, arena: Arena) -> None:
        self.all: Final = cut_into_zones(arena.walls.all)
        heights = 0.0
        for zone in self.all:
            top, bottom = zone.span(zone.left, zone.right)
            heights += min(bottom - top, arena.high[1] - arena.low[1])
        self._grid: Final[Grid[Zone]] = Grid(arena.low, arena.high, max(CELL, heights / MOST_LISTINGS))
        for zone in self.all:
            self._file(zone)
        for item in arena.items:
            self.at(item.position).items += (item,)
        margin = arena.walls.reach + LONGEST_STEP
        for door in arena.doors:
            for zone in self._near_line(door.start, door.end, margin):
                zone.doors += (door,)
        for drop in arena.drops:
            for zone in self._near_line(drop.start, drop.end, margin):
                zone.drops += (drop,)

    def at(self, point: Vec) -> Zone:
        for zone in self._grid.at(point):
            if zone.holds(point):
                return zone
        raise ValueError(f"{point} is not a place")

    def next_to(self, zone: Zone, point: Vec) -> Zone:
        """`at`, for a point that has just left a zone."""
        beyond = zone.beyond(point[0] >= zone.right, point[1])
        return beyond if beyond is not None and beyond.holds(point) else self.at(point)

    def _file(self, zone: Zone) -> None:
        grid = self._grid
        for column in range(grid.column(zone.left), grid.column(zone.right) + 1):
            left = grid.origin[0] + float(column) * grid.cell
            top, bottom = zone.span(left, left + grid.cell)
            grid.add(zone, (column, grid.row(top - 1.0), column, grid.row(bottom + 1.0)))

    def _near_line(self, start: Vec, end: Vec, margin: float) -> list[Zone]:
        """Every zone within `margin` of the line, and perhaps a few more."""
        found: dict[Zone, None] = {}
        pieces = int(distance(start, end) / margin) + 1
        for piece in range(pieces):
            x, y = between(start, end, (piece + 0.5) / pieces)
            reach = 1.5 * margin
            for zone in [zone for cell in self._grid.under(self._grid.box((x, y), (x, y), reach)) for zone in cell]:
                top, bottom = zone.span(x - reach, x + reach)
                if zone.left <= x + reach and zone.right >= x - reach and top <= y + reach and bottom >= y - reach:
                    found[zone] = None
        return list(found)
