"""A graph placed by hand, in a YAML map or in the original's editor."""

from dataclasses import dataclass, field

from raven.core.geometry import Vec
from raven.mapping.nodes import lay_node
from raven.navigation.floor import Floor
from raven.navigation.graph import Graph


@dataclass
class Waypoints:
    """`links` are pairs of indices into `points`. With none, all points that see each other are joined."""

    points: list[Vec] = field(default_factory=list)
    links: list[tuple[int, int]] = field(default_factory=list)

    def lay(self, graph: Graph, floor: Floor) -> None:
        """A link that a body cannot walk is left out."""
        nodes = [lay_node(graph, floor, point) for point in self.points]
        for a, b in self.links:
            if (start := nodes[a]) and (end := nodes[b]):
                graph.join(start, end)
