"""Putting a node where a bot can stand."""

from raven.core.geometry import Vec
from raven.navigation.floor import Floor
from raven.navigation.graph import Graph, Node


def lay_node(graph: Graph, floor: Floor, point: Vec) -> Node | None:
    """A point too near a wall is moved off it. One that no bot can reach gets no node."""
    place = point if graph.ground.fits_at(point) else graph.ground.make_room(point)
    return None if floor.patch_for(place) is None else graph.node_at(place)
