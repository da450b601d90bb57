"""All of a map that stands still. It is drawn once."""

import shapely
from shapely import Polygon

from raven.core.arena import Arena, Drop, Teleporter
from raven.core.geometry import advance, between, distance, right_of, towards
from raven.mapping.outline import floor_polygons, polygons_in, triangles_to_draw
from raven.viewer import theme
from raven.viewer.paint.layer import Color, Layer, Rect

WALL_THICKNESS = 9.0  # px; of the outer wall, which the map gives as a bare line
NOTCH = 24.0
GRID_STEP = 40.0
MOST_WALLS_IN_DETAIL = 4000


def draw_scenery(arena: Arena) -> Layer:
    layer = Layer()
    floor = shapely.union_all(floor_polygons(arena))
    outline = shapely.union_all([Polygon(area.exterior) for area in polygons_in(floor)])
    # Growing and then shrinking it fills the narrow notches, which would look like cracks.
    slab = outline.buffer(WALL_THICKNESS + NOTCH, join_style="mitre").buffer(-NOTCH, join_style="mitre")
    _fill(layer, slab.difference(floor), theme.WALL)
    _fill(layer, floor, theme.FLOOR)
    for ground in arena.slow_ground:
        pool = shapely.make_valid(Polygon(ground.corners)).buffer(0).intersection(floor)
        _fill(layer, pool, theme.mix(theme.FLOOR, theme.WATER, 1.2 - 0.6 * ground.speed))
    if len(arena.walls.all) <= MOST_WALLS_IN_DETAIL:
        _draw_grid(layer, arena, floor)
        shadow = shapely.transform(floor, lambda points: points + (3.0, 4.0))  # noqa: RUF005
        _fill(layer, floor.difference(shadow), theme.BACKGROUND, 0.55)
        for area in polygons_in(slab):
            layer.path([(x, y) for x, y in area.exterior.coords], 1.4, theme.WALL)
    for drop in arena.drops:
        _draw_drop(layer, drop)
    for pad in arena.teleporters:
        _draw_teleporter(layer, pad, arena.radius)
    for door in arena.doors:
        layer.line(door.start, door.end, 1.0, theme.DOOR, 0.3)
        for switch in door.switches:
            (x, y), half = switch.position, switch.half_size
            layer.box(Rect(x - half, y - half, 2 * half, 2 * half), theme.DOOR, 0.6, corner=2, stroke=1)
            layer.disc((x, y), half / 3, theme.DOOR, 0.6)
    for spawn in arena.spawns:
        layer.ring(spawn, 0.6 * arena.radius, 1.0, theme.WALL, 0.7)
    for wall in arena.walls.all:
        layer.line(wall.start, wall.end, 1.5, theme.WALL_EDGE)
    return layer


def _fill(layer: Layer, shape: shapely.Geometry, color: Color, alpha: float = 1.0) -> None:
    for triangle in triangles_to_draw(shape):
        layer.triangle(triangle, color, alpha)


def _draw_grid(layer: Layer, arena: Arena, floor: shapely.Geometry) -> None:
    (left, top), (right, bottom) = arena.low, arena.high
    step = max(GRID_STEP if arena.scale == 1 else 2 * arena.scale, max(right - left, bottom - top) / 80)
    lines = [[(left + n * step, top), (left + n * step, bottom)] for n in range(1, int((right - left) / step) + 1)]
    lines += [[(left, top + n * step), (right, top + n * step)] for n in range(1, int((bottom - top) / step) + 1)]
    for piece in shapely.get_parts(shapely.intersection([shapely.LineString(line) for line in lines], floor)):
        layer.path([(x, y) for x, y in shapely.get_coordinates(piece).tolist()], 0.8, theme.WALL_EDGE, 0.07)


def _draw_drop(layer: Layer, drop: Drop) -> None:
    """A ledge, with chevrons that point the one way across."""
    along = towards(drop.start, drop.end)
    down = right_of(along)
    layer.line(advance(drop.start, down, 3), advance(drop.end, down, 3), 6, theme.BACKGROUND, 0.6)
    layer.line(drop.start, drop.end, 1.0, theme.WALL_EDGE, 0.8)
    count = min(100, max(1, round(distance(drop.start, drop.end) / 16)))
    for index in range(count):
        middle = advance(between(drop.start, drop.end, (index + 0.5) / count), down, 3)
        layer.path(
            [advance(middle, along, -3.5), advance(middle, down, 4), advance(middle, along, 3.5)], 1.3, theme.MUTED
        )


def _draw_teleporter(layer: Layer, pad: Teleporter, radius: float) -> None:
    layer.glow(pad.entry, 2.6 * radius, theme.PORTAL, 0.5)
    layer.ring(pad.entry, 1.5 * radius, 1.5, theme.PORTAL)
    layer.ring(pad.exit, 0.8 * radius, 1.0, theme.PORTAL, 0.8)
    if pad.entry != pad.exit:
        heading = towards(pad.entry, pad.exit)
        for dot in range(4):
            layer.disc(advance(pad.entry, heading, 1.5 * radius + 5 * (dot + 1)), 1.1, theme.PORTAL, 0.8 - 0.18 * dot)
