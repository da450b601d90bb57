"""Whom to fight: the enemy at hand that scores highest or, with none, the best of those remembered.

The present target has a lead, against flicker.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from raven.ai.memory import Contact
from raven.core.clock import Tick
from raven.core.geometry import distance, dot, sub

if TYPE_CHECKING:
    from raven.ai.mind import Mind

LOYALTY: Final = 1.3
AT_HAND_TICKS: Final = 30  # how long the target, or an unseen attacker, counts as being in view
FADE_TICKS: Final = 120
GRUDGE_TICKS: Final = 240.0


@final
class Taste:
    """How much each thing about an enemy counts."""

    def __init__(self, nearness: float, threat: float, weapon: float, harm: float, grudge: float) -> None:
        self.nearness = nearness
        self.threat = threat
        self.weapon = weapon
        self.harm = harm
        self.grudge = grudge


TASTES: Final = {
    "balanced": Taste(nearness=1.0, threat=0.2, weapon=0.15, harm=0.5, grudge=0.25),
    "nearest": Taste(nearness=1.0, threat=0.0, weapon=0.0, harm=0.0, grudge=0.0),
    "weakest": Taste(nearness=0.2, threat=0.0, weapon=0.0, harm=1.0, grudge=0.0),
    "most_dangerous": Taste(nearness=0.2, threat=0.4, weapon=1.0, harm=0.0, grudge=0.1),
    "last_attacker": Taste(nearness=0.05, threat=0.0, weapon=0.0, harm=0.0, grudge=1.0),
}


@final
class Appraisal:
    """The parts of one enemy's score, already weighed by taste."""

    def __init__(self) -> None:
        self.nearness = self.threat = self.weapon = self.harm = self.grudge = 0.0

    def total(self, mind: Mind, enemy: Contact, taste: Taste) -> float:
        gap = distance(enemy.position, mind.body.position)
        aims_at_me = enemy.in_sight and dot(enemy.facing, sub(mind.body.position, enemy.position)) > 0.95 * gap
        self.nearness = taste.nearness * 100.0 / (100.0 + gap)
        self.threat = taste.threat if aims_at_me else 0.0
        self.weapon = taste.weapon * enemy.weapon.power
        self.harm = taste.harm * (1.0 - mind.health_share_of(enemy))
        self.grudge = taste.grudge * max(0.0, 1.0 - float(mind.now - enemy.hit_me_at) / GRUDGE_TICKS)
        certainty = 1.0 if enemy.in_sight else 0.4 + 0.4 * mind.memory.freshness(enemy, mind.now)
        return certainty * (self.nearness + self.threat + self.weapon + self.harm + self.grudge)

    def parts(self) -> dict[str, float]:
        return {
            "near": self.nearness,
            "aiming at me": self.threat,
            "well armed": self.weapon,
            "hurt": self.harm,
            "hit me": self.grudge,
        }


@final
class Targeting:
    def __init__(self) -> None:
        self.appraisal = Appraisal()
        self.unfinished: Contact | None = None
        self.faded_at: Tick = 0
        self.best_score = 0.0

    def choose(self, mind: Mind) -> Contact | None:
        best = self._best_at_hand(mind)
        # In the thick of a fight, the many others can wait.
        if best is None or mind.now - self.faded_at >= FADE_TICKS:
            mind.memory.fade(mind.now)
            self.faded_at = mind.now
        if best is None or best.forgotten:
            best = None
            for contact in mind.memory.contacts:
                best = self._better(mind, best, contact)
        self._keep_unfinished_fight_in_mind(mind.target, best, mind.now)
        return best

    def _best_at_hand(self, mind: Mind) -> Contact | None:
        current, attacker = mind.target, mind.memory.last_attacker
        best: Contact | None = None
        for contact in mind.memory.in_view:
            if contact.in_sight:
                best = self._better(mind, best, contact)
        if current is not None and not current.in_sight and mind.now - current.seen_at < AT_HAND_TICKS:
            best = self._better(mind, best, current)
        if attacker is not None and not attacker.in_sight and mind.now - attacker.hit_me_at < AT_HAND_TICKS:
            best = self._better(mind, best, attacker)
        return best

    def _better(self, mind: Mind, best: Contact | None, enemy: Contact) -> Contact | None:
        if enemy.friend or enemy.forgotten:
            return best
        score = self.appraisal.total(mind, enemy, mind.taste) * (LOYALTY if enemy is mind.target else 1.0)
        if best is not None and score <= self.best_score:
            return best
        self.best_score = score
        return enemy

    def _keep_unfinished_fight_in_mind(self, old: Contact | None, new: Contact | None, now: Tick) -> None:
        """An enemy left for another does not fade while that other fight goes on."""
        if old is not None and old is not new and not old.forgotten and not old.only_heard():
            self.unfinished = old
        if self.unfinished is not None and new is not None and new.in_sight:
            self.unfinished.in_mind_at = now


def reasons_for_target(mind: Mind) -> dict[str, float]:
    """What each thing about the target adds to its score; empty with no target."""
    if mind.target is None:
        return {}
    appraisal = Appraisal()
    appraisal.total(mind, mind.target, mind.taste)
    return appraisal.parts()
