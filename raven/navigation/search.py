"""One best-first search. The textbook's four differ only in what they put first."""

from typing import Final, final

from mypy_extensions import i64

from raven.core.geometry import FAR, Vec, distance
from raven.navigation.frontier import OUT, Frontier, Visit, Visits
from raven.navigation.graph import Edge, Graph, Node
from raven.navigation.heuristics import EUCLIDEAN, MANHATTAN, NONE, OCTILE, estimate

# Among equally good visits, take the one nearest the goal; on open floor that saves most of the work.
TIE_BREAK: Final = 1.0 + 1e-9


@final
class Method:
    """A visit's priority is `cost_weight` times the way so far, plus the heuristic's guess at the rest."""

    def __init__(self, heuristic: i64, cost_weight: float = 1.0, counts_hops: bool = False) -> None:
        self.heuristic = heuristic
        self.cost_weight = cost_weight
        self.counts_hops = counts_hops


DIJKSTRA: Final = Method(NONE)
ASTAR: Final = Method(EUCLIDEAN)
METHODS: Final = {
    "breadth_first": Method(NONE, counts_hops=True),
    "greedy": Method(EUCLIDEAN, cost_weight=0.0),
    "dijkstra": DIJKSTRA,
    "astar_euclidean": ASTAR,
    "astar_octile": Method(OCTILE),
    "astar_manhattan": Method(MANHATTAN),
}
SEARCHES: Final = ("auto", "astar", "table", "hierarchical", *METHODS)


@final
class Search:
    """From `start` to `goal`, a few nodes at a time. With no goal it visits all that it can reach."""

    def __init__(self, graph: Graph, start: Node, goal: Node | None, method: Method) -> None:
        self.start = start
        self.goal = goal
        self.method = method
        self.aim = start.position if goal is None else goal.position
        self.from_teleporter = FAR
        for teleporter in graph.ground.arena.teleporters:
            self.from_teleporter = min(self.from_teleporter, distance(teleporter.exit, self.aim))

        # Variations, to be set before it runs.
        self.last_legs: dict[Node, Edge] | None = None  # the edges into a goal that is not part of the graph
        self.limit = FAR  # give up beyond this priority
        self.takes_shortcuts = False  # between the start's cluster and the goal's
        self.stays_in_cluster = False

        self.frontier = Frontier()
        self.visits = Visits(len(graph.nodes) + 2)  # and a start and a goal that are not part of it
        self.expanded = 0
        self.done = False
        self.found: Visit | None = None
        self._follow(Edge(start, 0.0), None, 0.0)

    def run(self, budget: int = 1 << 40) -> int:
        """Expand up to `budget` nodes, and return how many it was."""
        spent = 0
        while spent < budget and not self.done:
            if not self.frontier.heap or self.frontier.heap[0].priority > self.limit:
                self.done = True
                break
            current = self.frontier.pop()
            spent += 1
            if current.edge.target is self.goal:
                self.found, self.done = current, True
            else:
                self._expand(current.edge.target, current.cost_so_far)
        self.expanded += spent
        return spent

    def _expand(self, node: Node, cost_so_far: float) -> None:
        edges, goal, counts_hops = node.edges, self.goal, self.method.counts_hops
        if self.takes_shortcuts and goal is not None and node.cluster not in (self.start.cluster, goal.cluster):
            edges = node.shortcuts
        for edge in edges:
            if not self.stays_in_cluster or edge.target.cluster == node.cluster:
                self._follow(edge, node, cost_so_far + (1.0 if counts_hops else edge.cost))
        if self.last_legs is not None and node in self.last_legs:
            edge = self.last_legs[node]
            self._follow(edge, node, cost_so_far + (1.0 if counts_hops else edge.cost))

    def _follow(self, edge: Edge, came_from: Node | None, cost: float) -> None:
        visit = self.visits.get(edge.target.index)
        if visit is None:
            visit = Visit(edge, came_from, cost)
            self.visits.put(edge.target.index, visit)
        elif visit.place != OUT and cost < visit.cost_so_far - 1e-9:
            visit.edge = edge
            visit.came_from = came_from
            visit.cost_so_far = cost
        else:
            return
        visit.priority = cost * self.method.cost_weight + self._guess(edge.target) * TIE_BREAK
        self.frontier.push(visit)

    def _guess(self, node: Node) -> float:
        # No way through a teleporter beats walking to the nearest entry, and on from the exit nearest the goal.
        on_foot = estimate(self.method.heuristic, node.position, self.aim)
        return min(on_foot, node.to_teleporter + self.from_teleporter)

    def path_to(self, visit: Visit | None) -> list[Edge]:
        edges: list[Edge] = []
        while visit is not None and visit.came_from is not None:
            through = visit.edge.through
            if through is None:
                edges.append(visit.edge)
            else:
                for edge in reversed(through):
                    edges.append(edge)
            visit = self.visits.get(visit.came_from.index)
        edges.reverse()
        return edges

    def places(self, closed: bool) -> list[Vec]:
        """Where it has expanded, or where its frontier is."""
        return [visit.edge.target.position for visit in self.visits.all() if (visit.place == OUT) == closed]


def search_nearest(graph: Graph, start: Node, wanted: list[Node]) -> Search:
    """Dijkstra to whichever is nearest, such as the items of one kind. That is the node that `found` came from."""
    anywhere = Node(len(graph.nodes), start.position)
    search = Search(graph, start, anywhere, DIJKSTRA)
    search.last_legs = {node: Edge(anywhere, 0.0) for node in wanted}
    return search
