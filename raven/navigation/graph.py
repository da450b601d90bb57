"""The one kind of graph that every way of mapping a level produces, and every search reads."""

from typing import Final, final

from mypy_extensions import i64

from raven.core.arena import Door
from raven.core.geometry import FAR, Vec, within
from raven.navigation.ground import Ground
from raven.navigation.trip import Passage, Portal, Step

MOST_EDGES: Final = 400  # of one node, when joining those in sight: a heap of nodes must not cost its square
LEAST_COST: Final = 1e-6  # so that a table's next hops can never go round in a circle


@final
class Crossing:
    """What is special about an edge that is more than a walk."""

    def __init__(self, passage: Passage, door: Door | None = None, switch: Vec = (0.0, 0.0)) -> None:
        self.passage = passage
        self.door = door
        self.switch = switch


@final
class Edge:
    """One way only. A hierarchy's shortcut stands for the edges in `through`."""

    def __init__(self, target: "Node", cost: float, crossing: Crossing | None = None) -> None:
        self.target = target
        self.cost = max(cost, LEAST_COST)
        self.crossing = crossing
        self.through: list[Edge] | None = None

    def step(self) -> Step:
        step = self.target.step(self.cost)
        crossing = self.crossing
        if crossing is not None:
            step.portal = None
            step.passage, step.door, step.switch = crossing.passage, crossing.door, crossing.switch
        return step


@final
class Node:
    def __init__(self, index: i64, position: Vec) -> None:
        self.index = index
        self.position = position
        self.edges: tuple[Edge, ...] = ()  # one pointer nearer than a list, which a search feels
        self.portal: Portal | None = None  # on a navmesh
        self.to_teleporter = FAR  # in a straight line, to the nearest entry
        self.region = -1  # see regions.py
        self.cluster = -1  # see hierarchy.py
        self.shortcuts: tuple[Edge, ...] = ()

    def add(self, edge: Edge) -> None:
        self.edges += (edge,)

    def step(self, cost: float) -> Step:
        step = Step(self.position, cost, Passage.WALK)
        step.portal = self.portal
        return step

    def edge_to(self, other: "Node") -> Edge | None:
        for edge in self.edges:
            if edge.target is other:
                return edge
        return None

    def edge_in(self, cost: float) -> Edge:
        """A walk to this node. Neighbours that are equally far share one: on cells, a quarter of the memory."""
        for index in range(min(len(self.edges), 8)):
            back = self.edges[index].target.edge_to(self) if self.edges[index].cost == cost else None
            if back is not None and back.crossing is None:
                return back
        return Edge(self, cost)


@final
class Graph:
    """Every walking edge has its twin in the other direction, and a body fits along it."""

    def __init__(self, ground: Ground, kind: str) -> None:
        self.ground = ground
        self.kind = kind
        self.nodes: list[Node] = []
        self._at: dict[Vec, Node] = {}

    def node_at(self, position: Vec) -> Node:
        """The node that is there, or else a new one."""
        node = self._at.get(position)
        if node is None:
            node = self._at[position] = Node(len(self.nodes), position)
            self.nodes.append(node)
        return node

    def join(self, a: Node, b: Node) -> None:
        """Join two nodes both ways, if a body can walk straight between them."""
        if a is not b and self.ground.can_walk(a.position, b.position) and a.edge_to(b) is None:
            cost = self.walk_cost(a, b)
            a.add(b.edge_in(cost))
            b.add(a.edge_in(cost))

    def walk_cost(self, a: Node, b: Node) -> float:
        """The same both ways, to the last bit."""
        return (
            self.ground.cost(a.position, b.position) if a.index < b.index else self.ground.cost(b.position, a.position)
        )

    def join_in_sight(self, first: int, reach: float) -> None:
        """Join each node from index `first` on to the earlier nodes that it can walk to, up to `reach` away."""
        blocks: dict[tuple[int, int], list[Node]] = {}
        for node in self.nodes:
            column, row = int(node.position[0] // reach), int(node.position[1] // reach)
            if node.index >= first:
                for x in range(column - 1, column + 2):
                    for y in range(row - 1, row + 2):
                        for other in blocks.get((x, y), []):
                            has_room = max(len(node.edges), len(other.edges)) < MOST_EDGES
                            if has_room and within(node.position, other.position, reach):
                                self.join(node, other)
            blocks.setdefault((column, row), []).append(node)

    def lines(self) -> list[tuple[Vec, Vec, Passage]]:
        """The edges, for drawing. A walk and its twin make one line."""
        return [
            (node.position, edge.target.position, edge.step().passage)
            for node in self.nodes
            for edge in node.edges
            if edge.crossing is not None or node.index < edge.target.index
        ]
