"""From an arena to its atlas. To add a kind of graph, write a function that lays its nodes and list it in GRAPHS."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import sqrt

from raven.core.arena import Arena
from raven.core.geometry import FAR, PI
from raven.mapping.cells import lay_flood, lay_hexes, lay_squares
from raven.mapping.corners import lay_corners
from raven.mapping.crossings import DoorTiming, Leap, add_leaps, flood_floor, switch_spots
from raven.mapping.nodes import lay_node
from raven.mapping.waypoints import Waypoints
from raven.navigation.atlas import Atlas
from raven.navigation.floor import Floor
from raven.navigation.graph import Graph
from raven.navigation.ground import Ground
from raven.navigation.mending import mend


def _lay_navmesh(graph: Graph, floor: Floor) -> None:
    from raven.mapping.navmesh import lay_navmesh  # shapely is slow to import

    lay_navmesh(graph, floor)


# Waypoints are laid by the map's own list.
GRAPHS: dict[str, Callable[[Graph, Floor], None] | None] = {
    "expanded": lay_corners,
    "navmesh": _lay_navmesh,
    "flood": lay_flood,
    "squares": lay_squares,
    "hexes": lay_hexes,
    "waypoints": None,
}
DEFAULT_GRAPH = "expanded"
JOIN_ALL_UP_TO = 400  # nodes; beyond that, trying every pair costs too much


def prepare(arena: Arena, kind: str, waypoints: Waypoints, timing: DoorTiming, smoothing: str = "quick") -> Atlas:
    with collector_paused():
        ground = Ground(arena)
        floor, leaps = flood_floor(ground)
        graph = Graph(ground, kind)
        (GRAPHS[kind] or waypoints.lay)(graph, floor)

        laid = len(graph.nodes)
        _add_landmarks(graph, floor, leaps)
        if any(node.edges for node in graph.nodes):
            graph.join_in_sight(laid, _reach(graph, floor, neighbours=8))
        else:
            graph.join_in_sight(0, FAR if len(graph.nodes) <= JOIN_ALL_UP_TO else _reach(graph, floor, neighbours=60))

        mend(graph, floor, linked_by_hand=laid if kind == "waypoints" and waypoints.links else 0)
        add_leaps(graph, floor, leaps, timing)
        return Atlas(graph, floor, smoothing)


def _add_landmarks(graph: Graph, floor: Floor, leaps: list[Leap]) -> None:
    """Every graph has nodes at the places that bots go to."""
    arena = graph.ground.arena
    for point in [*arena.spawns, *(item.position for item in arena.items)]:
        lay_node(graph, floor, point)
    for leap in leaps:
        graph.node_at(leap.start)
        graph.node_at(leap.end)
    for door in arena.doors:
        for spot in switch_spots(floor, door):
            graph.node_at(spot)


def _reach(graph: Graph, floor: Floor, neighbours: int) -> float:
    """The distance within which a node has about so many others."""
    cells_each = len(floor.patches) / max(len(graph.nodes), 1)
    return floor.cell * min(max(sqrt(cells_each * neighbours / PI), 1.5), 40.0)


@contextmanager
def collector_paused() -> Iterator[None]:
    """A large map makes millions of objects and no garbage; looking for some would double the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
