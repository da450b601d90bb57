"""One search from start to finish, with nothing to hide its work: for comparing graphs, searches and smoothings."""

from typing import final

from raven.core.geometry import FAR, Vec, distance
from raven.navigation.atlas import Approach, Atlas
from raven.navigation.graph import Edge, Node
from raven.navigation.planner import join_up
from raven.navigation.search import search_nearest
from raven.navigation.smoothing import smooth
from raven.navigation.tables import Table
from raven.navigation.trip import Passage, Step, total_cost


@final
class Route:
    """`length` is the pixels walked. `cost` adds the time lost to slow ground and doors. Both are FAR with no way."""

    def __init__(self, start: Vec, steps: list[Step] | None, expanded: int) -> None:
        self.steps = steps or []
        self.expanded = expanded
        self.cost = FAR if steps is None else total_cost(steps)
        self.length = FAR if steps is None else 0.0
        for step in self.steps:
            if step.passage is not Passage.TELEPORT:
                self.length += distance(start, step.to)
            start = step.to


def find_route(atlas: Atlas, start: Vec, goal: Vec, search_name: str, smoothing: str = "none") -> Route:
    way_on, way_off = atlas.approach(start), atlas.approach(goal)
    if way_on is None or way_off is None or not atlas.regions.leads(way_on.node, way_off.node):
        return Route(start, None, 0)
    table = atlas.table if search_name in ("auto", "table") else None
    if table is None and search_name in ("auto", "hierarchical"):
        atlas.prepare_hierarchy()

    # Corners are far apart, so the nearest is often not on the way. Try all that are in sight.
    last_legs: dict[Node, Edge] | None = None
    if atlas.graph.kind == "expanded" and not way_on.bends and not way_off.bends:
        way_on, way_off = _as_node(atlas, way_on, 0), _as_node(atlas, way_off, 1)
        last_legs = {leg.target: Edge(way_off.node, leg.cost) for leg in way_off.node.edges}
        if atlas.ground.can_walk(way_on.place, way_off.place):
            last_legs[way_on.node] = Edge(way_off.node, atlas.ground.cost(way_on.place, way_off.place))

    expanded = 0
    if table is None:
        search = atlas.search(way_on.node, way_off.node, search_name)
        search.last_legs = last_legs
        expanded = search.run()
        if search.found is None:
            return Route(start, None, expanded)
        edges = search.path_to(search.found)
    else:
        edges = table.path(way_on.node, way_off.node) if last_legs is None else _look_up(table, way_on.node, last_legs)
    steps = smooth(atlas.ground, way_on.place, join_up(atlas, way_on, edges, way_off), smoothing)
    return Route(way_on.place, steps, expanded)


def find_nearest_item(atlas: Atlas, start: Vec, kind: str, smoothing: str = "none") -> Route:
    """By Dijkstra's search, which needs no aim."""
    way_on = atlas.approach(start)
    if way_on is None:
        return Route(start, None, 0)
    search = search_nearest(atlas.graph, way_on.node, [node for node, to in atlas.item_homes() if to.item.kind == kind])
    search.run()
    if search.found is None or search.found.came_from is None:
        return Route(start, None, search.expanded)
    item = search.found.came_from
    steps = join_up(atlas, way_on, search.path_to(search.found)[:-1], Approach(item.position, [], item))
    return Route(way_on.place, smooth(atlas.ground, way_on.place, steps, smoothing), search.expanded)


def _as_node(atlas: Atlas, way: Approach, spare: int) -> Approach:
    """A node of its own, outside the graph, with edges to the nodes in sight."""
    node = Node(len(atlas.graph.nodes) + spare, way.place)
    node.cluster = way.node.cluster
    for other in atlas.graph.nodes:
        if atlas.ground.can_walk(way.place, other.position):
            node.add(Edge(other, atlas.ground.cost(way.place, other.position)))
    return Approach(way.place, [], node)


def _look_up(table: Table, start: Node, last_legs: dict[Node, Edge]) -> list[Edge]:
    best = [last_legs[start]] if start in last_legs else []
    least = best[0].cost if best else FAR
    for first in start.edges:
        for node, last in last_legs.items():
            cost = FAR if node is start else first.cost + table.cost(first.target, node) + last.cost
            if cost < least:
                best, least = [first, *table.path(first.target, node), last], cost
    return best
