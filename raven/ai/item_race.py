"""The race for items as a two-player game, so that the general game-tree search can play it out.

A move is the choice of the next item to run for. Whoever arrives first chooses next, so turns need not alternate.
"""

from __future__ import annotations

from typing import Final, final

from raven.ai.appetite import EARLY_TICKS, guessed_need, own_need
from raven.ai.item_memory import ItemBelief
from raven.ai.memory import Contact
from raven.ai.mind import Mind
from raven.core.game_tree import Position
from raven.core.geometry import Vec

MOST_PRIZES: Final = 6
HORIZON: Final = 1200  # ticks
HALF_WORTH_TICKS: Final = 300.0
AT_START: Final = -1


@final
class Prize:
    def __init__(self, item: ItemBelief, my_need: float, rival_need: float) -> None:
        self.item = item
        self.my_need = my_need
        self.rival_need = rival_need
        self.walks: list[int] = []  # ticks from here to each prize


@final
class Runner:
    """Bound for `prize`, which it reaches at tick `time` of the race."""

    def __init__(self, prize: int, time: int, walks: list[int], won: int) -> None:
        self.prize = prize
        self.time = time
        self.walks = walks
        self.won = won  # a bit for each prize that it has had


@final
class Race(Position):
    def __init__(self, prizes: list[Prize], returns: list[int], me: Runner, rival: Runner, lead: float) -> None:
        self.prizes = prizes
        self.returns = returns
        self.me = me
        self.rival = rival
        self.lead = lead  # what I have won so far, less what the rival has

    def maximiser_moves(self) -> bool:
        return self.me.time <= self.rival.time

    def moves(self) -> list[int]:
        runner = self.me if self.maximiser_moves() else self.rival
        if runner.time > HORIZON:
            return []
        return [prize for prize in range(len(self.prizes)) if prize != runner.prize]

    def after(self, move: int) -> Position:
        mine = self.maximiser_moves()
        runner = self.me if mine else self.rival
        returns, time, won, gain = self.returns, runner.time, runner.won, self._gain(runner, mine)
        if gain != 0.0:
            time, won = max(time, returns[runner.prize]), won | (1 << runner.prize)
            returns = returns.copy()
            returns[runner.prize] = time + self.prizes[runner.prize].item.absence
        onward = Runner(move, time + runner.walks[move], self.prizes[move].walks, won)
        return Race(self.prizes, returns, onward if mine else self.me, self.rival if mine else onward, self.lead + gain)

    def value(self) -> float:
        """Both are taken to finish the run that they are on; of two after one prize, the first gets it."""
        my_gain, rival_gain = self._gain(self.me, True), self._gain(self.rival, False)
        if self.me.prize == self.rival.prize:
            return self.lead + (my_gain if self.maximiser_moves() else rival_gain)
        return self.lead + my_gain + rival_gain

    def _gain(self, runner: Runner, mine: bool) -> float:
        if runner.prize == AT_START or self.returns[runner.prize] > runner.time + EARLY_TICKS:
            return 0.0
        prize = self.prizes[runner.prize]
        repeat = 0.3 if runner.won & (1 << runner.prize) else 1.0
        soon = HALF_WORTH_TICKS / (HALF_WORTH_TICKS + float(max(runner.time, self.returns[runner.prize])))
        return (prize.my_need if mine else -prize.rival_need) * repeat * soon


def race_as_believed(mind: Mind, rival: Contact) -> Race:
    firepower = mind.body.firepower()
    prizes: list[Prize] = []
    for route in mind.atlas.items_near(mind.body.position):
        item = mind.items[route.item.index]
        need = own_need(mind, item, firepower)
        if need > 0.0 and item.shunned_until <= mind.now and len(prizes) < MOST_PRIZES:
            prizes.append(Prize(item, need, guessed_need(mind, rival, item)))
    for prize in prizes:
        prize.walks = _walks(mind, prize.item.spot.position, prizes)
    return Race(
        prizes,
        [prize.item.returns_at - mind.now for prize in prizes],
        Runner(AT_START, 0, _walks(mind, mind.body.position, prizes), 0),
        Runner(AT_START, 0, _walks(mind, rival.position, prizes), 0),
        0.0,
    )


def _walks(mind: Mind, start: Vec, prizes: list[Prize]) -> list[int]:
    walks = [HORIZON] * len(prizes)
    for route in mind.atlas.items_near(start):
        for index, prize in enumerate(prizes):
            if prize.item.spot is route.item:
                walks[index] = 1 + mind.ticks_to_walk(route.cost)
    return walks
