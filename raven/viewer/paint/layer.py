"""A list of things to draw, with y downwards. Within a layer, triangles lie under shapes, and shapes under text."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import hypot
from typing import NamedTuple

from raven.core.geometry import Vec

Color = tuple[float, float, float]
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

# Every shape is a rounded box, which may be turned, hollow, blurred or cut to a part of a turn.
SHAPE_FLOATS = 14  # centre, half size, axis, corner, stroke, blur, sweep, colour, alpha
CORNER_FLOATS = 6  # place, colour, alpha


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Vec:
        return (self.x + self.width / 2, self.y + self.height / 2)

    def holds(self, point: Vec) -> bool:
        return 0 <= point[0] - self.x < self.width and 0 <= point[1] - self.y < self.height


class Text(NamedTuple):
    """`y` is the middle of the line."""

    x: float
    y: float
    words: str
    size: float
    color: Color
    alpha: float
    bold: bool
    align: float


@dataclass(eq=False)
class Layer:
    """Painters keep what they have made of a layer, so do not add to one that has been painted."""

    corners: list[float] = field(default_factory=list)
    shapes: list[float] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)
    buttons: list[tuple[Rect, str]] = field(default_factory=list)  # each with the action that a click takes

    def triangle(self, corners: Sequence[Vec], color: Color, alpha: float = 1.0) -> None:
        for corner in corners:
            self.corners += (*corner, *color, alpha)

    def disc(self, centre: Vec, radius: float, color: Color, alpha: float = 1.0) -> None:
        self.shapes += (*centre, radius, radius, 1.0, 0.0, radius, 0.0, 0.0, 1.0, *color, alpha)

    def glow(self, centre: Vec, radius: float, color: Color, alpha: float = 1.0) -> None:
        self.shapes += (*centre, radius, radius, 1.0, 0.0, radius, 0.0, radius, 1.0, *color, alpha)

    def ring(self, at: Vec, radius: float, width: float, color: Color, alpha: float = 1.0, sweep: float = 1.0) -> None:
        """`sweep` is the share of it that is drawn, clockwise from the top. The width goes inwards."""
        self.shapes += (*at, radius, radius, 1.0, 0.0, radius, width, 0.0, sweep, *color, alpha)

    def line(self, start: Vec, end: Vec, width: float, color: Color, alpha: float = 1.0, blur: float = 0.0) -> None:
        x, y, half = (end[0] - start[0]) / 2, (end[1] - start[1]) / 2, width / 2
        reach = hypot(x, y)
        axis = (x / reach, y / reach) if reach else (1.0, 0.0)
        self.shapes += (start[0] + x, start[1] + y, reach + half, half, *axis, half, 0.0, blur, 1.0, *color, alpha)

    def path(self, points: Sequence[Vec], width: float, color: Color, alpha: float = 1.0) -> None:
        for start, end in pairwise(points):
            self.line(start, end, width, color, alpha)

    def box(self, rect: Rect, color: Color, alpha: float = 1.0, corner: float = 0.0, stroke: float = 0.0) -> None:
        x, y = rect.width / 2, rect.height / 2
        self.shapes += (rect.x + x, rect.y + y, x, y, 1.0, 0.0, min(corner, x, y), stroke, 0.0, 1.0, *color, alpha)

    def text(
        self,
        at: Vec,
        words: str,
        size: float,
        color: Color,
        alpha: float = 1.0,
        *,
        bold: bool = False,
        align: float = LEFT,
    ) -> None:
        """Only for layers that are placed in the screen's own units."""
        if words:
            self.texts.append(Text(*at, words, size, color, alpha, bold, align))


class Placed(NamedTuple):
    """A layer on the screen, where its point p appears at p * zoom + offset. Nothing shows outside `clip`."""

    layer: Layer
    clip: Rect
    zoom: float = 1.0
    offset: Vec = (0.0, 0.0)


Picture = dict[str, Placed]  # from back to front
