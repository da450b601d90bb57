"""Wanting to fight, to find a fight, or to get out of one."""

from typing import Final, final

from raven.ai.appetite import Want, guess_destination
from raven.ai.evaluator import Evaluator
from raven.ai.goal import Goal
from raven.ai.goals.combat import AttackTarget, HuntTarget, Investigate, Sidestep, in_a_fight_with
from raven.ai.goals.tactics import Ambush, Retreat
from raven.ai.memory import Contact
from raven.ai.mind import Mind
from raven.core.clock import ticks
from raven.core.geometry import distance

PURSUED_TICKS: Final = 120


def odds_against(mind: Mind, enemy: Contact, firepower: float) -> float:
    """The bot's share, 0 to 1, of the two sides' strength: health times firepower."""
    mine = mind.body.health_share() * (0.25 + firepower)
    theirs = mind.health_share_of(enemy) * (0.25 + enemy.weapon.power)
    return mine / (mine + theirs)


class WeighsEnemy(Evaluator):
    """Scores 0 with no target, and otherwise starts from the odds."""

    enemy: Contact | None = None
    firepower: float = 0.0
    odds: float = 0.0
    freshness: float = 0.0

    def desirability(self, mind: Mind) -> float:
        enemy = mind.target
        if enemy is None or not self.applies(mind, enemy):
            self.enemy = None
            return 0.0
        self.enemy = enemy
        self.firepower = mind.body.firepower()
        self.odds = odds_against(mind, enemy, self.firepower)
        self.freshness = mind.memory.freshness(enemy, mind.now)
        return self.weigh(mind, enemy)

    def applies(self, mind: Mind, enemy: Contact) -> bool:
        raise NotImplementedError

    def weigh(self, mind: Mind, enemy: Contact) -> float:
        raise NotImplementedError

    def keenness(self) -> float:
        return (0.1 + 0.9 * self.odds) * (0.4 + 0.6 * self.firepower)

    def lead(self) -> Contact:
        assert self.enemy is not None
        return self.enemy

    def inputs(self) -> dict[str, float]:
        return (
            {} if self.enemy is None else {"odds": self.odds, "firepower": self.firepower, "freshness": self.freshness}
        )


@final
class WantsToAttack(WeighsEnemy):
    def applies(self, mind: Mind, enemy: Contact) -> bool:
        return in_a_fight_with(mind, enemy)

    def weigh(self, mind: Mind, enemy: Contact) -> float:
        return self.keenness()

    def goal(self, mind: Mind) -> Goal:
        return AttackTarget()


@final
class WantsToHunt(WeighsEnemy):
    def applies(self, mind: Mind, enemy: Contact) -> bool:
        return not in_a_fight_with(mind, enemy) and not enemy.only_heard()

    def weigh(self, mind: Mind, enemy: Contact) -> float:
        return self.keenness() * (0.3 + 0.35 * self.freshness)

    def goal(self, mind: Mind) -> Goal:
        return HuntTarget(self.lead())


@final
class WantsToInvestigate(WeighsEnemy):
    def applies(self, mind: Mind, enemy: Contact) -> bool:
        return enemy.only_heard()

    def weigh(self, mind: Mind, enemy: Contact) -> float:
        return self.keenness() * (0.2 + 0.25 * self.freshness)

    def goal(self, mind: Mind) -> Goal:
        return Investigate(self.lead())


@final
class WantsToRetreat(WeighsEnemy):
    def applies(self, mind: Mind, enemy: Contact) -> bool:
        return mind.now - max(enemy.seen_at, enemy.hit_me_at) < PURSUED_TICKS

    def weigh(self, mind: Mind, enemy: Contact) -> float:
        bearable = 0.7 * (1.0 - mind.personality.courage)
        return 0.4 + 0.6 * (1.0 - self.odds / bearable) if self.odds < bearable else 0.0

    def possible(self, mind: Mind) -> bool:
        self.desirability(mind)
        return self.enemy is not None

    def goal(self, mind: Mind) -> Goal:
        return Retreat(self.lead())


@final
class WantsToAmbush(WeighsEnemy):
    guess: Want | None = None

    def applies(self, mind: Mind, enemy: Contact) -> bool:
        return not in_a_fight_with(mind, enemy)

    def weigh(self, mind: Mind, enemy: Contact) -> float:
        guess = self.guess = guess_destination(mind, enemy)
        if guess is None:
            return 0.0
        # A post is within range of the item, so the bot need not go all the way.
        my_way = distance(mind.body.position, guess.item.spot.position) - mind.ideal_range()
        in_time = 1.0 if my_way < guess.cost else 0.5
        return self.keenness() * in_time * (0.25 + 0.5 * min(1.0, guess.worth))

    def goal(self, mind: Mind) -> Goal:
        assert self.guess is not None
        return Ambush(self.lead(), self.guess.item)

    def inputs(self) -> dict[str, float]:
        inputs = super().inputs()
        if inputs and self.guess is not None:
            inputs[f"its need of {self.guess.item.spot.kind}"] = self.guess.need
        return inputs


@final
class WantsToSidestep(Evaluator):
    seconds_left: float = 0.0

    def desirability(self, mind: Mind) -> float:
        rocket = mind.incoming
        if rocket is None or mind.now < rocket.noticed_at + ticks(mind.personality.reaction_time):
            self.seconds_left = 0.0
        else:
            self.seconds_left = float(max(0, rocket.arrives_at - mind.now)) / 60.0
        return 1.2 if self.seconds_left > 0.0 else 0.0

    def goal(self, mind: Mind) -> Goal:
        assert mind.incoming is not None
        return Sidestep(mind.incoming)

    def inputs(self) -> dict[str, float]:
        return {"seconds to impact": self.seconds_left} if self.seconds_left > 0.0 else {}
