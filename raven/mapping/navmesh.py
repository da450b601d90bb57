"""A navigation mesh: the floor where a body's centre can be, cut into convex polygons. Nodes sit on shared sides."""

from collections import defaultdict
from itertools import combinations

import shapely
from shapely import LineString, Polygon

from raven.core.geometry import Vec, between, cross, distance, sub
from raven.mapping.outline import GRID, lines_of, polygons_in, triangles_of
from raven.navigation.floor import Floor
from raven.navigation.graph import Graph
from raven.navigation.ground import Ground
from raven.navigation.trip import Portal

BLOCK = 400.0  # px. Cutting the floor into blocks first keeps the work in step with the map's size.

Side = tuple[Vec, Vec]


def lay_navmesh(graph: Graph, floor: Floor) -> None:
    polygons = convex_polygons(floor)
    owners: dict[Side, int] = defaultdict(int)
    for polygon in polygons:
        for side in _sides(polygon):
            owners[min(side), max(side)] += 1
    for polygon in polygons:
        portals = []
        for a, b in _sides(polygon):
            a, b = min(a, b), max(a, b)
            if owners[a, b] == 2:
                portals.append(graph.node_at(between(a, b, 0.5)))
                portals[-1].portal = Portal(a, b)
        for node, other in combinations(portals, 2):
            graph.join(node, other)


def convex_polygons(floor: Floor) -> list[list[Vec]]:
    """No polygon straddles the border of slow ground, so each has one speed."""
    ground = floor.ground
    slow = lines_of(ground.slow_borders.all if ground.slow_borders else [])
    slow_index, walls_index = shapely.STRtree(slow), shapely.STRtree(lines_of(ground.barriers.all))
    polygons = []
    for block in _blocks(ground):
        borders = list(shapely.intersection([slow[i] for i in slow_index.query(block)], block))
        for face in _faces(ground, block, walls_index, borders):
            inside = face.point_on_surface()
            if floor.patch_for((inside.x, inside.y)) is not None:
                polygons += _merge(triangles_of(face))
    return _share_corners(sorted(polygons))


def _blocks(ground: Ground) -> list[Polygon]:
    (left, top), (right, bottom) = ground.arena.low, ground.arena.high
    left, top = left // 1.0, top // 1.0
    return [
        shapely.box(left + x * BLOCK, top + y * BLOCK, left + (x + 1) * BLOCK, top + (y + 1) * BLOCK)
        for y in range(int((bottom - top) / BLOCK) + 1)
        for x in range(int((right - left) / BLOCK) + 1)
    ]


def _faces(ground: Ground, block: Polygon, walls: shapely.STRtree, borders: list[LineString]) -> list[Polygon]:
    margin = ground.arena.radius * 1.1 + 4 * GRID
    near = walls.geometries[walls.query(block.buffer(2 * margin))]
    grown = shapely.union_all(shapely.buffer(near, margin, cap_style="square"), grid_size=GRID)
    free = shapely.difference(block, grown, grid_size=GRID).simplify(GRID)
    parts = polygons_in(free)
    if not borders or not parts:
        return parts
    cuts = shapely.union_all([*(part.boundary for part in parts), *borders], grid_size=GRID)
    return [face for face in shapely.get_parts(shapely.polygonize([cuts])) if free.contains(face.point_on_surface())]


def _merge(triangles: list[list[Vec]]) -> list[list[Vec]]:
    """Hertel and Mehlhorn: remove each shared side, longest first, unless that would leave a dent."""
    owner = {side: triangle for triangle in triangles for side in _sides(triangle)}
    for a, b in sorted(owner, key=lambda side: (-distance(*side), side)):
        if (a, b) not in owner or (b, a) not in owner:
            continue
        first, second = _starting_at(owner[a, b], b), _starting_at(owner[b, a], a)
        if _is_convex(first[-2], a, second[1]) and _is_convex(second[-2], b, first[1]):
            del owner[a, b], owner[b, a]
            merged = first[:-1] + second[:-1]
            owner.update(dict.fromkeys(_sides(merged), merged))
    return list({id(polygon): polygon for polygon in owner.values()}.values())


def _share_corners(polygons: list[list[Vec]]) -> list[list[Vec]]:
    """Blocks are cut apart, so rounding may put one corner in two places. Make them one."""
    known: dict[tuple[int, int], Vec] = {}

    def shared(point: Vec) -> Vec:
        column, row = round(point[0] / GRID / 2), round(point[1] / GRID / 2)
        close = (known.get((column + x, row + y)) for x in (0, -1, 1) for y in (0, -1, 1))
        return next((other for other in close if other), None) or known.setdefault((column, row), point)

    return [list(dict.fromkeys(map(shared, polygon))) for polygon in polygons]


def _sides(polygon: list[Vec]) -> list[Side]:
    return list(zip(polygon, polygon[1:] + polygon[:1], strict=True))


def _starting_at(polygon: list[Vec], corner: Vec) -> list[Vec]:
    at = polygon.index(corner)
    return polygon[at:] + polygon[:at]


def _is_convex(before: Vec, corner: Vec, after: Vec) -> bool:
    return cross(sub(corner, before), sub(after, corner)) >= 0.0
