"""Which part of the map is on the screen."""

from raven.core.arena import Arena
from raven.core.geometry import Vec, clamp
from raven.viewer.paint.layer import Layer, Placed, Rect

MARGIN = 22.0  # px of the map, left free around it
CLOSEST = 12.0


class Camera:
    """`nearness` is 1 where the whole map just fits, whatever the size of the window."""

    def __init__(self, arena: Arena) -> None:
        self.low, self.high = arena.low, arena.high
        self.viewport = Rect(0, 0, 1, 1)
        self.show_all()

    def show_all(self) -> None:
        self.nearness = 1.0
        self.centre = ((self.low[0] + self.high[0]) / 2, (self.low[1] + self.high[1]) / 2)

    @property
    def zoom(self) -> float:
        across = self.viewport.width / (self.high[0] - self.low[0] + 2 * MARGIN)
        return self.nearness * min(across, self.viewport.height / (self.high[1] - self.low[1] + 2 * MARGIN))

    def place(self, layer: Layer) -> Placed:
        (x, y), zoom = self.viewport.centre, self.zoom
        return Placed(layer, self.viewport, zoom, (x - self.centre[0] * zoom, y - self.centre[1] * zoom))

    def to_screen(self, point: Vec) -> Vec:
        (x, y), zoom = self.viewport.centre, self.zoom
        return (x + (point[0] - self.centre[0]) * zoom, y + (point[1] - self.centre[1]) * zoom)

    def to_map(self, point: Vec) -> Vec:
        (x, y), zoom = self.viewport.centre, self.zoom
        return (self.centre[0] + (point[0] - x) / zoom, self.centre[1] + (point[1] - y) / zoom)

    def look_at(self, point: Vec) -> None:
        self.centre = (clamp(point[0], self.low[0], self.high[0]), clamp(point[1], self.low[1], self.high[1]))

    def pan(self, by: Vec) -> None:
        self.look_at((self.centre[0] - by[0] / self.zoom, self.centre[1] - by[1] / self.zoom))

    def magnify(self, factor: float, about: Vec) -> None:
        """Keep what is at `about` on the screen where it is."""
        held = self.to_map(about)
        self.nearness = clamp(self.nearness * factor, 0.5, max(1.0, self.nearness * CLOSEST / self.zoom))
        moved = self.to_screen(held)
        self.pan((about[0] - moved[0], about[1] - moved[1]))
