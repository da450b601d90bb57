"""Wanting the item that wins the race against the main rival, as far ahead as the bot can see."""

from typing import Final, final

from raven.ai.appetite import Want, nearness
from raven.ai.evaluators.items import WantsItem
from raven.ai.item_memory import lack
from raven.ai.item_race import race_as_believed
from raven.ai.mind import Mind
from raven.core.clock import Tick
from raven.core.game_tree import NO_MOVE, deepen

RETHINK_TICKS: Final = 120
DENIAL: Final = 0.7  # what keeping an item from the rival is worth, against having it


@final
class WantsToWinRace(WantsItem):
    due: Tick = 0
    expected_at: Tick = 0
    depth: int = 0

    def desirability(self, mind: Mind) -> float:
        rival, want = mind.target, self.want
        if mind.personality.look_ahead == 0 or (rival is None and want is None):
            return 0.0
        if want is not None and (want.item.returns_at > self.expected_at or lack(mind.body, want.item.weapon) <= 0.0):
            want = None
        if mind.now < self.due:
            return self.settle_on(want)
        if rival is None:
            return self.settle_on(None)
        race, items = race_as_believed(mind, rival)
        choice = deepen(race, mind.personality.look_ahead)
        self.due, self.depth = mind.now + RETHINK_TICKS, choice.depth
        if choice.move == NO_MOVE:
            return self.settle_on(None)
        item, prize = items[choice.move], race.prizes[choice.move]
        need, cost = prize.my_need + DENIAL * prize.rival_need, race.me.bound_for.walks[choice.move] * mind.speed
        self.expected_at = item.returns_at
        return self.settle_on(Want(item, need, cost, need * nearness(mind, item, cost)))

    def inputs(self) -> dict[str, float]:
        return {} if self.want is None else super().inputs() | {"moves ahead": float(self.depth)}
