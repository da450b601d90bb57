"""Which gun to hold: the rules file's fuzzy desirability at the target's distance, times the bot's liking."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from raven.ai.body import Gun
from raven.core.geometry import distance

if TYPE_CHECKING:
    from raven.ai.mind import Mind

SOON_TICKS: Final = 20
EXPECTED_DISTANCE: Final = 150.0  # what to be ready for when no enemy is known


@final
class WeaponScore:
    def __init__(self, name: str, desirability: float, liking: float, fired: list[tuple[str, float]]) -> None:
        self.name = name
        self.desirability = desirability
        self.liking = liking
        self.fired = fired  # each fuzzy rule's text and strength


def fighting_distance(mind: Mind) -> float:
    return EXPECTED_DISTANCE if mind.target is None else distance(mind.body.position, mind.target.position)


def desirability(gun: Gun, gap: float) -> float:
    if not gun.loaded() or gap < gun.weapon.safe_distance:
        return 0.0
    return gun.weapon.rules.desirability.evaluate([gap, float(gun.rounds)])


def liking(mind: Mind, gun: Gun) -> float:
    """Less for a gun that is still reloading, if the bot is the sort to draw another meanwhile."""
    reloading = gun.ready_at > mind.now + SOON_TICKS
    return mind.likings[gun.weapon.index] * (1.0 - mind.personality.switching if reloading else 1.0)


def choose_weapon(mind: Mind) -> int:
    guns, gap = mind.body.guns, fighting_distance(mind)
    best, best_score = 0, 0.0
    for gun in guns:
        score = desirability(gun, gap) * liking(mind, gun)
        if score >= best_score and score > 0.0:  # on a tie, anything beats the first weapon
            best, best_score = gun.weapon.index, score
    return best


def weapon_scores(mind: Mind) -> list[WeaponScore]:
    """The choice as it would be made now, with its working."""
    gap = fighting_distance(mind)
    return [
        WeaponScore(
            gun.weapon.name,
            desirability(gun, gap),
            liking(mind, gun),
            gun.weapon.rules.desirability.explain([gap, float(gun.rounds)]) if gun.loaded() else [],
        )
        for gun in mind.body.guns
    ]
