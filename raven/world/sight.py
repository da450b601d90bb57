"""Who and what can be seen from where: in range, in the field of view, and behind no wall or door."""

from typing import Final, final

from mypy_extensions import i64

from raven.core.arena import ItemSpot
from raven.core.geometry import Vec
from raven.core.rules import Rules
from raven.core.space import Space
from raven.core.view import View, Wedge, in_wedge
from raven.core.zones import Zone
from raven.world.bot import Bot
from raven.world.shortlist import Shortlist

NOBODY: Final = -1
ALL_ROUND: Final = -2.0  # as a `view_cosine_squared`


@final
class Sight(View):
    """`bots` and `items` hold what the last look found."""

    def __init__(self, space: Space, in_zone: list[list[Bot]], rules: Rules) -> None:
        super().__init__(rules.sight_range, all_round=2.0 * rules.body.radius)
        self.space: Final = space
        self.in_zone: Final = in_zone
        self.bots: list[Bot] = []
        self.items: list[ItemSpot] = []
        self._found: Final = Shortlist()
        self._viewer: i64 = NOBODY
        self._home = space.zones.all[0]
        self._heading = (0.0, 0.0)
        self._cosine_squared = ALL_ROUND
        self._door_about = False

    def sees(self, bot: Bot, point: Vec) -> bool:
        return self.faces(bot, point) and self.space.cast_from(bot.body.zone, bot.body.position, point) > 1.0

    def faces(self, bot: Bot, point: Vec) -> bool:
        return self._takes_in(bot.body.position, bot.body.facing, bot.view_cosine_squared, point)

    def look_from(self, bot: Bot) -> None:
        self._viewer = bot.number
        self.look(bot.body.zone, bot.body.position, bot.body.facing, bot.view_cosine_squared)

    def look_round(self, point: Vec) -> None:
        self._viewer = NOBODY
        self.look(self.space.zones.at(point), point, (0.0, 0.0), ALL_ROUND)

    def look(self, zone: Zone, eye: Vec, facing: Vec, cosine_squared: float) -> None:
        self.items = []
        self._home, self._heading, self._cosine_squared, self._door_about = zone, facing, cosine_squared, False
        self.spread(zone, eye, facing if cosine_squared >= -1e-9 else (0.0, 0.0))
        self.bots = self._found.take()

    def meet(self, zone: Zone, wedge: Wedge) -> None:
        if zone.doors:
            self._door_about = True
        for bot in self.in_zone[zone.index]:
            self._found.offer(bot, self._shows(wedge, bot.body.position) & (bot.number != self._viewer))
        for item in zone.items:
            if self._shows(wedge, item.position):
                self.items.append(item)

    def _shows(self, wedge: Wedge, point: Vec) -> bool:
        eye = self.eye
        in_view = in_wedge(wedge, eye, point) & self._takes_in(eye, self._heading, self._cosine_squared, point)
        if self._door_about and in_view:
            return self.space.cast_from(self._home, eye, point) > 1.0
        return in_view

    def _takes_in(self, eye: Vec, facing: Vec, cosine_squared: float, point: Vec) -> bool:
        """Whether the point is in range and in the field of view, or else touches the viewer."""
        x, y = point[0] - eye[0], point[1] - eye[1]
        squared, ahead = x * x + y * y, x * facing[0] + y * facing[1]
        in_field, touches = ahead * abs(ahead) >= cosine_squared * squared, squared <= self.all_round * self.all_round
        return (in_field & (squared <= self.reach * self.reach)) | touches
