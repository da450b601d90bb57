"""The next hop and the cost from every node to every other, worked out once. They grow with the square of the graph."""

from typing import Final, final

from raven.core.geometry import FAR
from raven.navigation.graph import Edge, Graph, Node
from raven.navigation.search import DIJKSTRA, Search

MOST_NODES: Final = 500


@final
class Table:
    def __init__(self, graph: Graph) -> None:
        self.size = len(graph.nodes)
        self._next_hops: list[Edge | None] = [None] * (self.size * self.size)
        self._costs = [FAR] * (self.size * self.size)
        for start in graph.nodes:
            search = Search(graph, start, None, DIJKSTRA)
            search.run()
            for visit in search.visits.all():
                cell = start.index * self.size + visit.edge.target.index
                path = search.path_to(visit)
                self._costs[cell] = visit.cost_so_far
                self._next_hops[cell] = path[0] if path else None

    def cost(self, start: Node, goal: Node) -> float:
        return self._costs[start.index * self.size + goal.index]

    def path(self, start: Node, goal: Node) -> list[Edge]:
        edges: list[Edge] = []
        while True:
            edge = self._next_hops[start.index * self.size + goal.index]
            if edge is None:
                return edges
            edges.append(edge)
            start = edge.target
