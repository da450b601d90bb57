"""Cells too coarse for a doorway, or waypoints that forget a room, would strand a bot. This adds what they miss."""

from typing import Final

from raven.core.geometry import FAR, distance
from raven.navigation.floor import Floor, Patch
from raven.navigation.graph import Graph, Node
from raven.navigation.search import ASTAR, Search
from raven.navigation.smoothing import smooth, walk_through
from raven.navigation.trip import total_cost

LONGEST_DETOUR: Final = 1.5


def mend(graph: Graph, floor: Floor, linked_by_hand: int = 0) -> None:
    """Wherever the floor of two nodes meets, see that the graph has a way between them that is not much longer.

    The first `linked_by_hand` nodes may go the long way round on purpose, so between those any way will do.
    """
    floor.tie_to(graph)
    meetings: dict[tuple[Node, Node], tuple[Patch, Patch]] = {}
    for patch in floor.patches:
        for other in patch.links:
            a, b = patch.node, other.node
            if a is not None and b is not None and a.index < b.index and a.edge_to(b) is None:
                known = meetings.get((a, b))
                if known is None or _way_through(patch, other) < _way_through(known[0], known[1]):
                    meetings[a, b] = (patch, other)
    for (a, b), (patch, other) in meetings.items():
        _bridge(graph, a, patch, other, b, FAR if b.index < linked_by_hand else LONGEST_DETOUR)


def _way_through(patch: Patch, other: Patch) -> float:
    return patch.to_node + distance(patch.spot, other.spot) + other.to_node


def _bridge(graph: Graph, a: Node, near: Patch, far: Patch, b: Node, detour: float) -> None:
    points = near.way_to_node()
    points.reverse()
    steps = walk_through(graph.ground, a.position, [*points, *far.way_to_node(), b.position])
    steps = smooth(graph.ground, a.position, steps, "quick")
    search = Search(graph, a, b, ASTAR)
    search.limit = total_cost(steps) * detour
    search.run()
    if search.found is None:
        for step in steps:
            node = graph.node_at(step.to)
            graph.join(a, node)
            a = node
