"""Using the ground: getting out of sight, and lying in wait."""

from typing import Final, final

from raven.ai.appetite import best_item
from raven.ai.goal import CompositeGoal, Status
from raven.ai.goals.basic import Wait
from raven.ai.goals.items import GetItem
from raven.ai.goals.travel import MoveToPosition
from raven.ai.item_memory import ItemBelief
from raven.ai.memory import Contact
from raven.ai.mind import Mind
from raven.core.geometry import FAR, Vec, distance

PLACES_TRIED: Final = 8
COVER_REACH: Final = 180.0
AMBUSH_SECONDS: Final = 4.0


@final
class Retreat(CompositeGoal):
    """Break the enemy's line of sight, then head for health."""

    def __init__(self, enemy: Contact) -> None:
        self.enemy = enemy
        self.healing = False

    def activate(self, mind: Mind) -> None:
        self.healing = False
        self.plan(MoveToPosition(self._cover(mind)))

    def process(self, mind: Mind) -> Status:
        status = self.process_subgoals(mind)
        if status is Status.COMPLETED and not self.healing:
            self.healing = True
            health = best_item(mind, health=True)
            if health is not None:
                self.plan(GetItem(health.item))
                return Status.ACTIVE
        return status

    def _cover(self, mind: Mind) -> Vec:
        here, threat = mind.body.position, self.enemy.position
        health = best_item(mind, health=True)
        best, best_score = here, -FAR
        for _ in range(PLACES_TRIED):
            place = mind.atlas.place_near(here, COVER_REACH, mind.random)
            score = distance(threat, place) - distance(here, place)
            if not mind.arena.walls.clear(threat, place):
                score += COVER_REACH
            if health is not None:
                score -= 0.5 * distance(place, health.item.spot.position)
            if score > best_score:
                best, best_score = place, score
        return best


@final
class Ambush(CompositeGoal):
    """Wait within range of the item that an enemy is thought to want."""

    def __init__(self, enemy: Contact, bait: ItemBelief) -> None:
        self.enemy = enemy
        self.bait = bait

    def activate(self, mind: Mind) -> None:
        self.plan(MoveToPosition(self._post(mind)), Wait(AMBUSH_SECONDS, self.bait.spot.position))

    def process(self, mind: Mind) -> Status:
        if self.enemy.in_sight:
            return Status.COMPLETED
        # Waiting out the deadline means that the guess was wrong.
        return Status.ACTIVE if self.process_subgoals(mind) is Status.ACTIVE else Status.FAILED

    def _post(self, mind: Mind) -> Vec:
        bait, ideal = self.bait.spot.position, min(mind.ideal_range(), COVER_REACH)
        best, best_cost = bait, FAR
        for _ in range(PLACES_TRIED):
            place = mind.atlas.place_near(bait, 1.2 * ideal, mind.random)
            cost = abs(distance(place, bait) - ideal) + 0.5 * distance(place, mind.body.position)
            if cost < best_cost and mind.arena.walls.clear(place, bait):
                best, best_cost = place, cost
        return best

    def detail(self) -> str:
        return f"at the {self.bait.spot.kind}"
