"""For every node, the nearest few items of each kind: Dijkstra, run backwards from all the items at once."""

from typing import Final, final

from raven.core.arena import ItemSpot
from raven.navigation.frontier import Frontier, Visit
from raven.navigation.graph import Edge, Graph, Node

PER_KIND: Final = 4


@final
class ItemRoute:
    def __init__(self, item: ItemSpot, cost: float) -> None:
        self.item = item
        self.cost = cost


def nearest_items(graph: Graph, homes: list[tuple[Node, ItemRoute]]) -> list[list[ItemRoute]]:
    """By node index, cheapest first. `homes` gives each item's node, and the way from there to the item."""
    routes: list[list[ItemRoute]] = [[] for _ in graph.nodes]
    crossings_into: dict[Node, list[Edge]] = {}
    for node in graph.nodes:
        for edge in node.edges:
            if edge.crossing is not None:
                crossings_into.setdefault(edge.target, []).append(Edge(node, edge.cost))

    # Every visit names, as where it came from, the first visit of its item.
    frontier = Frontier()
    items: dict[Visit | None, ItemSpot] = {}
    for node, home in homes:
        source = Visit(node, home.cost, home.cost, None, None)
        items[source] = home.item
        frontier.push(Visit(node, home.cost, home.cost, source, None))

    while frontier.heap:
        visit = frontier.pop()
        item = items[visit.came_from]
        if not _has_room(routes[visit.node.index], item):
            continue
        routes[visit.node.index].append(ItemRoute(item, visit.cost_so_far))
        backwards = visit.node.edges
        if visit.node in crossings_into:
            backwards = backwards + crossings_into[visit.node]
        for edge in backwards:
            if edge.crossing is None and _has_room(routes[edge.target.index], item):
                cost = visit.cost_so_far + edge.cost
                frontier.push(Visit(edge.target, cost, cost, visit.came_from, None))
    return routes


def _has_room(routes: list[ItemRoute], item: ItemSpot) -> bool:
    alike = 0
    for route in routes:
        if route.item is item:
            return False
        if route.item.kind == item.kind:
            alike += 1
    return alike < PER_KIND
