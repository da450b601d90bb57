"""A goal of your own: `raven --plugin examples/camper.py --bots examples/camper.yaml`."""

from raven.plugin import CompositeGoal, Evaluator, Goal, Mind, MoveToPosition, Wait, register


class Camp(CompositeGoal):
    """Go to a spot and sit on it for a while."""

    def __init__(self, spot: tuple[float, float]) -> None:
        self.spot = spot

    def activate(self, mind: Mind) -> None:
        self.plan(MoveToPosition(self.spot), Wait(seconds=3))


@register("camp")
class WantsToCamp(Evaluator):
    """Sit on the nearest item, when healthy, so that nobody else can have it."""

    def desirability(self, mind: Mind) -> float:
        routes = mind.atlas.items_near(mind.body.position)
        if not routes:
            return 0.0
        self.spot = routes[0].item.position
        return 0.3 * mind.body.health_share()

    def goal(self, mind: Mind) -> Goal:
        return Camp(self.spot)
