"""The arena as a walker finds it: where a body fits, and what a straight walk costs."""

from typing import Final, final

from raven.core.arena import Arena, SlowGround
from raven.core.geometry import Vec, advance, between, distance, nearest_on_segment, right_of, towards, within
from raven.core.grid import Grid
from raven.core.walls import Wall, WallIndex

ROOMY: Final = 1.25  # radii that waypoints keep from walls, where there is room
SLACK: Final = 0.01  # a bot that slides along a wall is a rounding error short of its full radius from it
PAST_THE_BORDER: Final = 0.001
SLOW_CELLS: Final = 48.0  # from corner to corner; few, since each area may cover them all


@final
class Ground:
    """Doors and ledges count as walls here: only a special edge leads across them."""

    def __init__(self, arena: Arena) -> None:
        self.arena = arena
        self.radius = max(arena.radius - SLACK, 0.0)
        self.clearance = max(arena.radius * ROOMY, 1e-4)
        lines = [Wall(door.start, door.end) for door in arena.doors]
        lines += [Wall(drop.start, drop.end) for drop in arena.drops]
        self.barriers = WallIndex(arena.walls.all + lines, arena.low, arena.high, self.clearance)
        borders = [
            Wall(patch.corners[i - 1], patch.corners[i])
            for patch in arena.slow_ground
            for i in range(len(patch.corners))
        ]
        self.slow_borders = WallIndex(borders, arena.low, arena.high, 0.0) if borders else None
        self._slow: Grid[SlowGround] = Grid(arena.low, arena.high, 1.0 + distance(arena.low, arena.high) / SLOW_CELLS)
        for patch in arena.slow_ground:
            self._slow.add(patch, self._slow.box(patch.low, patch.high, 0.0))

    def fits_at(self, point: Vec) -> bool:
        return self.barriers.fits_at(point, self.radius)

    def can_walk(self, start: Vec, end: Vec) -> bool:
        return self.barriers.fits_along(start, end, self.radius)

    def speed_at(self, point: Vec) -> float:
        """As a share of top speed."""
        speed = 1.0
        for patch in self._slow.at(point):
            if patch.speed < speed and patch.covers(point):
                speed = patch.speed
        return speed

    def cost(self, start: Vec, end: Vec) -> float:
        """The time that a straight walk takes, as pixels at full speed."""
        left = distance(start, end)
        borders = self.slow_borders
        if borders is None:
            return left
        total = 0.0
        while left > 0.0:
            share = min(borders.cast(start, end) + PAST_THE_BORDER / left, 1.0)
            total += left * share / self.speed_at(between(start, end, share * 0.5))
            start = between(start, end, share)
            left *= 1.0 - share
        return total

    def make_room(self, point: Vec) -> Vec:
        """A place close by that is comfortably clear of the walls, or failing that barely. Ask `fits_at` after."""
        roomy = self.push_out(point, self.clearance)
        return roomy if self.fits_at(roomy) else self.push_out(point, self.arena.radius + SLACK)

    def push_out(self, point: Vec, clearance: float) -> Vec:
        for _ in range(12):  # in a corner, leaving one wall leads into the other
            nearest: Wall | None = None
            gap = clearance * 0.999
            for wall in self.barriers.near(point):
                foot = nearest_on_segment(point, wall.start, wall.end)
                if within(point, foot, gap):
                    nearest, gap = wall, distance(point, foot)
            if nearest is None:
                break
            foot = nearest_on_segment(point, nearest.start, nearest.end)
            away = towards(foot, point) if gap > 1e-9 else right_of(towards(nearest.start, nearest.end))
            point = advance(foot, away, clearance)
        return point

    def bends(self, start: Vec, end: Vec, depth: int = 2) -> list[Vec] | None:
        """The turns that a short walk needs to get round a corner in its way: none if it is straight."""
        if self.can_walk(start, end):
            return []
        if depth == 0:
            return None
        middle = self.make_room(between(start, end, 0.5))
        if not self.fits_at(middle):
            return None
        before = self.bends(start, middle, depth - 1)
        if before is None:
            return None
        after = self.bends(middle, end, depth - 1)
        return None if after is None else [*before, middle, *after]
