"""Finding what is near a point without looking at everything."""

from typing import Final, Generic, TypeVar, final

from mypy_extensions import i64

from raven.core.geometry import Vec, between, clamp, distance

Thing = TypeVar("Thing")
Box = tuple[i64, i64, i64, i64]  # first column and row, last column and row


@final
class Grid(Generic[Thing]):
    """Square cells from `low` to `high`, each with a list. Whatever lies beyond counts as in the cell at the edge.

    List a thing in every cell that it matters to, and a query is one look-up that builds nothing.
    """

    def __init__(self, low: Vec, high: Vec, cell: float) -> None:
        self.origin: Final = low
        self.cell: Final = cell
        self.per_pixel: Final = 1.0 / cell
        self.columns: Final[i64] = int((high[0] - low[0]) / cell) + 1
        self.rows: Final[i64] = int((high[1] - low[1]) / cell) + 1
        self._last: Final = (float(self.columns - 1), float(self.rows - 1))
        self._unused: Final[list[Thing]] = []  # shared, or a huge map would need a million empty lists
        self.cells: Final = [self._unused] * (self.columns * self.rows)

    def at(self, point: Vec) -> list[Thing]:
        return self.cells[self.row(point[1]) * self.columns + self.column(point[0])]

    def under(self, box: Box) -> list[list[Thing]]:
        """The cells there that are not empty."""
        cells: list[list[Thing]] = []
        for row in range(box[1], box[3] + 1):
            for column in range(box[0], box[2] + 1):
                cell = self.cells[row * self.columns + column]
                if cell:
                    cells.append(cell)
        return cells

    def column(self, x: float) -> i64:
        return int(clamp((x - self.origin[0]) * self.per_pixel, 0.0, self._last[0]))

    def row(self, y: float) -> i64:
        return int(clamp((y - self.origin[1]) * self.per_pixel, 0.0, self._last[1]))

    def box(self, a: Vec, b: Vec, margin: float) -> Box:
        """The cells under the rectangle between two corners, widened by a margin."""
        left, right = self.column(min(a[0], b[0]) - margin), self.column(max(a[0], b[0]) + margin)
        return (left, self.row(min(a[1], b[1]) - margin), right, self.row(max(a[1], b[1]) + margin))

    def add(self, thing: Thing, box: Box) -> None:
        self.move(thing, nowhere(), box)

    def add_line(self, thing: Thing, start: Vec, end: Vec, margin: float) -> None:
        """Piece by piece, or a long diagonal would fill its whole bounding box."""
        pieces = int(distance(start, end) * self.per_pixel) + 1
        for piece in range(pieces):
            a, b = between(start, end, piece / pieces), between(start, end, (piece + 1) / pieces)
            self.add(thing, self.box(a, b, margin))

    def move(self, thing: Thing, old: Box, new: Box) -> None:
        for row in range(old[1], old[3] + 1):
            for column in range(old[0], old[2] + 1):
                if not _holds(new, column, row):
                    take_out(self.cells[row * self.columns + column], thing)
        for row in range(new[1], new[3] + 1):
            for column in range(new[0], new[2] + 1):
                if not _holds(old, column, row):
                    self._list_in(row * self.columns + column, thing)

    def _list_in(self, index: i64, thing: Thing) -> None:
        cell = self.cells[index]
        if cell is self._unused:
            self.cells[index] = [thing]
        elif not cell or cell[-1] is not thing:
            cell.append(thing)


def nowhere() -> Box:
    return (0, 0, -1, -1)


def take_out(things: list[Thing], thing: Thing) -> None:
    """Like `list.remove`, but quicker: the last thing fills the gap."""
    index: i64 = 0
    while things[index] is not thing:
        index += 1
    things[index] = things[-1]
    things.pop()


def _holds(box: Box, column: i64, row: i64) -> bool:
    return box[0] <= column <= box[2] and box[1] <= row <= box[3]
