"""Finding and closing the gaps in an outer wall that was drawn by hand."""

from collections import Counter

import shapely
from shapely import LineString

from raven.core.geometry import Vec, advance, towards
from raven.core.walls import Wall
from raven.mapping.outline import GRID, corners_of, enclosed_areas, lines_of

OVERLAP = 0.0625  # px that a plug runs on at each end, so that it surely meets the wall


def plug_leaks(walls: list[Wall], places: list[Vec]) -> list[Wall] | None:
    """The short walls that it takes to enclose these places: none if they are enclosed. None if plugs cannot do it."""
    lines = lines_of(walls)
    if _enclosure(lines, places) is not None:
        return []
    plugs = _possible_plugs(lines)
    widest = 2.0
    while plugs and widest < 4 * max(plug.length for plug in plugs) + 4:
        tried = [plug for plug in plugs if plug.length <= widest]
        inside = _enclosure(lines + tried, places)
        if inside is not None:
            # Those with the outside on one hand are the leaks. The others would only close doorways.
            rim = shapely.boundary(inside)
            shapely.prepare(rim)
            leaks = [plug for plug in tried if shapely.dwithin(rim, plug.centroid, 4 * GRID)]
            return [Wall(*ends) for ends in sorted(corners_of(plug) for plug in leaks)]
        widest *= 2
    return None


def _enclosure(lines: list[LineString], places: list[Vec]) -> shapely.Geometry | None:
    inside = shapely.union_all(enclosed_areas(lines))
    return inside if shapely.covers(inside, shapely.points(places)).all() else None


def _possible_plugs(lines: list[LineString]) -> list[LineString]:
    """From each loose end of a wall: to the nearest other loose end, and to the nearest other wall."""
    pieces = list(shapely.get_parts(shapely.line_merge(shapely.union_all(lines, grid_size=GRID))))
    ends = Counter(corners_of(piece)[end] for piece in pieces for end in (0, -1))
    loose = [shapely.Point(end) for end, count in ends.items() if count == 1]
    pairs: set[tuple[Vec, ...]] = set()
    for index in (shapely.STRtree(loose), shapely.STRtree(pieces)):
        for end in loose:
            if nearest := _nearest_apart(index, end):
                pairs.add(tuple(sorted(corners_of(shapely.shortest_line(end, nearest)))))
    return [
        LineString([advance(a, towards(b, a), OVERLAP), advance(b, towards(a, b), OVERLAP)]) for a, b in sorted(pairs)
    ]


def _nearest_apart(index: shapely.STRtree, end: shapely.Point) -> shapely.Geometry | None:
    for reach in (4, 16, 64, 256, 1024):
        near = index.geometries[index.query(end, predicate="dwithin", distance=reach)]
        gaps = shapely.distance(near, end)
        if (gaps > GRID).any():
            nearest: shapely.Geometry = near[gaps > GRID][gaps[gaps > GRID].argmin()]
            return nearest
    return None
