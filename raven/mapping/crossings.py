"""The special edges: doors, drops and teleporters. They are the same on every kind of graph."""

from collections.abc import Iterator
from dataclasses import dataclass

from raven.core.arena import Door, Drop
from raven.core.geometry import Vec, advance, between, crossing, distance, right_of, towards
from raven.navigation.floor import Floor
from raven.navigation.graph import Crossing, Edge, Graph, Node
from raven.navigation.ground import Ground
from raven.navigation.search import search_nearest
from raven.navigation.trip import Passage

TELEPORT_COST = 1.0
DROP_SPACING = 5.0  # radii between the places where a long ledge is jumped


@dataclass(frozen=True)
class DoorTiming:
    """In pixels that a bot at full speed covers: while a door slides one pixel, and while it stays open."""

    per_pixel: float
    stays_open: float


@dataclass(frozen=True)
class Leap:
    """A special edge, before there is a graph to put it in."""

    start: Vec
    end: Vec
    passage: Passage
    door: Door | None = None


def flood_floor(ground: Ground) -> tuple[Floor, list[Leap]]:
    """The floor that can be reached from the spawn points, and the leaps that start on it."""
    floor = Floor(ground)
    for spawn in ground.arena.spawns:
        floor.flood(ground.make_room(spawn))
    waiting = list(_leaps(ground))
    taken: list[Leap] = []
    while True:
        before, unreached = len(taken), []
        for leap in waiting:
            if floor.patch_for(leap.start) is None:
                unreached.append(leap)
            else:
                floor.flood(leap.end)
                taken.append(leap)
        if len(taken) == before:
            return floor, taken
        waiting = unreached[::-1]  # so that a chain of doors takes few rounds, whichever way it is listed


def _leaps(ground: Ground) -> Iterator[Leap]:
    arena = ground.arena
    for door in arena.doors:
        if door.switches:
            yield from _through_door(ground, door, door.start, door.end)
            yield from _through_door(ground, door, door.end, door.start)
    for drop in arena.drops:
        yield from _down_drop(ground, drop)
    for teleporter in arena.teleporters:
        if ground.fits_at(teleporter.entry) and ground.fits_at(teleporter.exit):
            yield Leap(teleporter.entry, teleporter.exit, Passage.TELEPORT)


def _through_door(ground: Ground, door: Door, a: Vec, b: Vec) -> Iterator[Leap]:
    # Where there is room, each direction keeps to its right, so that crowds pass each other.
    width = distance(a, b)
    lane = max(0.0, min(ground.clearance, width / 2 - ground.clearance)) / width
    for share in (0.5 - lane, 0.5, 0.25, 0.75):
        if ends := _across(ground, a, b, share):
            yield Leap(*ends, Passage.DOOR, door)
            return


def _down_drop(ground: Ground, drop: Drop) -> Iterator[Leap]:
    places = int(distance(drop.start, drop.end) / max(DROP_SPACING * ground.radius, 20.0)) + 1
    for place in range(places):
        if ends := _across(ground, drop.start, drop.end, (place + 0.5) / places):
            yield Leap(*ends, Passage.DROP)


def _across(ground: Ground, a: Vec, b: Vec, share: float) -> tuple[Vec, Vec] | None:
    """A short straight way from the left of a line to its right, if a body has room for one."""
    middle, forward = between(a, b, share), right_of(towards(a, b))
    start = ground.make_room(advance(middle, forward, -1.5 * ground.clearance))
    end = ground.make_room(advance(middle, forward, 1.5 * ground.clearance))
    has_room = ground.fits_at(start) and ground.fits_at(end)
    if not has_room or not ground.arena.walls.fits_along(start, end, ground.radius):
        return None
    lines = [wall for wall in ground.barriers.near(middle) if crossing(start, end, wall.start, wall.end) <= 1.0]
    return (start, end) if len(lines) == 1 else None


def switch_spots(floor: Floor, door: Door) -> list[Vec]:
    """Where a bot can stand on each switch: more than one place if a wall runs through it."""
    ground, spots = floor.ground, []
    for switch in door.switches:
        found: list[Vec] = []
        for spot in [ground.make_room(switch.position), *(patch.spot for patch in floor.around(switch.position))]:
            presses = switch.pressed_from(spot, 0.75 * ground.radius) and floor.patch_for(spot) is not None
            if presses and not any(ground.can_walk(spot, other) for other in found):
                found.append(spot)
        spots += found
    return spots


def add_leaps(graph: Graph, floor: Floor, leaps: list[Leap], timing: DoorTiming) -> None:
    # All are priced before any is added, so that the way to a switch is a plain walk.
    edges = [(graph.node_at(leap.start), _edge(graph, floor, leap, timing)) for leap in leaps]
    for node, edge in edges:
        if edge is not None:
            node.add(edge)


def _edge(graph: Graph, floor: Floor, leap: Leap, timing: DoorTiming) -> Edge | None:
    end = graph.node_at(leap.end)
    if leap.passage is Passage.TELEPORT:
        return Edge(end, TELEPORT_COST, Crossing(leap.passage))
    across = graph.ground.cost(leap.start, leap.end)
    if leap.door is None:
        return Edge(end, across, Crossing(leap.passage))

    sliding = distance(leap.door.start, leap.door.end) * timing.per_pixel
    switches: list[Node] = [graph.node_at(spot) for spot in switch_spots(floor, leap.door)]
    search = search_nearest(graph, graph.node_at(leap.start), switches)
    search.limit = sliding + timing.stays_open  # from any farther, the door is closing before the bot is back
    search.run()
    if search.found is None or search.found.came_from is None:
        return None
    switch, walk = search.found.came_from.position, search.found.cost_so_far
    # A bot makes for the switch from afar, so only the way back is extra. Meanwhile the door slides clear of its lane.
    share = crossing(leap.door.end, leap.door.start, leap.start, leap.end)
    clearing = share * sliding + graph.ground.radius * timing.per_pixel
    return Edge(end, max(walk, clearing) + across, Crossing(leap.passage, leap.door, switch))
