"""What a bot believes about one item: whether it is there and, if not, when it will be back."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from raven.ai.body import Body, Weapon
from raven.core.arena import ItemSpot
from raven.core.clock import Tick, ticks
from raven.core.rules import Rules

LEARNING: Final = 0.35
LEAST_TRUST: Final = 0.15


def absence(spot: ItemSpot, rules: Rules) -> Tick:
    return ticks(rules.items.health_returns if spot.is_health else rules.items.weapon_returns)


def weapon_given_by(spot: ItemSpot, weapons: list[Weapon]) -> Weapon | None:
    for weapon in weapons:
        if weapon.name == spot.kind:
            return weapon
    return None


def lack(body: Body, weapon: Weapon | None) -> float:
    """0 to 1: the room that a body has for this weapon's rounds or, given None, for health."""
    return 1.0 - (body.health_share() if weapon is None else body.guns[weapon.index].fullness())


@final
@mypyc_attr(acyclic=True)
class ItemBelief:
    def __init__(self, spot: ItemSpot, weapon: Weapon | None, absence: Tick) -> None:
        self.spot = spot
        self.weapon = weapon  # None for health
        self.absence = absence
        self.returns_at: Tick = 0
        self.timed = False  # whether `returns_at` is known rather than guessed
        self.shunned_until: Tick = 0
        self.trust = 1.0  # how likely it is to be there when it should be; low where others get there first

    def present(self, now: Tick) -> bool:
        return self.returns_at <= now

    def see_taken(self, now: Tick, by_me: bool) -> None:
        self.trust += LEARNING * ((1.0 if by_me else LEAST_TRUST) - self.trust)
        self.returns_at = now + self.absence
        self.timed = True

    def see_missing(self, now: Tick) -> None:
        self.trust += LEARNING * (LEAST_TRUST - self.trust)
        # Taken at some unknown time, so on average it is half way to coming back.
        self.returns_at = now + max(1, self.absence // 2)
        self.timed = False

    def see_present(self) -> None:
        self.returns_at = 0
