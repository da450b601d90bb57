"""Wanting health and weapons, or just a walk."""

from typing import Final, final

from raven.ai.appetite import Want, best_item, own_need
from raven.ai.evaluator import Evaluator
from raven.ai.goal import Goal
from raven.ai.goals.items import GetItem
from raven.ai.goals.travel import Explore
from raven.ai.mind import Mind
from raven.core.geometry import distance

DETOUR: Final = 70.0  # px


class WantsItem(Evaluator):
    want: Want | None = None

    def settle_on(self, want: Want | None) -> float:
        self.want = want
        return 0.0 if want is None else want.worth

    def goal(self, mind: Mind) -> Goal:
        assert self.want is not None
        return GetItem(self.want.item)

    def inputs(self) -> dict[str, float]:
        return (
            {} if self.want is None else {f"need of {self.want.item.spot.kind}": self.want.need, "path": self.want.cost}
        )


@final
class WantsHealth(WantsItem):
    def desirability(self, mind: Mind) -> float:
        return self.settle_on(best_item(mind, health=True))


@final
class WantsWeapon(WantsItem):
    def desirability(self, mind: Mind) -> float:
        return self.settle_on(best_item(mind, health=False))


@final
class WantsToScavenge(WantsItem):
    def desirability(self, mind: Mind) -> float:
        here = mind.body.position
        for route in mind.atlas.items_near(here):
            if route.cost > 2.0 * DETOUR:
                break
            item = mind.items[route.item.index]
            gap = distance(here, item.spot.position)
            if gap < DETOUR and item.present(mind.now) and item.shunned_until <= mind.now:
                need = own_need(mind, item, mind.body.firepower())
                if (
                    need > 0.03
                    and not _fetching(mind.brain, item.spot.index)
                    and mind.arena.can_walk(here, item.spot.position)
                ):
                    return self.settle_on(Want(item, need, gap, (0.4 + need) * (1.0 - 0.5 * gap / DETOUR)))
        return self.settle_on(None)


def _fetching(goal: Goal | None, item: int) -> bool:
    while goal is not None:
        if isinstance(goal, GetItem) and goal.item.spot.index == item:
            return True
        goal = goal.subgoal
    return False


@final
class WantsToExplore(Evaluator):
    def desirability(self, mind: Mind) -> float:
        return 0.05

    def goal(self, mind: Mind) -> Goal:
        return Explore(mind)
