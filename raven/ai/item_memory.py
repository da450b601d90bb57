"""What a bot believes about one item: whether it is there and, if not, when it will be back."""

from typing import final

from raven.ai.body import Body, Weapon
from raven.core.arena import ItemSpot
from raven.core.clock import Tick, ticks
from raven.core.rules import Rules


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
class ItemBelief:
    def __init__(self, spot: ItemSpot, weapon: Weapon | None, absence: Tick) -> None:
        self.spot = spot
        self.weapon = weapon  # None for health
        self.absence = absence
        self.returns_at: Tick = 0
        self.timed = False  # whether `returns_at` is known rather than guessed
        self.shunned_until: Tick = 0

    def present(self, now: Tick) -> bool:
        return self.returns_at <= now

    def see_taken(self, now: Tick) -> None:
        self.returns_at = now + self.absence
        self.timed = True

    def see_missing(self, now: Tick) -> None:
        # Taken at some unknown time, so on average it is half way to coming back.
        self.returns_at = now + max(1, self.absence // 2)
        self.timed = False

    def see_present(self) -> None:
        self.returns_at = 0
