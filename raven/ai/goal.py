"""The goal stack. A goal is activated once, processed every tick until it ends, and then terminated."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

if TYPE_CHECKING:
    from raven.ai.mind import Mind


class Status(Enum):
    ACTIVE = "active"
    COMPLETED = "completed"
    FAILED = "failed"


@mypyc_attr(allow_interpreted_subclasses=True)
class Goal:
    """Override any of activate, process and terminate.

    A goal that is interrupted is terminated, and activated again when it resumes. So plan in `activate`,
    from where the bot is then, and keep what must outlast an interruption in `__init__`.
    """

    started: bool = False
    subgoal: Goal | None = None
    next_in_plan: Goal | None = None

    def activate(self, mind: Mind) -> None:
        pass

    def process(self, mind: Mind) -> Status:
        return Status.COMPLETED

    def terminate(self, mind: Mind) -> None:
        pass

    def resumes_as(self, fresh: Goal) -> bool:
        """Whether this goal, interrupted earlier, should go on in place of a fresh one from the same evaluator."""
        return False

    def name(self) -> str:
        return type(self).__name__

    def detail(self) -> str:
        """A few words for the inspector."""
        return ""

    def stop(self, mind: Mind) -> None:
        if self.subgoal is not None:
            self.subgoal.stop(mind)
            self.subgoal = None
        if self.started:
            self.started = False
            self.terminate(mind)

    def stack(self) -> list[Goal]:
        """This goal and those running inside it, outermost first."""
        return [self] if self.subgoal is None else [self, *self.subgoal.stack()]


def run(goal: Goal, mind: Mind) -> Status:
    """One tick of a goal. As a method, this could be overridden, and so could not be inlined."""
    if not goal.started:
        goal.started = True
        goal.activate(mind)
    status = goal.process(mind)
    if status is not Status.ACTIVE:
        _check(goal, status)
    return status


def _check(goal: Goal, status: object) -> None:
    if status is not Status.COMPLETED and status is not Status.FAILED:
        raise TypeError(f"{goal.name()}.process must return a Status, not {status!r}")


@mypyc_attr(allow_interpreted_subclasses=True)
class CompositeGoal(Goal):
    """A goal that works through a plan of subgoals, and fails if one of them does."""

    def process(self, mind: Mind) -> Status:
        return self.process_subgoals(mind)

    def plan(self, *goals: Goal) -> None:
        """Set the subgoals, in order. While a plan is running, `abandon_plan` must come first."""
        if self.subgoal is not None:
            raise RuntimeError(f"{self.name()} already has a plan: call self.abandon_plan(mind) before planning again")
        last: Goal | None = None
        for goal in goals:
            if last is None:
                self.subgoal = goal
            else:
                last.next_in_plan = goal
            last, goal.next_in_plan = goal, None

    def abandon_plan(self, mind: Mind) -> None:
        if self.subgoal is not None:
            self.subgoal.stop(mind)
            self.subgoal = None

    def process_subgoals(self, mind: Mind) -> Status:
        goal = self.subgoal
        while goal is not None:
            status = run(goal, mind)
            if status is Status.ACTIVE:
                return status
            self.abandon_plan(mind)
            if status is not Status.COMPLETED:
                return Status.FAILED
            goal = self.subgoal = goal.next_in_plan
        return Status.COMPLETED
