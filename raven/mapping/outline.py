"""Walls are bare lines. This finds the areas that they enclose, with shapely."""

import shapely
from shapely import LineString, Polygon

from raven.core.arena import Arena
from raven.core.geometry import Vec, cross, sub
from raven.core.walls import Wall

GRID = 1 / 1024  # px. What shapely returns is rounded to this, so that its last digits never reach the engine.


def floor_polygons(arena: Arena) -> list[Polygon]:
    """The areas that bots or items are in. Pillars are their holes; all else is solid."""
    faces = enclosed_areas(lines_of(arena.walls.all))
    places = [*arena.spawns, *(item.position for item in arena.items), *(pad.exit for pad in arena.teleporters)]
    used = shapely.STRtree(faces).query(shapely.points(places), predicate="within")[1]
    return [faces[index] for index in sorted(set(used))]


def triangles_to_draw(shape: shapely.Geometry) -> list[list[Vec]]:
    pieces = [piece for area in polygons_in(shape) for piece in _cut_small(area, *area.bounds)]
    return [triangle for piece in pieces for triangle in triangles_of(piece)]


def _cut_small(area: Polygon, left: float, top: float, right: float, bottom: float) -> list[Polygon]:
    """Triangulating takes the square of a polygon's corners, so halve those that have many."""
    if shapely.get_num_coordinates(area) <= 400 or max(right - left, bottom - top) < 50:
        return [area]
    x, y = (left + right) / 2, (top + bottom) / 2
    wide = right - left > bottom - top
    halves = (
        [(left, top, x, bottom), (x, top, right, bottom)] if wide else [(left, top, right, y), (left, y, right, bottom)]
    )
    return [
        piece
        for half in halves
        for part in polygons_in(area.intersection(shapely.box(*half)))
        for piece in _cut_small(part, *half)
    ]


def polygons_in(shape: shapely.Geometry) -> list[Polygon]:
    """Cutting shapes may leave stray lines and points too."""
    return [part for part in shapely.get_parts(shape) if isinstance(part, Polygon) and not part.is_empty]


def lines_of(walls: list[Wall]) -> list[LineString]:
    return [LineString([wall.start, wall.end]) for wall in walls]


def enclosed_areas(lines: list[LineString]) -> list[Polygon]:
    return list(shapely.get_parts(shapely.polygonize([shapely.union_all(lines, grid_size=GRID)])))


def corners_of(shape: shapely.Geometry) -> list[Vec]:
    return [(round(x / GRID) * GRID, round(y / GRID) * GRID) for x, y in shapely.get_coordinates(shape).tolist()]


def triangles_of(polygon: Polygon) -> list[list[Vec]]:
    """Each goes clockwise on screen, from its least corner."""
    triangles = []
    for triangle in shapely.get_parts(shapely.constrained_delaunay_triangles(polygon)):
        a, b, c = sorted(corners_of(triangle)[:3])
        triangles.append([a, b, c] if cross(sub(b, a), sub(c, a)) > 0.0 else [a, c, b])
    return sorted(triangles)
