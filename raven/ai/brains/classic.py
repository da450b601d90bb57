"""The original's evaluators and its way of attacking, on our senses, aim and movement. The one to beat."""

from typing import Final, final

from raven.ai.appetite import Want
from raven.ai.brains.think import Option, Think
from raven.ai.evaluator import Evaluator
from raven.ai.evaluators.items import WantsItem, WantsToExplore
from raven.ai.goal import CompositeGoal, Goal, Status
from raven.ai.goals.combat import HuntTarget, step_along
from raven.ai.goals.edges import TraverseEdge
from raven.ai.item_memory import lack
from raven.ai.memory import Contact
from raven.ai.mind import Mind
from raven.ai.personality import Personality
from raven.core.arena import HEALTH
from raven.core.geometry import advance, right_of, scale, towards

NEAREST: Final = 50.0
FARTHEST: Final = 500.0
SIDE_STEP: Final = 24.0


@final
class ClassicItem(WantsItem):
    """0.2 (1 - H) / D for health, and 0.15 H (1 - W) / D for a weapon."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def desirability(self, mind: Mind) -> float:
        for route in mind.atlas.items_near(mind.body.position):
            item = mind.items[route.item.index]
            if route.cost < FARTHEST and route.item.kind == self.kind and item.present(mind.now):
                lacking = lack(mind.body, item.weapon)
                need = 0.2 * lacking if item.weapon is None else 0.15 * mind.body.health_share() * lacking
                worth = min(1.0, need * FARTHEST / max(route.cost, NEAREST))
                return self.settle_on(Want(item, need, route.cost, worth))
        return self.settle_on(None)


@final
class ClassicAttack(Evaluator):
    """H T, where T is 0.1 plus 0.9 of the share of all the rounds that a bot can carry."""

    health: float = 0.0
    strength: float = 0.0

    def desirability(self, mind: Mind) -> float:
        rounds = capacity = 0
        for gun in mind.body.guns:
            if gun.weapon.needs_rounds:
                rounds += gun.rounds
                capacity += gun.weapon.rules.max_rounds
        self.health = mind.body.health_share()
        self.strength = 0.1 + 0.9 * float(rounds) / float(max(1, capacity))
        return 0.0 if mind.target is None else self.health * self.strength

    def goal(self, mind: Mind) -> Goal:
        return StrafeOrHunt()

    def inputs(self) -> dict[str, float]:
        return {"health": self.health, "weapon strength": self.strength}


@final
class StrafeOrHunt(CompositeGoal):
    """Strafe if there is room, else close in; hunt a target that is out of sight. Range plays no part."""

    def process(self, mind: Mind) -> Status:
        if mind.target is None:
            return Status.COMPLETED
        if self.subgoal is None:
            self.plan(self._next_move(mind, mind.target))
        self.process_subgoals(mind)
        return Status.ACTIVE

    def _next_move(self, mind: Mind, target: Contact) -> Goal:
        if not target.in_sight:
            return HuntTarget(target)
        ahead = towards(mind.body.position, target.position)
        side = scale(right_of(ahead), 1.0 if mind.random.chance(0.5) else -1.0)
        seconds = SIDE_STEP / mind.rules.body.speed
        step = step_along(mind, side, seconds) or step_along(mind, scale(side, -1.0), seconds)
        return step if step is not None else TraverseEdge(advance(mind.body.position, ahead, SIDE_STEP), SIDE_STEP)


def classic_brain(mind: Mind, personality: Personality) -> Think:
    """Each bias is drawn once, as in the original, and then scaled by the personality's weight."""

    def biased(name: str, evaluator: Evaluator, weight_name: str) -> Option:
        return Option(name, evaluator, mind.random.uniform(0.5, 1.5) * personality.weights.get(weight_name, 1.0))

    options = [
        biased("health", ClassicItem(HEALTH), "health"),
        biased("explore", WantsToExplore(), "explore"),
        biased("attack", ClassicAttack(), "attack"),
    ]
    options += [biased(gun.name, ClassicItem(gun.name), "weapon") for gun in mind.weapons if gun.needs_rounds]
    options.reverse()  # the original gives a tie to the later one
    return Think(options)
