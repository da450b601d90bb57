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
        self.item: Final = item
        self.cost: Final = cost


@final
@mypyc_attr(acyclic=True)
class Claim:
    """One of a node's few places for an item of one kind. Until its visit is expanded, a nearer item may take it."""

    def __init__(self, item: ItemSpot, visit: Visit) -> None:
        self.item = item
        self.visit = visit


def nearest_items(graph: Graph, homes: list[tuple[Node, ItemRoute]]) -> list[list[ItemRoute]]:
    """By node index, cheapest first. `homes` gives each item's node, and the way from there to the item."""
    ways_back = [[edge for edge in node.edges if edge.crossing is None] for node in graph.nodes]
    for node in graph.nodes:
        for edge in node.edges:
            if edge.crossing is not None:
                ways_back[edge.target.index].append(Edge(node, edge.cost))

    routes: list[list[ItemRoute]] = [[] for _ in graph.nodes]
    for kind in sorted({home.item.kind for _, home in homes}):
        frontier = Frontier()
        claims: list[list[Claim]] = [[] for _ in graph.nodes]
        for node, home in homes:
            if home.item.kind == kind:
                _offer(claims[node.index], home.item, Edge(node, home.cost), home.cost, frontier)
        while frontier.heap:
            visit = frontier.pop()
            index = visit.edge.target.index
            for claim in claims[index]:
                if claim.visit is visit:
                    _insert(routes[index], ItemRoute(claim.item, visit.priority))
                    for edge in ways_back[index]:
                        _offer(claims[edge.target.index], claim.item, edge, visit.priority + edge.cost, frontier)
    return routes


def _offer(claims: list[Claim], item: ItemSpot, edge: Edge, cost: float, frontier: Frontier) -> None:
    rival: Claim | None = None  # the item's own claim, or else the worst
    for claim in claims:
        if claim.item is item:
            rival = claim
            break
        if len(claims) == PER_KIND and (rival is None or claim.visit.priority > rival.visit.priority):
            rival = claim
    if rival is None:
        claims.append(Claim(item, Visit(edge, None, cost)))
        frontier.push(claims[-1].visit)
    elif cost < rival.visit.priority:
        rival.item = item
        rival.visit.priority = cost
        frontier.push(rival.visit)


def _insert(routes: list[ItemRoute], route: ItemRoute) -> None:
    place = len(routes)
    while place > 0 and routes[place - 1].cost > route.cost:
        place -= 1
    routes.insert(place, route)
