"""For every node, the nearest few items of each kind: Dijkstra, run backwards from every item.

An item's search stops at a node that has enough nearer ones. The searches take turns, each going half as far again,
so none runs far ahead of its rivals, and each turn keeps to one part of the map, which the processor's cache can hold.
"""

from typing import Final, final

from mypy_extensions import mypyc_attr

from raven.core.arena import ItemSpot
from raven.navigation.frontier import Frontier, Visit
from raven.navigation.graph import Edge, Graph, Node

PER_KIND: Final = 4
GROWTH: Final = 1.5


@final
@mypyc_attr(acyclic=True)
class ItemRoute:
    def __init__(self, item: ItemSpot, cost: float) -> None:
        self.item: Final = item
        self.cost: Final = cost


@final
@mypyc_attr(acyclic=True)
class Claim:
    """One of a node's few places for an item of one kind. A nearer item may take it."""

    def __init__(self, item: ItemSpot, visit: Visit) -> None:
        self.item = item
        self.visit = visit
        self.cost = visit.priority


@final
class Spread:
    """One item's search. `claims`, by node index, are shared with the others of its kind."""

    def __init__(self, item: ItemSpot, claims: list[list[Claim]]) -> None:
        self.item = item
        self.claims = claims
        self.frontier = Frontier()

    def run(self, ways_back: list[list[Edge]], limit: float) -> None:
        while self.frontier.heap and self.frontier.heap[0].priority <= limit:
            visit = self.frontier.pop()
            index = visit.edge.target.index
            for claim in self.claims[index]:
                if claim.visit is visit:
                    for edge in ways_back[index]:
                        self.offer(edge, visit.priority + edge.cost)

    def offer(self, edge: Edge, cost: float) -> None:
        claims = self.claims[edge.target.index]
        rival: Claim | None = None  # the item's own claim, or else the worst
        for claim in claims:
            if claim.item is self.item:
                rival = claim
                break
            if len(claims) == PER_KIND and (rival is None or claim.cost > rival.cost):
                rival = claim
        if rival is None:
            claims.append(Claim(self.item, Visit(edge, None, cost)))
            self.frontier.push(claims[-1].visit)
        elif cost < rival.cost:
            if rival.item is not self.item:
                rival.item, rival.visit = self.item, Visit(edge, None, cost)
            rival.cost = rival.visit.priority = cost
            self.frontier.push(rival.visit)


def nearest_items(graph: Graph, homes: list[tuple[Node, ItemRoute]]) -> list[list[ItemRoute]]:
    """By node index, cheapest first. `homes` gives each item's node, and the way from there to the item."""
    ways_back = [[edge for edge in node.edges if edge.crossing is None] for node in graph.nodes]
    for node in graph.nodes:
        for edge in node.edges:
            if edge.crossing is not None:
                ways_back[edge.target.index].append(Edge(node, edge.cost))

    routes: list[list[ItemRoute]] = [[] for _ in graph.nodes]
    for kind in sorted({home.item.kind for _, home in homes}):
        claims: list[list[Claim]] = [[] for _ in graph.nodes]
        spreads: list[Spread] = []
        for node, home in homes:
            if home.item.kind == kind:
                spreads.append(Spread(home.item, claims))
                spreads[-1].offer(Edge(node, home.cost), home.cost)
        limit = 0.1  # px
        while spreads:
            for spread in spreads:
                spread.run(ways_back, limit)
            spreads, limit = [spread for spread in spreads if spread.frontier.heap], limit * GROWTH
        for node in graph.nodes:
            for claim in claims[node.index]:
                _insert(routes[node.index], ItemRoute(claim.item, claim.cost))
    return routes


def _insert(routes: list[ItemRoute], route: ItemRoute) -> None:
    place = len(routes)
    while place > 0 and routes[place - 1].cost > route.cost:
        place -= 1
    routes.insert(place, route)
