"""For every node, the nearest few items of each kind: Dijkstra, run backwards from all the items at once."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from raven.core.arena import ItemSpot
from raven.navigation.frontier import Frontier, Visit
from raven.navigation.graph import Edge, Graph, Node

PER_KIND: Final = 4


@final
@mypyc_attr(acyclic=True)
class ItemRoute:
    def __init__(self, item: ItemSpot, cost: float) -> None:
        self.item = item
        self.cost = cost


def nearest_items(graph: Graph, homes: list[tuple[Node, ItemRoute]]) -> list[list[ItemRoute]]:
    """By node index, cheapest first. `homes` gives each item's node, and the way from there to the item."""
    routes: list[list[ItemRoute]] = [[] for _ in graph.nodes]
    crossings_into: dict[Node, tuple[Edge, ...]] = {}
    for node in graph.nodes:
        for edge in node.edges:
            if edge.crossing is not None:
                crossings_into[edge.target] = (*crossings_into.get(edge.target, ()), Edge(node, edge.cost))

    frontier = Frontier()
    item_of: dict[Visit, ItemSpot] = {}
    for node, home in homes:
        visit = Visit(Edge(node, home.cost), None, home.cost)
        item_of[visit] = home.item
        frontier.push(visit)

    while frontier.heap:
        visit = frontier.pop()
        node, item = visit.edge.target, item_of.pop(visit)
        if not _has_room(routes[node.index], item):
            continue
        routes[node.index].append(ItemRoute(item, visit.cost_so_far))
        for edge in node.edges + crossings_into[node] if node in crossings_into else node.edges:
            if edge.crossing is None and _has_room(routes[edge.target.index], item):
                onward = Visit(edge, node, visit.cost_so_far + edge.cost)
                item_of[onward] = item
                frontier.push(onward)
    return routes


def _has_room(routes: list[ItemRoute], item: ItemSpot) -> bool:
    alike = 0
    for route in routes:
        if route.item is item:
            return False
        if route.item.kind == item.kind:
            alike += 1
    return alike < PER_KIND
