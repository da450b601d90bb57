"""The race for items as a two-player game, so that the general game-tree search can play it out.

A move is the choice of the next item to run for. Whoever arrives first chooses next, so turns need not alternate.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from raven.ai.appetite import EARLY_TICKS, guessed_need, own_need
from raven.ai.item_memory import ItemBelief
from raven.ai.memory import Contact
from raven.ai.mind import Mind
from raven.core.game_tree import Position
from raven.core.geometry import Vec

MOST_PRIZES: Final = 6
HORIZON: Final = 1200.0  # ticks
HALF_WORTH_TICKS: Final = 300.0


@final
@mypyc_attr(acyclic=True)
class Place:
    """A prize or, with needs of 0, where a runner starts. Times are ticks from now."""

    def __init__(self, position: Vec, my_need: float, rival_need: float, returns: float, absence: float) -> None:
        self.position = position
        self.my_need = my_need
        self.rival_need = rival_need
        self.returns = returns
        self.absence = absence
        self.walks: list[float] = []  # to each prize
        self.onward: list[int] = []  # the prizes to go to from here


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Taken:
    """One link in the chain of prizes won so far, latest first."""

    def __init__(self, place: Place, mine: bool, time: float, earlier: Taken | None) -> None:
        self.place = place
        self.mine = mine
        self.time = time
        self.earlier = earlier


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Runner:
    def __init__(self, bound_for: Place, arrives: float) -> None:
        self.bound_for = bound_for
        self.arrives = arrives


@final
@mypyc_attr(free_list_len=1)
class Race(Position):
    def __init__(self, prizes: list[Place], taken: Taken | None, me: Runner, rival: Runner, lead: float) -> None:
        self.prizes = prizes
        self.taken = taken
        self.me = me
        self.rival = rival
        self.lead = lead  # what I have won so far, less what the rival has

    def maximiser_moves(self) -> bool:
        return self.me.arrives <= self.rival.arrives

    def moves(self) -> list[int]:
        runner = self.me if self.maximiser_moves() else self.rival
        return runner.bound_for.onward if runner.arrives <= HORIZON else []

    def after(self, move: int) -> Position:
        mine = self.maximiser_moves()
        runner = self.me if mine else self.rival
        gain, leaves = self._outcome(runner, mine)
        taken = self.taken if gain == 0.0 else Taken(runner.bound_for, mine, leaves, self.taken)
        onward = Runner(self.prizes[move], leaves + runner.bound_for.walks[move])
        return Race(self.prizes, taken, onward if mine else self.me, self.rival if mine else onward, self.lead + gain)

    def value(self) -> float:
        """Both are taken to finish the run that they are on; of two after one prize, the first gets it."""
        my_gain, rival_gain = self._outcome(self.me, True)[0], self._outcome(self.rival, False)[0]
        if self.me.bound_for is self.rival.bound_for:
            return self.lead + (my_gain if self.maximiser_moves() else rival_gain)
        return self.lead + my_gain + rival_gain

    def _outcome(self, runner: Runner, mine: bool) -> tuple[float, float]:
        """What the run adds to my lead, and when the runner is free to go on."""
        place, taken = runner.bound_for, self.taken
        returns, need = place.returns, place.my_need if mine else -place.rival_need
        while taken is not None:
            if taken.place is place:
                returns = max(returns, taken.time + place.absence)
                need *= 0.3 if taken.mine == mine else 1.0
            taken = taken.earlier
        if returns > runner.arrives + EARLY_TICKS:
            return (0.0, runner.arrives)
        time = max(runner.arrives, returns)
        return (need * HALF_WORTH_TICKS / (HALF_WORTH_TICKS + time), time)


def race_as_believed(mind: Mind, rival: Contact) -> tuple[Race, list[ItemBelief]]:
    """The race for the nearest items that the bot has a use for, and those items in the order of the moves."""
    firepower = mind.body.firepower()
    items: list[ItemBelief] = []
    prizes: list[Place] = []
    for route in mind.atlas.items_near(mind.body.position):
        item = mind.items[route.item.index]
        need = own_need(mind, item, firepower)
        if need > 0.0 and item.shunned_until <= mind.now and len(prizes) < MOST_PRIZES:
            returns, absence = float(item.returns_at - mind.now), float(item.absence)
            items.append(item)
            prizes.append(Place(item.spot.position, need, guessed_need(mind, rival, item), returns, absence))
    mine, theirs = Place(mind.body.position, 0.0, 0.0, 0.0, 0.0), Place(rival.position, 0.0, 0.0, 0.0, 0.0)
    for place in [mine, theirs, *prizes]:
        place.onward = [move for move in range(len(prizes)) if prizes[move] is not place]
        place.walks = [HORIZON] * len(prizes)
        for route in mind.atlas.items_near(place.position):
            for move, item in enumerate(items):
                if item.spot is route.item:
                    place.walks[move] = 1.0 + route.cost / mind.speed
    return Race(prizes, None, Runner(mine, 0.0), Runner(theirs, 0.0), 0.0), items
