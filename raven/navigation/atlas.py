"""All that is worked out once for a map. Matches share it, and nothing that one asks changes another's answers."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from raven.core.chance import Random
from raven.core.geometry import Vec, distance, within
from raven.core.zone_index import ZoneIndex
from raven.navigation.floor import Floor, Patch
from raven.navigation.graph import Graph, Node
from raven.navigation.ground import SLACK
from raven.navigation.heuristics import OCTILE, best_heuristic, note_teleporters
from raven.navigation.hierarchy import add_hierarchy
from raven.navigation.nearest_items import ItemRoute, nearest_items
from raven.navigation.regions import Regions
from raven.navigation.search import ASTAR, METHODS, Search
from raven.navigation.tables import MOST_NODES, Table

__all__ = ["Approach", "Atlas", "ItemRoute"]

Routes = tuple[ItemRoute, ...]

STRAIGHT: Final[list[Vec]] = []


@final
@mypyc_attr(acyclic=True)
class Approach:
    """The way onto the graph: from `place`, where a body fits, through `bends` to `node`."""

    def __init__(self, place: Vec, bends: list[Vec], node: Node) -> None:
        self.place = place
        self.bends = bends
        self.node = node


@final
class Atlas:
    def __init__(self, graph: Graph, floor: Floor, smoothing: str = "quick") -> None:
        self.arena = graph.ground.arena
        self.ground = graph.ground
        self.zones = ZoneIndex(self.arena)
        self.graph = graph
        self.floor = floor
        self.smoothing = smoothing
        floor.tie_to(graph)
        note_teleporters(graph)
        self.regions = Regions(graph)
        self.table = Table(graph) if len(graph.nodes) <= MOST_NODES else None
        self.astar = METHODS["astar_octile"] if best_heuristic(graph) == OCTILE else ASTAR
        self._has_hierarchy = False
        self._routes_by_node: list[Routes] = []
        self._routes_by_cell: list[Routes | None] = []

    def prepare_for_play(self) -> None:
        """Do now what would otherwise hold up the first tick."""
        self.items_near(self.arena.spawns[0])
        if self.table is None:
            self.prepare_hierarchy()

    def prepare_hierarchy(self) -> None:
        if not self._has_hierarchy:
            add_hierarchy(self.graph, len(self.floor.patches) * self.floor.cell * self.floor.cell)
            self._has_hierarchy = True

    def search(self, start: Node, goal: Node, name: str) -> Search:
        """A search, not yet run. Any name but a method's or `astar` gets the hierarchical one."""
        search = Search(self.graph, start, goal, METHODS.get(name, self.astar))
        if name != "astar" and name not in METHODS:
            self.prepare_hierarchy()
            search.takes_shortcuts = True
        return search

    def approach(self, point: Vec) -> Approach | None:
        """None if no bot can come near the point."""
        own = self.floor.cells[self.floor.index_at(point)]
        if own is not None and own.node is not None and self.ground.can_walk(point, own.node.position):
            return Approach(point, STRAIGHT, own.node)

        fits = self.ground.fits_at(point)
        place = point if fits else self.ground.push_out(point, self.arena.radius + SLACK)
        patches = self.floor.around(place)
        if self.ground.fits_at(place):
            for depth in (0, 3):
                for patch in patches:
                    bends = self.ground.bends(place, patch.spot, depth)
                    if bends is not None:
                        return self._approach_by(place, bends, patch)
        if fits or not patches:
            return None
        # Just inside a wall, or in a crack too tight for a body.
        in_sight = [patch for patch in patches if self.arena.walls.clear(point, patch.spot)]
        nearest = (in_sight or patches)[0]
        return self._approach_by(nearest.spot, [], nearest)

    def _approach_by(self, place: Vec, bends: list[Vec], patch: Patch) -> Approach | None:
        node = patch.node
        if node is None:
            return None
        straight = self.ground.can_walk(place, node.position)
        return Approach(place, STRAIGHT if straight else bends + patch.way_to_node(), node)

    def is_on_floor(self, point: Vec) -> bool:
        """Rather than inside a wall, or where no bot can go."""
        way = self.approach(point)
        return way is not None and self.arena.walls.clear(point, way.place)

    def node_near(self, point: Vec) -> Node | None:
        """Quicker than `approach`, but within a body's width of a wall it may be the node of the other side."""
        patch = self.floor.cells[self.floor.index_at(point)]
        if patch is not None:
            return patch.node
        approach = self.approach(point)
        return None if approach is None else approach.node

    def items_near(self, point: Vec) -> Routes:
        """The nearest few reachable items of each kind, by rising cost from the nearest node."""
        if not self._routes_by_node:
            self._find_item_routes()
        routes = self._routes_by_cell[self.floor.index_at(point)]
        if routes is not None:
            return routes
        node = self.node_near(point)
        return () if node is None else self._routes_by_node[node.index]

    def _find_item_routes(self) -> None:
        # Copied, so that each node's routes lie side by side in memory.
        by_node = self._routes_by_node = [
            tuple([ItemRoute(route.item, route.cost) for route in routes])
            for routes in nearest_items(self.graph, self.item_homes())
        ]
        self._routes_by_cell = [
            None if patch is None or patch.node is None else by_node[patch.node.index] for patch in self.floor.cells
        ]

    def item_homes(self) -> list[tuple[Node, ItemRoute]]:
        homes: list[tuple[Node, ItemRoute]] = []
        for item in self.arena.items:
            way = self.approach(item.position)
            if way is not None and within(way.place, item.position, self.ground.clearance):
                homes.append((way.node, ItemRoute(item, distance(way.node.position, way.place))))
        return homes

    def place_near(self, point: Vec, reach: float, random: Random) -> Vec:
        """A random place that can be reached from `point`, up to about `reach` away in a straight line."""
        here = self.node_near(point)
        if here is None:
            return point
        low, high = self.arena.low, self.arena.high
        for attempt in range(64):
            x = random.uniform(max(point[0] - reach, low[0]), min(point[0] + reach, high[0]))
            y = random.uniform(max(point[1] - reach, low[1]), min(point[1] + reach, high[1]))
            patch = self.floor.cells[self.floor.index_at((x, y))]
            there = None if patch is None or not within(point, (x, y), reach) else patch.node
            if patch is not None and there is not None and self.regions.leads(here, there):
                return patch.spot
            if attempt >= 16:  # there is little floor about; most likely some lies close by
                reach *= 0.9
        return here.position
