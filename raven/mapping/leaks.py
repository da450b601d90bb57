"""Finding and closing the gaps in an outer wall that was drawn by hand."""

from itertools import pairwise

import numpy as np
import shapely
from shapely import LineString, Polygon

from raven.core.geometry import Vec, advance, towards
from raven.core.walls import Wall
from raven.mapping.outline import GRID, corners_of, enclosed_areas, lines_of

OVERLAP = 0.0625  # px that a plug runs on at each end, so that it surely meets the wall
WIDTHS = (2, 4, 8, 16, 32, 64, 128, 256)
PLUGS_PER_END = 4
MOST_WALLS = 3_000  # plugs cross each other, and with more walls than this, too often


def plug_leaks(walls: list[Wall], places: list[Vec]) -> list[Wall] | None:
    """The short walls that it takes to enclose these places: none if they are enclosed, None if plugs cannot do it.

    It tries closing every narrow gap, wider and wider. Then the leaks are the plugs that have the floor on one hand
    and the outside on the other; the rest would only close doorways.
    """
    lines, points = lines_of(walls), shapely.points(places)
    index = shapely.STRtree(lines)

    def enclosed(plugs: list[Wall]) -> tuple[list[Polygon], list[Polygon]]:
        """All areas, and those that hold a place: none, if any place is outside."""
        areas = enclosed_areas(lines + lines_of(plugs))
        held, holders = shapely.STRtree(areas).query(points, predicate="intersects")
        return areas, [areas[each] for each in set(holders)] if len(set(held)) == len(places) else []

    if enclosed([])[1]:
        return []
    for width in WIDTHS if len(walls) <= MOST_WALLS else ():
        areas, floor = enclosed(_plugs(index, width))
        if floor and (floor := enclosed(_new_on_rim(areas, index))[1]):
            return _new_on_rim(floor, index)
    return None


def _plugs(walls: shapely.STRtree, width: float) -> list[Wall]:
    """From each end of a wall to the nearest walls that it does not touch."""
    plugs: set[tuple[Vec, ...]] = set()
    for end in map(shapely.Point, np.unique(shapely.get_coordinates(walls.geometries), axis=0)):
        near = walls.geometries[np.sort(walls.query(end, predicate="dwithin", distance=width))]
        gaps = shapely.distance(near, end)
        nearest = [each for each in np.argsort(gaps, kind="stable") if gaps[each] > GRID][:PLUGS_PER_END]
        plugs.update(tuple(sorted(corners_of(line))) for line in shapely.shortest_line(end, near[nearest]))
    return [_overlapping(a, b) for a, b in sorted(plugs) if a != b]


def _new_on_rim(areas: list[Polygon], walls: shapely.STRtree) -> list[Wall]:
    rims = shapely.get_exterior_ring(shapely.get_parts(shapely.union_all(areas)))
    sides = sorted((min(side), max(side)) for rim in rims for side in pairwise(corners_of(rim)))
    middles = shapely.centroid([LineString(side) for side in sides])
    old = set(walls.query(middles, predicate="dwithin", distance=4 * GRID)[0])
    return [_overlapping(*side) for index, side in enumerate(sides) if index not in old]


def _overlapping(a: Vec, b: Vec) -> Wall:
    return Wall(advance(a, towards(b, a), OVERLAP), advance(b, towards(a, b), OVERLAP))
