"""A graph placed by hand, in a YAML map or in the original's editor."""

from dataclasses import dataclass, field

from raven.core.geometry import Vec
from raven.navigation.floor import Floor
from raven.navigation.graph import Graph, Node


@dataclass
class Waypoints:
    """`links` are pairs of indices into `points`. With none, all points that see each other are joined."""

    points: list[Vec] = field(default_factory=list)
    links: list[tuple[int, int]] = field(default_factory=list)

    def lay(self, graph: Graph, floor: Floor) -> None:
        """A point too near a wall is moved off it. A link that a body cannot walk is left out."""
        nodes: dict[int, Node] = {}
        for index, point in enumerate(self.points):
            place = point if graph.ground.fits_at(point) else graph.ground.make_room(point)
            if floor.patch_for(place) is not None:
                nodes[index] = graph.node_at(place)
        for a, b in self.links:
            if a in nodes and b in nodes:
                graph.join(nodes[a], nodes[b])
