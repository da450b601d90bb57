"""Each bot's name and goal, set where they cover no other label and no bot."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from raven.core.geometry import Vec
from raven.viewer import theme
from raven.viewer.cast import Cast
from raven.viewer.paint.fonts import shortened, width_of
from raven.viewer.paint.layer import CENTRE, Layer, Rect
from raven.viewer.wording import doing

NAME_SIZE, GOAL_SIZE = 12, 11
NAME_HEIGHT, HEIGHT, WIDEST = 16, 28, 130
SIDES = [(0, -1), (0, 1), (1, 0), (-1, 0)]  # above, below, right, left
ROOM_FOR_ONE = 16_000  # square units of the viewport; more labels than that would hide the map
SMALLEST_WITH_GOAL = 8.0  # a bot that is drawn smaller has only its name
CELL = 128

Bounds = tuple[float, float, float, float]


class Labels:
    """A label stays on its side of the bot for as long as it can, so that labels do not dance."""

    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self.bounds: dict[int, Bounds] = {}  # as last drawn
        self._sides: dict[int, int] = {}

    def draw(self, layer: Layer, places: Mapping[int, Vec], goals: list[str], reach: float, viewport: Rect) -> None:
        """`places` are on the screen, and the first has first choice. `reach` is a bot's radius there."""
        taken: dict[int, list[Bounds]] = defaultdict(list)
        for x, y in places.values():
            _take(taken, (x - 0.7 * reach, y - 0.7 * reach, x + 0.7 * reach, y + 0.7 * reach))
        self.bounds = {}
        for number, place in places.items():
            if len(self.bounds) * ROOM_FOR_ONE > viewport.width * viewport.height:
                break
            name = shortened(self.cast.names[number], NAME_SIZE, WIDEST, True)
            goal = shortened(doing(goals[number]), GOAL_SIZE, WIDEST) if reach >= SMALLEST_WITH_GOAL else ""
            width = max(width_of(name, NAME_SIZE, True), width_of(goal, GOAL_SIZE)) + 8
            height = HEIGHT if goal else NAME_HEIGHT
            for side, bounds in self._choices(number, place, (width, height), reach):
                if viewport.holds(bounds[:2]) and viewport.holds(bounds[2:]) and _is_free(taken, bounds):
                    self._sides[number], self.bounds[number] = side, bounds
                    _take(taken, bounds)
                    x, top = (bounds[0] + bounds[2]) / 2, bounds[1]
                    color = self.cast.inks[number]
                    layer.box(Rect(bounds[0], top, width, height), theme.BACKGROUND, 0.5, corner=5)
                    layer.text((x, top + 8), name, NAME_SIZE, color, bold=True, align=CENTRE)
                    layer.text((x, top + 20.5), goal, GOAL_SIZE, theme.TEXT, 0.72, align=CENTRE)
                    break

    def _choices(self, number: int, place: Vec, size: Vec, reach: float) -> Iterator[tuple[int, Bounds]]:
        last, (width, height) = self._sides.get(number, 0), size
        for side in (last, *(side for side in range(len(SIDES)) if side != last)):
            x = place[0] + SIDES[side][0] * (reach + width / 2 + 1)
            y = place[1] + SIDES[side][1] * (reach + height / 2 + 1)
            yield side, (x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def _take(taken: dict[int, list[Bounds]], bounds: Bounds) -> None:
    for column in range(int(bounds[0] // CELL), int(bounds[2] // CELL) + 1):
        taken[column].append(bounds)


def _is_free(taken: dict[int, list[Bounds]], bounds: Bounds) -> bool:
    left, top, right, bottom = bounds
    for column in range(int(left // CELL), int(right // CELL) + 1):
        for other in taken[column]:
            if top < other[3] and other[1] < bottom and left < other[2] and other[0] < right:
                return False
    return True
