"""Which nodes can be reached from which, so that a hopeless trip fails without a search."""

from typing import final

from raven.navigation.graph import Graph, Node


@final
class Regions:
    """Within a region, every node leads to every other. Doors, drops and teleporters lead from one to the next."""

    def __init__(self, graph: Graph) -> None:
        count = 0
        for node in graph.nodes:
            if node.region < 0:
                _fill(node, count)
                count += 1
        self._exits: list[list[int]] = [[] for _ in range(count)]
        for node in graph.nodes:
            for edge in node.edges:
                if edge.target.region != node.region:
                    self._exits[node.region].append(edge.target.region)
        self._reached: dict[int, bytearray] = {}

    def leads(self, start: Node, goal: Node) -> bool:
        return start.region == goal.region or self._reached_from(start.region)[goal.region] == 1

    def _reached_from(self, region: int) -> bytearray:
        reached = self._reached.get(region)
        if reached is None:
            reached = bytearray(len(self._exits))
            waiting = [region]
            while waiting:
                for other in self._exits[waiting.pop()]:
                    if reached[other] == 0:
                        reached[other] = 1
                        waiting.append(other)
            self._reached[region] = reached
        return reached


def _fill(seed: Node, region: int) -> None:
    seed.region = region
    waiting = [seed]
    while waiting:
        for edge in waiting.pop().edges:
            if edge.target.region < 0 and edge.crossing is None:
                edge.target.region = region
                waiting.append(edge.target)
