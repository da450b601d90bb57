"""The floor that bots can reach, flooded with small patches. It ties any point to the graph, however sparse that is."""

from typing import Final, final

from mypy_extensions import i64

from raven.core.geometry import FAR, Vec, clamp, distance, distance_squared
from raven.navigation.graph import Graph, Node
from raven.navigation.ground import Ground

NEIGHBOURS: Final = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)]
MOST_ACROSS: Final = 1280.0
RIM: Final = 3  # empty cells round the arena, so that looking at a cell's neighbours needs no test of bounds


@final
class Patch:
    """A `spot` where a body fits, with `links` to the patches that it can walk straight to.

    Following `toward` leads to a patch from which `node` is a straight walk.
    """

    def __init__(self, spot: Vec) -> None:
        self.spot = spot
        self.links: list[Patch] = []
        self.flooded = False
        self.node: Node | None = None
        self.toward: Patch | None = None
        self.to_node = FAR

    def way_to_node(self) -> list[Vec]:
        points = [self.spot]
        patch = self.toward
        while patch is not None:
            points.append(patch.spot)
            patch = patch.toward
        return points


@final
class Floor:
    """Square cells about a body wide, so that one cell seldom spans both sides of a wall."""

    def __init__(self, ground: Ground) -> None:
        arena = ground.arena
        self.ground = ground
        side = max(arena.high[0] - arena.low[0], arena.high[1] - arena.low[1])
        body = max(2.0 * arena.radius, 8.0 if arena.scale == 1.0 else min(arena.scale, 16.0), side / MOST_ACROSS)
        # On a tile map, line the cells up with the tiles.
        self.cell = arena.scale / int(arena.scale / body) if arena.scale >= body else body
        self.origin = (arena.low[0] - RIM * self.cell, arena.low[1] - RIM * self.cell)
        self.columns: i64 = int((arena.high[0] - arena.low[0]) / self.cell) + 1 + 2 * RIM
        self.rows: i64 = int((arena.high[1] - arena.low[1]) / self.cell) + 1 + 2 * RIM
        self._last = (float(self.columns - 1 - RIM), float(self.rows - 1 - RIM))
        self.cells: list[Patch | None] = [None] * (self.columns * self.rows)
        self.patches: list[Patch] = []

    def index_at(self, point: Vec) -> i64:
        column: i64 = int(clamp((point[0] - self.origin[0]) / self.cell, RIM, self._last[0]))
        row: i64 = int(clamp((point[1] - self.origin[1]) / self.cell, RIM, self._last[1]))
        return row * self.columns + column

    def around(self, point: Vec) -> list[Patch]:
        """The patches within two cells, nearest first."""
        middle = self.index_at(point)
        found: list[Patch] = []
        for row in range(-2, 3):
            for column in range(-2, 3):
                patch = self.cells[middle + row * self.columns + column]
                if patch is not None:
                    gap, place = distance_squared(point, patch.spot), len(found)
                    while place > 0 and distance_squared(point, found[place - 1].spot) > gap:
                        place -= 1
                    found.insert(place, patch)
        return found

    def patch_for(self, point: Vec) -> Patch | None:
        """A patch that a body at `point` can walk straight to. None off the floor."""
        own = self.cells[self.index_at(point)]
        if own is not None and self.ground.can_walk(point, own.spot):
            return own
        if self.ground.fits_at(point):
            for patch in self.around(point):
                if self.ground.can_walk(point, patch.spot):
                    return patch
        return None

    def flood(self, seed: Vec) -> None:
        """Add all the floor that can be walked to from `seed`."""
        if self.patch_for(seed) is not None:
            return
        middle = self.index_at(seed)
        queue: list[int] = []
        for across, down in [(0, 0), *NEIGHBOURS]:
            index = middle + down * self.columns + across
            spot = self._spot_in(index)
            if self.cells[index] is None and self.ground.bends(seed, spot) is not None:
                self.cells[index] = self._add(spot)
                queue.append(index)
                break
        if not queue and self.cells[middle] is None and self.ground.fits_at(seed):  # a cupboard
            self.cells[middle] = self._add(seed)
            queue.append(middle)
        done = 0
        while done < len(queue):
            self._spread(queue[done], queue)
            done += 1

    def _spread(self, index: int, queue: list[int]) -> None:
        patch = self.cells[index]
        assert patch is not None
        patch.flooded = True
        for across, down in NEIGHBOURS:
            beside = index + down * self.columns + across
            other = self.cells[beside]
            if other is not None and other.flooded:
                continue
            spot = self._spot_in(beside) if other is None else other.spot
            if beside != self.index_at(self._centre(beside)) or not self.ground.fits_at(spot):
                continue
            # A gap barely wider than a body seldom lies on the straight line between two spots.
            bends = self.ground.bends(patch.spot, spot, 2 if across == 0 or down == 0 else 0)
            if bends is None:
                continue
            if other is None:
                other = self.cells[beside] = self._add(spot)
                queue.append(beside)
            last = patch
            for bend in bends:
                last = _link(last, self._add(bend))
            _link(last, other)

    def _centre(self, index: int) -> Vec:
        column, row = float(index % self.columns), float(index // self.columns)
        return (self.origin[0] + (column + 0.5) * self.cell, self.origin[1] + (row + 0.5) * self.cell)

    def _spot_in(self, index: int) -> Vec:
        return self.ground.make_room(self._centre(index))

    def _add(self, spot: Vec) -> Patch:
        patch = Patch(spot)
        self.patches.append(patch)
        return patch

    def tie_to(self, graph: Graph) -> None:
        """Give every patch the node that is the shortest walk away."""
        for patch in self.patches:
            patch.node, patch.toward, patch.to_node = None, None, FAR
        queue: list[Patch] = []
        for node in graph.nodes:
            home = self.patch_for(node.position)
            if home is not None and distance(home.spot, node.position) < home.to_node:
                home.node, home.to_node = node, distance(home.spot, node.position)
                queue.append(home)
        done = 0
        while done < len(queue):
            patch = queue[done]
            done += 1
            for other in patch.links:
                way = patch.to_node + distance(patch.spot, other.spot)
                if way < other.to_node - 1e-6:
                    other.node, other.toward, other.to_node = patch.node, patch, way
                    queue.append(other)


def _link(a: Patch, b: Patch) -> Patch:
    a.links.append(b)
    b.links.append(a)
    return b
