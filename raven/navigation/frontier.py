"""The nodes that a search has seen but not yet expanded."""

from typing import final

from raven.navigation.graph import Edge, Node


@final
class Visit:
    """The best way yet found to a node: along `edge`, from the visit that it `came_from`."""

    def __init__(self, node: Node, cost: float, priority: float, came_from: "Visit | None", edge: Edge | None) -> None:
        self.node = node
        self.cost_so_far = cost
        self.priority = priority
        self.came_from = came_from
        self.edge = edge
        self.closed = False  # expanded, or overtaken by a better visit

    def path(self) -> list[Edge]:
        edges: list[Edge] = []
        visit = self
        while visit.came_from is not None and visit.edge is not None:
            through = visit.edge.through
            if through is None:
                edges.append(visit.edge)
            else:
                for edge in reversed(through):
                    edges.append(edge)
            visit = visit.came_from
        edges.reverse()
        return edges


@final
class Frontier:
    """A binary heap, lowest priority first. Compiled, it compares bare floats, where `heapq` would compare tuples."""

    def __init__(self) -> None:
        self.heap: list[Visit] = []

    def push(self, visit: Visit) -> None:
        heap = self.heap
        place = len(heap)
        heap.append(visit)
        while place > 0:
            above = (place - 1) >> 1
            parent = heap[above]
            if parent.priority <= visit.priority:
                break
            heap[place] = parent
            place = above
        heap[place] = visit

    def pop(self) -> Visit:
        heap = self.heap
        first = heap[0]
        last = heap.pop()
        size = len(heap)
        if size == 0:
            return first
        place, below = 0, 1
        while below < size:
            child = heap[below]
            if below + 1 < size and heap[below + 1].priority < child.priority:
                below += 1
                child = heap[below]
            if last.priority <= child.priority:
                break
            heap[place] = child
            place, below = below, 2 * below + 1
        heap[place] = last
        return first
