"""The one seam where every way of deciding plugs in: the goal stack, a state machine, a person, your own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from raven.ai.goal import CompositeGoal

if TYPE_CHECKING:
    from raven.ai.mind import Mind


@mypyc_attr(allow_interpreted_subclasses=True)
class Brain(CompositeGoal):
    """The outermost goal: activated as each life begins, processed every tick, terminated at death.

    It moves the bot through subgoals or `mind.steering`. The mind picks the target and the weapon, aims and
    fires for it, unless `activate` sets `mind.aims_itself`. `process` returns Status.ACTIVE.
    """

    def explain(self, mind: Mind) -> list[Consideration]:
        """What it weighed when it last decided."""
        return []


class Consideration:
    """One line of a brain's reasoning: `score` is `desirability` times `weight`, and any bonus for commitment."""

    def __init__(
        self, name: str, desirability: float, weight: float, score: float, inputs: dict[str, float], chosen: bool
    ) -> None:
        self.name = name
        self.desirability = desirability
        self.weight = weight
        self.score = score
        self.inputs = inputs
        self.chosen = chosen


@mypyc_attr(native_class=False)
class BrainError(Exception):
    """A bot's thinking raised an exception, which is this one's `__cause__`."""
