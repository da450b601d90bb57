"""Our own maps: a shape, as tiles or as polygons, and lists of what stands in it."""

from itertools import pairwise

from raven.core.arena import HEALTH, Door, Drop, SlowGround, Switch, Teleporter
from raven.core.geometry import Vec, cross, inside_polygon, scale, sub
from raven.core.rules import Rules
from raven.files.document import Document, parse_document
from raven.files.maps.blueprint import Blueprint
from raven.files.maps.grid import TILE_RADII
from raven.files.maps.tiles import Tiles
from raven.files.maps.yaml_model import MapFile, Place

SWITCH_HALF_SIZE = 5.0


def read_yaml_map(text: str, plan: Blueprint, rules: Rules) -> None:
    document = parse_document(text, plan.file)
    written = document.check(MapFile, {"kinds": [HEALTH, *(weapon.name for weapon in rules.weapons)]})
    plan.name, plan.graph, plan.smoothing = written.name or plan.name, written.graph, written.smoothing
    reader = _Reader(document, written, plan)
    if written.tiles is not None:
        plan.scale = written.tile_size or TILE_RADII * rules.body.radius
        reader.draw_tiles(written.tiles)
    reader.add_things()
    reader.add_crossings()
    reader.add_waypoints()
    reader.add_walls()


class _Reader:
    def __init__(self, document: Document, written: MapFile, plan: Blueprint) -> None:
        self.document = document
        self.written = written
        self.plan = plan
        self.tiles: Tiles | None = None

    def point(self, written: Vec, *where: str | int) -> Vec:
        point = scale(written, self.plan.scale)
        self.plan.lines[point] = self.document.line(*where)
        return point

    def points(self, written: list[Vec], *where: str | int) -> list[Vec]:
        return [self.point(point, *where, index) for index, point in enumerate(written)]

    def polygon(self, written: list[Vec]) -> list[Vec]:
        return [scale(corner, self.plan.scale) for corner in written]

    def refuse(self, message: str, *where: str | int) -> None:
        self.plan.problems.append(self.document.problem(where, message))

    def draw_tiles(self, text: str) -> None:
        if "\n" not in text.strip() and len(text.split()) > 1:
            self.refuse("has run together into one line. Write `tiles: |`, with the rows below it.", "tiles")
        self.tiles = Tiles(text, self.document.line("tiles") or 1, self.plan)
        self.tiles.draw(self.written.legend, self.written.marks(), self.written.slow_speed)

    def add_things(self) -> None:
        written, plan = self.written, self.plan
        plan.spawns += self.points(written.spawns, "spawns")
        for kind, places in written.items.items():
            for place in self.points(places or [], "items", kind):
                plan.add_item(kind, place)
        for ground in written.slow_ground:
            plan.slow_ground.append(SlowGround(self.polygon(ground.area), ground.speed or written.slow_speed))

    def add_crossings(self) -> None:
        written, plan = self.written, self.plan
        for index, door in enumerate(written.doors):
            switches = [Switch(at, SWITCH_HALF_SIZE) for at in self.points(door.switches, "doors", index, "switches")]
            start, end = (self.point(end, "doors", index) for end in (door.start, door.end))
            plan.doors.append(Door(len(plan.doors), start, end, switches))
        for index, drop in enumerate(written.drops):
            start, end = (self.point(end, "drops", index) for end in (drop.start, drop.end))
            side = cross(sub(drop.end, drop.start), sub(drop.low_side, drop.start))
            if side == 0.0:
                self.refuse("is in line with the ledge. Give a point on the low ground.", "drops", index, "low_side")
            plan.drops.append(Drop(start, end) if side > 0.0 else Drop(end, start))
        for index, pad in enumerate(written.teleporters):
            start, end = self.place(pad.entry, index, "from"), self.place(pad.exit, index, "to")
            plan.teleporters += [Teleporter(start, end), Teleporter(end, start)][: 2 if pad.both_ways else 1]

    def place(self, written: Place, index: int, key: str) -> Vec:
        if written.mark is None:
            return self.point(written.point, "teleporters", index, key)
        found = self.tiles.places(written.mark) if self.tiles else []
        if len(found) != 1:
            message = f"is {written.mark}, which must stand once among the tiles, not {len(found)} times."
            self.refuse(message, "teleporters", index, key)
        return found[0] if found else (0.0, 0.0)

    def add_waypoints(self) -> None:
        waypoints = self.plan.waypoints
        waypoints.points += self.points(self.written.waypoints, "waypoints")
        index_of = {point: index for index, point in enumerate(waypoints.points)}
        for index, link in enumerate(self.written.links):
            a, b = (index_of.get(end) for end in self.polygon(list(link)))
            if a is None or b is None:
                self.refuse("must join two of the waypoints.", "links", index)
            else:
                waypoints.links.append((a, b))

    def add_walls(self) -> None:
        written, plan = self.written, self.plan
        outlines = [self.polygon(written.outline)] if written.outline else []
        obstacles = [self.polygon(obstacle) for obstacle in written.obstacles]
        for line in [*(shape + shape[:1] for shape in outlines + obstacles), *map(self.polygon, written.walls)]:
            for start, end in pairwise(line):
                plan.add_wall(start, end)
        boxed = [(min(shape)[0], max(shape)[0], shape) for shape in obstacles]
        for place in [*plan.spawns, *(end for pad in plan.teleporters for end in (pad.entry, pad.exit))]:
            off_the_floor = self.tiles.is_solid(place) if self.tiles else not inside_polygon(place, outlines[0])
            if off_the_floor or any(
                inside_polygon(place, shape) for low, high, shape in boxed if low < place[0] < high
            ):
                plan.buried.add(place)
