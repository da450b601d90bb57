"""The solid walls, filed by square cell so that a query meets only those nearby."""

from typing import Final, final

from mypy_extensions import i64

from raven.core.geometry import FAR, Vec, cross, crossing, distance, near_segment, segments_near, sub
from raven.core.grid import Grid

CELL: Final = 32.0


@final
class Wall:
    """A segment with no thickness that blocks from both sides."""

    def __init__(self, start: Vec, end: Vec) -> None:
        self.start = start
        self.end = end


@final
class WallIndex:
    """Answers for points inside the box from `low` to `high`, and for bodies of radius up to `reach`."""

    def __init__(self, walls: list[Wall], low: Vec, high: Vec, reach: float) -> None:
        self.all = walls
        self.reach = reach
        low, high = (low[0] - CELL, low[1] - CELL), (high[0] + CELL, high[1] + CELL)
        self._touching: Final[Grid[Wall]] = Grid(low, high, CELL)
        self._near: Final[Grid[Wall]] = Grid(low, high, CELL)
        for wall in walls:
            self._touching.add_line(wall, wall.start, wall.end, 0.01)
            self._near.add_line(wall, wall.start, wall.end, reach)

    def near(self, point: Vec) -> list[Wall]:
        """Every wall within `reach` of the point, and perhaps a few more."""
        return self._near.at(point)

    def cast(self, start: Vec, end: Vec) -> float:
        """How far from `start` to `end` (0 to 1) the first wall is, or FAR."""
        return self._sweep(start, end, 0.0)

    def clear(self, start: Vec, end: Vec) -> bool:
        return self.cast(start, end) > 1.0

    def fits_along(self, start: Vec, end: Vec, radius: float) -> bool:
        """Whether a round body can go straight from `start` to `end`."""
        return self._sweep(start, end, radius) > 1.0

    def fits_at(self, point: Vec, radius: float) -> bool:
        for wall in self.near(point):
            if near_segment(point, wall.start, wall.end, radius):
                return False
        return True

    def _sweep(self, start: Vec, end: Vec, radius: float) -> float:
        """Visit the cells under a line in order (Amanatides and Woo), until a wall is met.

        Returns what `cast` does; but for a body, which is only asked whether it fits, any wall gives 0.
        """
        grid = self._near if radius > 0.0 else self._touching
        ray = (end[0] - start[0], end[1] - start[1])
        column, row = grid.column(start[0]), grid.row(start[1])
        columns_left, rows_left = grid.column(end[0]) - column, grid.row(end[1]) - row
        column_step: i64 = 1 if ray[0] > 0.0 else -1
        row_step: i64 = 1 if ray[1] > 0.0 else -1
        column_time, next_column = _border_times(start[0] - grid.origin[0] - float(column) * CELL, ray[0])
        row_time, next_row = _border_times(start[1] - grid.origin[1] - float(row) * CELL, ray[1])
        margin = radius * distance(start, end) if radius > 0.0 else 0.0
        cell = row * grid.columns + column
        first = FAR
        while True:
            for wall in grid.cells[cell]:
                if radius == 0.0:
                    first = min(first, crossing(start, end, wall.start, wall.end))
                elif _brushes(wall, start, end, radius, margin):
                    return 0.0
            if (columns_left | rows_left) == 0 or (first < FAR and first <= min(next_column, next_row)):
                return first
            if rows_left == 0 or (columns_left != 0 and next_column < next_row):
                cell += column_step
                columns_left -= column_step
                next_column += column_time
            else:
                cell += row_step * grid.columns
                rows_left -= row_step
                next_row += row_time


def _border_times(offset: float, speed: float) -> tuple[float, float]:
    """Along one axis: the time to cross a whole cell, and to leave this one from `offset` inside it."""
    if speed == 0.0:
        return (FAR, FAR)
    slowness = 1.0 / abs(speed)
    return (CELL * slowness, (CELL - offset if speed > 0.0 else offset) * slowness)


def _brushes(wall: Wall, start: Vec, end: Vec, radius: float, margin: float) -> bool:
    # Most walls lie well to one side of the line, which two cross products show.
    ray = sub(end, start)
    side_a, side_b = cross(ray, sub(wall.start, start)), cross(ray, sub(wall.end, start))
    if min(side_a, side_b) > margin or max(side_a, side_b) < -margin:
        return False
    return segments_near(start, end, wall.start, wall.end, radius)
