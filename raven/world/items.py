"""Health and weapons: who picks them up, when they return, and who gets to know."""

from typing import final

from raven.ai.body import Weapon
from raven.ai.item_memory import absence, lack, weapon_given_by
from raven.core.arena import Arena, ItemSpot
from raven.core.clock import Tick
from raven.core.geometry import distance
from raven.core.rules import Rules
from raven.world.bot import Bot
from raven.world.events import Event, Pickup
from raven.world.senses import Senses


@final
class Item:
    def __init__(self, spot: ItemSpot, weapon: Weapon | None, absence: Tick) -> None:
        self.spot = spot
        self.weapon = weapon
        self.absence = absence
        self.returns_at: Tick = 0

    def present(self, now: Tick) -> bool:
        return self.returns_at <= now


@final
class Items:
    def __init__(self, arena: Arena, senses: Senses, rules: Rules, weapons: list[Weapon], events: list[Event]) -> None:
        self.senses = senses
        self.events = events
        self.healing = rules.items.health
        self.reach = rules.items.reach + rules.body.radius
        self.all = [Item(spot, weapon_given_by(spot, weapons), absence(spot, rules)) for spot in arena.items]

    def hand_out(self, now: Tick) -> None:
        for item in self.all:
            if item.present(now):
                taker = self._nearest_in_need(item)
                if taker is not None:
                    self._give(item, taker, now)

    def show_to(self, bot: Bot, spots: list[ItemSpot], now: Tick) -> None:
        """Correct what it believes of the items that it sees."""
        for spot in spots:
            belief, present = bot.mind.items[spot.index], self.all[spot.index].present(now)
            if present and not belief.present(now):
                belief.see_present()
            elif belief.present(now) and not present:
                belief.see_missing(now)

    def _nearest_in_need(self, item: Item) -> Bot | None:
        place = item.spot.position
        nearest: Bot | None = None
        nearest_gap = self.reach
        for bot in self.senses.crowd.around(place, self.reach):
            gap = distance(place, bot.body.position)
            if (
                gap < nearest_gap
                and lack(bot.body, item.weapon) > 0.0
                and self.senses.space.clear(bot.body.position, place)
            ):
                nearest, nearest_gap = bot, gap
        return nearest

    def _give(self, item: Item, bot: Bot, now: Tick) -> None:
        body, spot = bot.body, item.spot
        if item.weapon is None:
            bot.suffer(-(spot.amount or self.healing), now)
        else:
            gun, rules = body.guns[item.weapon.index], item.weapon.rules
            gun.rounds = min(rules.max_rounds, gun.rounds + (int(spot.amount) or rules.rounds))
            bot.mind.rearms_at = 0
        item.returns_at = now + item.absence
        self.events.append(Pickup(now, bot.number, spot.index, spot.kind))
        bot.mind.items[spot.index].see_taken(now, by_me=True)
        for witness in self.senses.witnesses(spot.position):
            if witness is not bot:
                witness.mind.items[spot.index].see_taken(now, by_me=False)
