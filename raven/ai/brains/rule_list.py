"""The rules brain: follow the first rule whose conditions hold and whose action is possible."""

from collections.abc import Callable
from typing import Final, final

from raven.ai.brain import Consideration
from raven.ai.brains.think import Option, Think
from raven.ai.evaluators.catalog import EVALUATORS
from raven.ai.evaluators.combat import odds_against
from raven.ai.mind import Mind
from raven.ai.personality import Condition, Rule
from raven.core.geometry import FAR, distance


@final
class Fact:
    def __init__(self, about: str, read: Callable[[Mind], float]) -> None:
        self.about = about
        self.read = read


def _truth(holds: bool) -> float:
    return 1.0 if holds else 0.0


def _enemies_visible(mind: Mind) -> float:
    return float(len([contact for contact in mind.memory.contacts if contact.in_sight and not contact.friend]))


def _rounds(mind: Mind) -> float:
    return float(sum(gun.rounds for gun in mind.body.guns))


FACTS: Final = {
    "health": Fact("Its health, in points.", lambda mind: mind.body.health),
    "armed": Fact("Whether it has rounds for any weapon.", lambda mind: _truth(_rounds(mind) > 0.0)),
    "rounds": Fact("Its rounds for all weapons together.", _rounds),
    "enemy_known": Fact("Whether it has a target, seen or not.", lambda mind: _truth(mind.target is not None)),
    "enemy_visible": Fact(
        "Whether its target is in sight.", lambda mind: _truth(mind.target is not None and mind.target.in_sight)
    ),
    "enemies_visible": Fact("How many enemies are in sight.", _enemies_visible),
    "enemy_distance": Fact(
        "Pixels to where the target was last sensed; endless with none.",
        lambda mind: FAR if mind.target is None else distance(mind.body.position, mind.target.position),
    ),
    "enemy_health": Fact(
        "The target's health as guessed from harm seen; full with none.",
        lambda mind: mind.body.full_health * (1.0 if mind.target is None else mind.health_share_of(mind.target)),
    ),
    "odds": Fact(
        "Its share, 0 to 1, of its own and the target's strength; 1 with none.",
        lambda mind: 1.0 if mind.target is None else odds_against(mind, mind.target, mind.body.firepower()),
    ),
    "under_fire": Fact(
        "Whether it was hit in the last two seconds.",
        lambda mind: _truth(any(mind.now - contact.hit_me_at < 120 for contact in mind.memory.contacts)),
    ),
}


def holds(condition: Condition, mind: Mind) -> bool:
    fact = FACTS[condition.fact].read(mind)
    if fact == condition.value:
        return condition.comparison in ("==", "<=", ">=")
    if fact < condition.value:
        return condition.comparison in ("!=", "<", "<=")
    return condition.comparison in ("!=", ">", ">=")


@final
class RuleList(Think):
    """Think, with the order of the rules in place of scores."""

    def __init__(self, rules: list[Rule]) -> None:
        kinds = {rule.action: EVALUATORS[rule.action] for rule in rules}
        by_action = {name: Option(name, kind.make(), 1.0, kind.detour) for name, kind in kinds.items()}
        super().__init__([by_action[rule.action] for rule in rules])
        self.rules = rules
        self.followed = -1

    def best_option(self, mind: Mind) -> Option | None:
        for index, rule in enumerate(self.rules):
            if all(holds(condition, mind) for condition in rule.conditions):
                option = self.options[index]
                if mind.now >= option.resting_until and option.evaluator.possible(mind):
                    self.followed = index
                    return option
        self.followed = -1
        return None

    def explain(self, mind: Mind) -> list[Consideration]:
        lines = []
        for index, rule in enumerate(self.rules):
            met = _truth(all(holds(condition, mind) for condition in rule.conditions))
            facts = {condition.fact: FACTS[condition.fact].read(mind) for condition in rule.conditions}
            lines.append(Consideration(rule.text, met, 1.0, met, facts, index == self.followed))
        return lines
