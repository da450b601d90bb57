"""Fetching health and weapons."""

from typing import Final, final

from raven.ai.goal import CompositeGoal, Goal, Status
from raven.ai.goals.basic import Wait
from raven.ai.goals.travel import MoveToPosition
from raven.ai.item_memory import ItemBelief, lack
from raven.ai.mind import Mind

PATIENCE_TICKS: Final = 120  # the longest that a bot stands waiting for an item
GRACE_TICKS: Final = 20  # the world checks for pickups only now and then
SHUN_TICKS: Final = 600


@final
class GetItem(CompositeGoal):
    """Go to an item, and wait there if it is about to return. Ends once the bot knows it to be taken."""

    def __init__(self, item: ItemBelief) -> None:
        self.item = item
        self.expected_at = item.returns_at
        self.arrived = False

    def activate(self, mind: Mind) -> None:
        self.arrived = False
        self.plan(MoveToPosition(self.item.spot.position))

    def process(self, mind: Mind) -> Status:
        if self.item.returns_at > self.expected_at or lack(mind.body, self.item.weapon) <= 0.0:
            return Status.COMPLETED
        status = self.process_subgoals(mind)
        if status is Status.ACTIVE:
            return status
        if status is Status.COMPLETED and not self.arrived:
            self.arrived = True
            delay = min(max(0, self.item.returns_at - mind.now), PATIENCE_TICKS)
            self.plan(Wait(float(delay + GRACE_TICKS) / 60.0))
            return Status.ACTIVE
        self.item.shunned_until = mind.now + SHUN_TICKS
        return Status.FAILED

    def resumes_as(self, fresh: Goal) -> bool:
        return isinstance(fresh, GetItem) and fresh.item is self.item and fresh.expected_at == self.expected_at

    def detail(self) -> str:
        return self.item.spot.kind
