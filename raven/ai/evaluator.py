"""An evaluator says how much one goal is wanted just now, and makes that goal if it wins."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, final

from mypy_extensions import mypyc_attr

from raven.ai.goal import Goal

if TYPE_CHECKING:
    from raven.ai.mind import Mind


@mypyc_attr(allow_interpreted_subclasses=True)
class Evaluator:
    """Each bot has its own, so it may keep what it worked out for `goal` and `inputs` to use."""

    def desirability(self, mind: Mind) -> float:
        """From 0, which rules the goal out, to about 1. The personality's weight is applied later."""
        raise NotImplementedError(f"{type(self).__name__} needs a method desirability(self, mind)")

    def possible(self, mind: Mind) -> bool:
        """Whether the goal can be pursued at all, wanted or not. The rules brain asks this instead."""
        return self.desirability(mind) > 0.0

    def goal(self, mind: Mind) -> Goal:
        """Called only straight after a desirability above 0, or a yes from `possible`."""
        raise NotImplementedError(f"{type(self).__name__} needs a method goal(self, mind)")

    def inputs(self) -> dict[str, float]:
        """What the last desirability was worked out from, for the inspector."""
        return {}


@final
class EvaluatorKind:
    """A detour does not replace the current goal, but runs inside it for a moment; then the goal plans afresh."""

    def __init__(self, make: Callable[[], Evaluator], about: str, weight: float = 1.0, detour: bool = False) -> None:
        self.make = make
        self.about = about
        self.weight = weight  # for personalities that give none
        self.detour = detour
