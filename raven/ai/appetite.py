"""What an item is worth: need against the way there. A bot judges its own wants, and guesses an enemy's, with this."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from raven.ai.body import Weapon
from raven.ai.item_memory import ItemBelief, lack
from raven.ai.memory import Contact
from raven.ai.mind import Mind
from raven.navigation.atlas import ItemRoute

HALF_WORTH_TICKS: Final = 180.0  # an item this far off is worth half of one at hand
CONTESTED_TICKS: Final = 90.0
EARLY_TICKS: Final = 90.0  # how early a bot is willing to arrive for an item that it has timed


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Want:
    def __init__(self, item: ItemBelief, need: float, cost: float, worth: float) -> None:
        self.item = item
        self.need = need
        self.cost = cost
        self.worth = worth


def health_need(lacking: float) -> float:
    """Slight for a scratch, and above every other need near death."""
    return lacking * (0.7 + 1.5 * lacking)


def weapon_need(weapon: Weapon, lacking: float, firepower: float) -> float:
    """Greatest for a strong weapon when the bot has none."""
    return lacking * (0.5 + 0.5 * weapon.power) * (1.1 - 0.8 * firepower)


def own_need(mind: Mind, item: ItemBelief, firepower: float) -> float:
    weapon = item.weapon
    lacking = lack(mind.body, weapon)
    if weapon is None:
        return health_need(lacking)
    return weapon_need(weapon, lacking, firepower) * mind.likings[weapon.index]


def guessed_need(mind: Mind, enemy: Contact, item: ItemBelief) -> float:
    weapon = item.weapon
    if weapon is None:
        return health_need(1.0 - mind.health_share_of(enemy))
    return weapon_need(weapon, 0.7 if weapon is enemy.weapon else 1.0, enemy.weapon.power)


def nearness(mind: Mind, item: ItemBelief, cost: float) -> float:
    """1 for an item at hand, less with the time to get it; 0 if it will not be there on arrival."""
    walk = cost / mind.speed
    wait = 0.0 if item.present(mind.now) else max(0.0, float(item.returns_at - mind.now) - walk)
    if wait > (EARLY_TICKS if item.timed else 0.0) or item.shunned_until > mind.now:
        return 0.0
    # The longer the way, the more time others have to get there first.
    likely = 1.0 - (1.0 - item.trust) * min(1.0, (walk + wait) / CONTESTED_TICKS)
    return likely * _worth_after(walk + wait)


def _worth_after(ticks: float) -> float:
    return HALF_WORTH_TICKS / (HALF_WORTH_TICKS + ticks)


def best_item(mind: Mind, health: bool) -> Want | None:
    """The health pack, or else the weapon, that is worth most to the bot."""
    firepower = 0.0 if health else mind.body.firepower()
    greatest = health_need(lack(mind.body, None)) if health else _greatest_weapon_need(mind, firepower)
    if greatest <= 0.0:
        return None
    best: ItemRoute | None = None
    best_need = best_worth = 0.0
    for route in mind.atlas.items_near(mind.body.position):
        if route.item.is_health == health:
            if greatest * _worth_after(route.cost / mind.speed) <= best_worth:
                break  # the rest are farther still
            item = mind.items[route.item.index]
            near = nearness(mind, item, route.cost)
            need = own_need(mind, item, firepower) if near > 0.0 else 0.0
            if need * near > best_worth:
                best, best_need, best_worth = route, need, need * near
    return None if best is None else Want(mind.items[best.item.index], best_need, best.cost, best_worth)


def _greatest_weapon_need(mind: Mind, firepower: float) -> float:
    greatest = 0.0
    for gun in mind.body.guns:
        greatest = max(
            greatest, weapon_need(gun.weapon, 1.0 - gun.fullness(), firepower) * mind.likings[gun.weapon.index]
        )
    return greatest


def guess_destination(mind: Mind, enemy: Contact) -> Want | None:
    """The item that the bot would go for in the enemy's place."""
    best: Want | None = None
    for route in mind.atlas.items_near(enemy.position):
        item = mind.items[route.item.index]
        need = guessed_need(mind, enemy, item)
        worth = need * nearness(mind, item, route.cost)
        if worth > (0.0 if best is None else best.worth):
            best = Want(item, need, route.cost, worth)
    return best
