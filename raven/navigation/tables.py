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
            for goal, visit in search.visits.items():
                self._costs[start.index * self.size + goal.index] = visit.cost_so_far
                while visit.came_from is not None and visit.came_from.node is not start:
                    visit = visit.came_from
                self._next_hops[start.index * self.size + goal.index] = visit.edge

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
