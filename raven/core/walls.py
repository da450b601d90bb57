"""The solid walls, filed by square cell so that a query meets only those nearby."""

from typing import Final, final

from raven.core.geometry import FAR, Vec, between, cross, crossing, distance, near_segment, segments_near, sub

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
        self.origin = (low[0] - CELL, low[1] - CELL)
        self.columns = int((high[0] - low[0]) / CELL) + 3
        self.rows = int((high[1] - low[1]) / CELL) + 3
        self._touching: list[list[Wall]] = []
        self._near: list[list[Wall]] = []
        self._touching = self._file(0.01)
        self._near = self._file(reach)

    def near(self, point: Vec) -> list[Wall]:
        """Every wall within `reach` of the point, and perhaps a few more."""
        return self._near[self._row(point[1]) * self.columns + self._column(point[0])]

    def cast(self, start: Vec, end: Vec) -> float:
        """How far from `start` to `end` (0 to 1) the first wall is, or FAR."""
        return self._sweep(start, end, 0.0)

    def clear(self, start: Vec, end: Vec) -> bool:
        return self._sweep(start, end, 0.0) > 1.0

    def fits_along(self, start: Vec, end: Vec, radius: float) -> bool:
        """Whether a round body can go straight from `start` to `end`."""
        return self._sweep(start, end, radius) > 1.0

    def fits_at(self, point: Vec, radius: float) -> bool:
        for wall in self.near(point):
            if near_segment(point, wall.start, wall.end, radius):
                return False
        return True

    def _sweep(self, start: Vec, end: Vec, radius: float) -> float:
        """Visit the cells under a line in order (Amanatides and Woo), until a wall is met."""
        ray = sub(end, start)
        column, row = self._column(start[0]), self._row(start[1])
        last_column, last_row = self._column(end[0]), self._row(end[1])
        column_step = 1 if ray[0] > 0.0 else -1
        row_step = 1 if ray[1] > 0.0 else -1
        column_time, next_column = _border_times(start[0] - self.origin[0] - column * CELL, ray[0])
        row_time, next_row = _border_times(start[1] - self.origin[1] - row * CELL, ray[1])
        margin = radius * distance(start, end) if radius > 0.0 else 0.0
        first = FAR
        while True:
            cell = row * self.columns + column
            if radius > 0.0:
                for wall in self._near[cell]:
                    if _brushes(wall, start, end, radius, margin):
                        return 0.0
            else:
                for wall in self._touching[cell]:
                    first = min(first, crossing(start, end, wall.start, wall.end))
            if first <= min(next_column, next_row) or (column == last_column and row == last_row):
                return first
            if row == last_row or (column != last_column and next_column < next_row):
                column += column_step
                next_column += column_time
            else:
                row += row_step
                next_row += row_time

    def _column(self, x: float) -> int:
        return max(0, min(int((x - self.origin[0]) / CELL), self.columns - 1))

    def _row(self, y: float) -> int:
        return max(0, min(int((y - self.origin[1]) / CELL), self.rows - 1))

    def _file(self, margin: float) -> list[list[Wall]]:
        nothing: list[Wall] = []
        cells = [nothing] * (self.columns * self.rows)
        for wall in self.all:
            # Piece by piece, or a long diagonal would fill its whole bounding box.
            pieces = int(distance(wall.start, wall.end) / CELL) + 1
            for piece in range(pieces):
                a = between(wall.start, wall.end, piece / pieces)
                b = between(wall.start, wall.end, (piece + 1) / pieces)
                left, right = self._column(min(a[0], b[0]) - margin), self._column(max(a[0], b[0]) + margin)
                for row in range(self._row(min(a[1], b[1]) - margin), self._row(max(a[1], b[1]) + margin) + 1):
                    for cell in range(row * self.columns + left, row * self.columns + right + 1):
                        if cells[cell] is nothing:
                            cells[cell] = [wall]
                        elif cells[cell][-1] is not wall:
                            cells[cell].append(wall)
        return cells


def _border_times(offset: float, speed: float) -> tuple[float, float]:
    """Along one axis: the time to cross a whole cell, and to leave this one from `offset` inside it."""
    if speed == 0.0:
        return (FAR, FAR)
    return (CELL / abs(speed), ((CELL if speed > 0.0 else 0.0) - offset) / speed)


def _brushes(wall: Wall, start: Vec, end: Vec, radius: float, margin: float) -> bool:
    # Most walls lie well to one side of the line, which two cross products show.
    ray = sub(end, start)
    side_a, side_b = cross(ray, sub(wall.start, start)), cross(ray, sub(wall.end, start))
    if min(side_a, side_b) > margin or max(side_a, side_b) < -margin:
        return False
    return segments_near(start, end, wall.start, wall.end, radius)
