"""Where the living bots are, kept so that finding those nearby costs the same however many there are."""

from math import sqrt
from typing import Final, final

from raven.core.clock import per_tick
from raven.core.geometry import Vec, within
from raven.core.grid import Box, Grid, nowhere, take_out
from raven.core.rules import Rules
from raven.navigation.atlas import Atlas
from raven.world.bot import Bot

NEIGHBOUR_TICKS: Final = 5
BOTS_A_FAR_CELL: Final = 3.0


@final
class Crowd:
    """Each bot is listed in its zone, in one big cell of `far`, and in every cell of `close` that it could touch.

    The grids allow for a bot being out by `slack`, so that it is filed again only now and then.
    """

    def __init__(self, atlas: Atlas, rules: Rules, bots: int) -> None:
        radius, low, high = rules.body.radius, atlas.arena.low, atlas.arena.high
        closing = 2.0 * per_tick(rules.body.speed) * NEIGHBOUR_TICKS
        self.neighbourhood = 2.0 * radius + rules.steering.personal_space + closing
        self.close_reach = max(self.neighbourhood, radius + rules.items.reach)
        self.slack = 2.0 * radius
        self.close: Final[Grid[Bot]] = Grid(low, high, max(1.5 * self.close_reach, 32.0))
        area_a_bot = (high[0] - low[0]) * (high[1] - low[1]) / max(bots, 1)
        self.far: Final[Grid[Bot]] = Grid(low, high, max(sqrt(BOTS_A_FAR_CELL * area_a_bot), 32.0))
        self.zones: Final = atlas.zones
        self._nobody: Final[list[Bot]] = []  # shared by the empty zones, so a look through them costs less
        self.in_zone: Final[list[list[Bot]]] = [self._nobody] * len(atlas.zones.all)

    def enter(self, bot: Bot) -> None:
        self._join_zone(bot)
        self._file(bot, bot.body.position)

    def leave(self, bot: Bot) -> None:
        self._leave_zone(bot)
        self._move(bot, nowhere(), nowhere())

    def put(self, bot: Bot, position: Vec) -> None:
        bot.body.position = position
        if not bot.body.zone.holds(position):
            self._leave_zone(bot)
            bot.body.zone = self.zones.next_to(bot.body.zone, position)
            self._join_zone(bot)
        if not within(position, bot.filed_at, self.slack):
            self._file(bot, position)

    def around(self, point: Vec, reach: float) -> list[Bot]:
        """Everyone within reach, and perhaps some who are beyond it. Do not change the list."""
        if reach <= self.close_reach:
            return self.close.at(point)
        groups = self.along(point, point, reach)
        return [bot for group in groups for bot in group if within(point, bot.body.position, reach)]

    def along(self, start: Vec, end: Vec, reach: float) -> list[list[Bot]]:
        """Groups that hold everyone within reach of the line, and some who are beyond it."""
        return self.far.under(self.far.box(start, end, reach + self.slack))

    def _join_zone(self, bot: Bot) -> None:
        index = bot.body.zone.index
        if self.in_zone[index] is self._nobody:
            self.in_zone[index] = [bot]
        else:
            self.in_zone[index].append(bot)

    def _leave_zone(self, bot: Bot) -> None:
        index = bot.body.zone.index
        if len(self.in_zone[index]) == 1:
            self.in_zone[index] = self._nobody
        else:
            take_out(self.in_zone[index], bot)

    def _file(self, bot: Bot, place: Vec) -> None:
        bot.filed_at = place
        self._move(bot, self.close.box(place, place, self.close_reach + self.slack), self.far.box(place, place, 0.0))

    def _move(self, bot: Bot, close_cells: Box, far_cell: Box) -> None:
        self.close.move(bot, bot.close_cells, close_cells)
        self.far.move(bot, bot.far_cell, far_cell)
        bot.close_cells, bot.far_cell = close_cells, far_cell
