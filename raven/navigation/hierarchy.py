"""Hierarchical search, after Botea, Müller and Schaeffer's HPA*, for any kind of graph.

The graph is cut into clusters. A few of the edges between two clusters are kept as gates, and each gate gets a
shortcut to the others of its cluster. A search then looks at every node only in its first and last clusters.
"""

from math import sqrt
from typing import Final

from raven.core.geometry import Vec, within
from raven.navigation.graph import Edge, Graph, Node
from raven.navigation.search import DIJKSTRA, Search

GATES_PER_SIDE: Final = 5.0  # more give shorter paths, fewer give quicker searches


def add_hierarchy(graph: Graph, floor_area: float) -> None:
    # Clusters of about the square root of the nodes balance the search's two levels.
    count = float(max(len(graph.nodes), 1))
    side = sqrt(floor_area / count * max(16.0, sqrt(count)))
    for gates in _choose_gates(graph, _cut_into_clusters(graph, side), side / GATES_PER_SIDE):
        for gate in gates:
            _add_shortcuts(graph, gate, gates)


def _cut_into_clusters(graph: Graph, side: float) -> int:
    """A cluster is the nodes of one square block that can walk to each other inside it. Returns how many."""
    clusters = 0
    for seed in graph.nodes:
        if seed.cluster >= 0:
            continue
        block = _block(seed.position, side)
        seed.cluster = clusters
        waiting = [seed]
        while waiting:
            for edge in waiting.pop().edges:
                node = edge.target
                if node.cluster < 0 and edge.crossing is None and _block(node.position, side) == block:
                    node.cluster = clusters
                    waiting.append(node)
        clusters += 1
    return clusters


def _block(point: Vec, side: float) -> tuple[float, float]:
    return (point[0] // side, point[1] // side)


def _choose_gates(graph: Graph, clusters: int, spacing: float) -> list[list[Node]]:
    """Each cluster's gates. A gate's first shortcuts are its own edges out of the cluster."""
    gates: list[list[Node]] = [[] for _ in range(clusters)]
    taken: dict[int, list[Vec]] = {}
    for node in graph.nodes:
        leaving = [edge for edge in node.edges if edge.crossing is not None or edge.target.cluster > node.cluster]
        for edge in sorted(leaving, key=lambda edge: edge.cost):  # the straightest way across is the best gate
            other = edge.target
            if edge.crossing is not None:
                _open(node, edge, gates)
            else:
                places = taken.setdefault(node.cluster * clusters + other.cluster, [])
                if not _any_within(places, node.position, spacing):
                    places.append(node.position)
                    _open(node, edge, gates)
                    _open(other, Edge(node, edge.cost), gates)
    return gates


def _any_within(places: list[Vec], point: Vec, reach: float) -> bool:
    for place in places:
        if within(place, point, reach):
            return True
    return False


def _open(node: Node, edge: Edge, gates: list[list[Node]]) -> None:
    node.shortcuts += (edge,)
    for end in (node, edge.target):
        if end not in gates[end.cluster]:
            gates[end.cluster].append(end)


def _add_shortcuts(graph: Graph, gate: Node, gates: list[Node]) -> None:
    search = Search(graph, gate, None, DIJKSTRA)
    search.stays_in_cluster = True
    search.run()
    for other in gates:
        visit = search.visits.get(other.index)
        if other is not gate and visit is not None:
            shortcut = Edge(other, visit.cost_so_far)
            shortcut.through = search.path_to(visit)
            gate.shortcuts += (shortcut,)
