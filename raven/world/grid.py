"""Finding what is near a point without looking at everything."""

from typing import Generic, TypeVar, final

from mypy_extensions import i64

from raven.core.arena import Arena
from raven.core.geometry import Vec
from raven.core.walls import cell_at

Thing = TypeVar("Thing")
Box = tuple[i64, i64, i64, i64]  # first column and row, last column and row


@final
class Grid(Generic[Thing]):
    """Each thing is listed in every cell within `reach` of it, so a query is one look-up and builds nothing."""

    def __init__(self, arena: Arena, reach: float, cell: float) -> None:
        width, height = arena.high[0] - arena.low[0], arena.high[1] - arena.low[1]
        self.origin = arena.low
        self.reach = reach
        # On a huge map, bigger cells cost less than a million empty lists.
        self.per_pixel = 1.0 / max(cell, width / 256.0, height / 256.0)
        self.columns: i64 = int(width * self.per_pixel) + 1
        self.rows: i64 = int(height * self.per_pixel) + 1
        self.cells: list[list[Thing]] = [[] for _ in range(self.columns * self.rows)]

    def around(self, point: Vec) -> list[Thing]:
        """Everything within reach of the point, and some things beyond."""
        return self.cells[self._row(point[1]) * self.columns + self._column(point[0])]

    def add(self, thing: Thing, place: Vec) -> None:
        self._refile(thing, _nowhere(), self._box(place))

    def remove(self, thing: Thing, place: Vec) -> None:
        self._refile(thing, self._box(place), _nowhere())

    def move(self, thing: Thing, old_place: Vec, new_place: Vec) -> None:
        self._refile(thing, self._box(old_place), self._box(new_place))

    def _refile(self, thing: Thing, old: Box, new: Box) -> None:
        for row in range(old[1], old[3] + 1):
            for column in range(old[0], old[2] + 1):
                if not _holds(new, column, row):
                    _take_out(self.cells[row * self.columns + column], thing)
        for row in range(new[1], new[3] + 1):
            for column in range(new[0], new[2] + 1):
                if not _holds(old, column, row):
                    self.cells[row * self.columns + column].append(thing)

    def _box(self, place: Vec) -> Box:
        x, y, reach = place[0], place[1], self.reach
        return (self._column(x - reach), self._row(y - reach), self._column(x + reach), self._row(y + reach))

    def _column(self, x: float) -> i64:
        return cell_at((x - self.origin[0]) * self.per_pixel, self.columns)

    def _row(self, y: float) -> i64:
        return cell_at((y - self.origin[1]) * self.per_pixel, self.rows)


def _nowhere() -> Box:
    return (0, 0, -1, -1)


def _holds(box: Box, column: i64, row: i64) -> bool:
    return box[0] <= column <= box[2] and box[1] <= row <= box[3]


def _take_out(cell: list[Thing], thing: Thing) -> None:
    index: i64 = 0
    while cell[index] is not thing:
        index += 1
    cell[index] = cell[-1]
    cell.pop()
