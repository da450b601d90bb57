"""Where the living bots are, kept so that finding those nearby costs the same however many there are."""

from typing import Final, final

from raven.core.arena import Arena
from raven.core.clock import Tick, per_tick
from raven.core.geometry import Vec, within
from raven.core.rules import Rules
from raven.world.bot import Bot
from raven.world.grid import Grid

KEENEST_HEARING: Final = 2.0
NEIGHBOUR_TICKS: Final = 5


@final
class Crowd:
    """`close` lists the bots that a body or a bolt could touch; `far` those in sight, earshot or a blast.

    Each grid reaches further than it need, by a slack, so that a bot is filed again only now and then.
    """

    def __init__(self, arena: Arena, rules: Rules) -> None:
        radius = rules.body.radius
        closing = 2.0 * per_tick(rules.body.speed) * NEIGHBOUR_TICKS
        self.neighbourhood = 2.0 * radius + rules.steering.personal_space + closing
        close = max(self.neighbourhood, radius + rules.items.reach)
        far = rules.sight_range
        for weapon in rules.weapons:
            far = max(far, KEENEST_HEARING * weapon.sound_range + radius, weapon.blast_radius + radius)
        self.close_slack = 3.0 * radius
        self.far_slack = 0.05 * far
        self.close: Grid[Bot] = Grid(arena, close + self.close_slack, 1.5 * close)
        self.far: Grid[Bot] = Grid(arena, far + self.far_slack, 0.25 * far)

    def enter(self, bot: Bot) -> None:
        bot.filed_close = bot.filed_far = bot.body.position
        bot.neighbours_due = 0
        self.close.add(bot, bot.filed_close)
        self.far.add(bot, bot.filed_far)

    def leave(self, bot: Bot) -> None:
        self.close.remove(bot, bot.filed_close)
        self.far.remove(bot, bot.filed_far)

    def put(self, bot: Bot, position: Vec) -> None:
        bot.body.position = position
        if not within(position, bot.filed_close, self.close_slack):
            self.close.move(bot, bot.filed_close, position)
            bot.filed_close = position
        if not within(position, bot.filed_far, self.far_slack):
            self.far.move(bot, bot.filed_far, position)
            bot.filed_far = position

    def neighbours(self, bot: Bot, now: Tick) -> list[Bot]:
        """Those who could enter its personal space in the next few ticks. Some may have died since."""
        if now >= bot.neighbours_due:
            bot.neighbours_due = now + NEIGHBOUR_TICKS
            if bot.neighbours:
                bot.neighbours.clear()
            for other in self.close.around(bot.body.position):
                if within(bot.body.position, other.body.position, self.neighbourhood) and other is not bot:
                    bot.neighbours.append(other)
        return bot.neighbours
