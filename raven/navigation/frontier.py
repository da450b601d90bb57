"""A search's working memory: the nodes that it has seen, and those of them that it has yet to expand."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from raven.navigation.graph import Edge, Node

OUT: Final = -1
PAGE_BITS: Final = 6
PAGE: Final = 64


@final
@mypyc_attr(acyclic=True)
class Visit:
    """The best way yet found to a node: along `edge`, from the node that it `came_from`."""

    def __init__(self, edge: Edge, came_from: Node | None, cost_so_far: float) -> None:
        self.edge = edge
        self.came_from = came_from
        self.cost_so_far = cost_so_far
        self.priority = cost_so_far
        self.place: i64 = OUT  # in the frontier's heap


@final
class Visits:
    """By node index. Kept in pages, so that a short search on a huge graph pays only for the part that it sees."""

    def __init__(self, nodes: int) -> None:
        self.pages: list[list[Visit | None] | None] = [None] * (nodes // PAGE + 1)

    def get(self, index: i64) -> Visit | None:
        page = self.pages[index >> PAGE_BITS]
        return None if page is None else page[index & (PAGE - 1)]

    def put(self, index: i64, visit: Visit) -> None:
        page = self.pages[index >> PAGE_BITS]
        if page is None:
            page = [None] * PAGE
            self.pages[index >> PAGE_BITS] = page
        page[index & (PAGE - 1)] = visit

    def all(self) -> list[Visit]:
        return [visit for page in self.pages if page is not None for visit in page if visit is not None]


@final
class Frontier:
    """A binary heap, lowest priority first. Unlike `heapq`, it can move an entry up, and compares bare floats."""

    def __init__(self) -> None:
        self.heap: list[Visit] = []

    def push(self, visit: Visit) -> None:
        """Add a visit, or move up one whose priority has fallen."""
        heap, place = self.heap, visit.place
        if place == OUT:
            place = len(heap)
            heap.append(visit)
        while place > 0:
            above = (place - 1) >> 1
            if heap[above].priority <= visit.priority:
                break
            self._put(heap[above], place)
            place = above
        self._put(visit, place)

    def pop(self) -> Visit:
        heap = self.heap
        first = heap[0]
        last = heap.pop()
        size: i64 = len(heap)
        if size > 0:
            place: i64 = 0
            below: i64 = 1
            while below < size:
                if below + 1 < size and heap[below + 1].priority < heap[below].priority:
                    below += 1
                if last.priority <= heap[below].priority:
                    break
                self._put(heap[below], place)
                place, below = below, 2 * below + 1
            self._put(last, place)
        first.place = OUT
        return first

    def _put(self, visit: Visit, place: i64) -> None:
        self.heap[place] = visit
        visit.place = place
