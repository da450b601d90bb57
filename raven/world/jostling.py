"""Bodies that come close feel each other, and those that overlap push each other apart."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from raven.ai.body import Body
from raven.core.clock import Tick
from raven.core.geometry import advance, scale, within
from raven.core.rules import Rules
from raven.core.space import Space
from raven.world.bot import Bot
from raven.world.crowd import NEIGHBOUR_TICKS, Crowd

STIFFNESS: Final = 0.5  # the share of an overlap that each of two bodies gives way by
SAME_SPOT: Final = 1e-6  # px


@final
class Jostling:
    """Keeps the pairs who could meet in the next few ticks, and looks only at those."""

    def __init__(self, space: Space, crowd: Crowd, rules: Rules) -> None:
        self.space: Final = space
        self.crowd: Final = crowd
        self.radius = rules.body.radius
        self.reach = 2.0 * self.radius + rules.steering.personal_space
        self._pairs: list[Body] = []  # two by two
        self._due: Tick = 0

    def feel(self, living: list[Bot], now: Tick) -> None:
        """Add to each body's `crowding` and `push`."""
        if now >= self._due:
            self._due, self._pairs = now + NEIGHBOUR_TICKS, []
            for bot in living:
                self.pair_up(bot, bot.number)
        pairs = self._pairs
        index: i64 = 0
        while index < len(pairs):
            one, other = pairs[index], pairs[index + 1]
            if within(one.position, other.position, self.reach) and self._can_touch(one, other):
                self._repel(one, other)
            index += 2

    def pair_up(self, bot: Bot, above: i64 = -1) -> None:
        """With those near it whose number is above this."""
        body = bot.body
        for other in self.crowd.close.at(body.position):
            near = within(body.position, other.body.position, self.crowd.neighbourhood)
            if near & (other.number > above) and other is not bot:  # `&` is one branch to mispredict, `and` two
                self._pairs.append(body)
                self._pairs.append(other.body)

    def _can_touch(self, one: Body, other: Body) -> bool:
        if one.health <= 0.0 or other.health <= 0.0:
            return False
        if within(one.position, other.position, 2.0 * self.radius + one.room + other.room):
            return True  # no wall could stand between them
        return self.space.cast_from(one.zone, one.position, other.position) > 1.0

    def _repel(self, one: Body, other: Body) -> None:
        x, y = one.position[0] - other.position[0], one.position[1] - other.position[1]
        gap = sqrt(x * x + y * y)
        away = scale((x, y), 1.0 / gap) if gap > SAME_SPOT else (1.0, 0.0)
        nearness, overlap = 1.0 / max(gap, self.radius), 2.0 * self.radius - gap
        one.crowding, other.crowding = advance(one.crowding, away, nearness), advance(other.crowding, away, -nearness)
        give = STIFFNESS * max(overlap, 0.0)
        one.push, other.push = advance(one.push, away, give), advance(other.push, away, -give)
