"""The goal-driven brain: score every evaluator, and pursue the best."""

from typing import Final, final

from raven.ai.brain import Brain, Consideration
from raven.ai.evaluator import Evaluator
from raven.ai.evaluators.catalog import EVALUATORS
from raven.ai.goal import Goal, Status, run
from raven.ai.goals.basic import Wander
from raven.ai.mind import Mind
from raven.ai.personality import Personality
from raven.core.clock import Tick, ticks

COOL_DOWN_TICKS: Final = 120
RESUME_TICKS: Final = 600  # an interrupted goal older than this is out of date
LONGEST_HOLD: Final = 1.5  # seconds for which a new goal cannot be outbid


@final
class Option:
    """An evaluator with this bot's weight for it, and what it last said."""

    def __init__(self, name: str, evaluator: Evaluator, weight: float, detour: bool = False) -> None:
        self.name = name
        self.evaluator = evaluator
        self.weight = weight
        self.detour = detour
        self.desirability = 0.0
        self.score = 0.0
        self.resting_until: Tick = 0

    def weigh(self, mind: Mind, bonus: float) -> float:
        self.desirability = self.evaluator.desirability(mind) if mind.now >= self.resting_until else 0.0
        self.score = self.desirability * self.weight * (1.0 + bonus)
        return self.score

    def explain(self, now: Tick, chosen: bool) -> Consideration:
        rest = float(self.resting_until - now) / 60.0
        inputs = {"failed; seconds of rest": rest} if rest > 0.0 else self.evaluator.inputs()
        return Consideration(self.name, self.desirability, self.weight, self.score, inputs, chosen)


def options_of(personality: Personality) -> list[Option]:
    weights = {name: personality.weights.get(name, kind.weight) for name, kind in EVALUATORS.items()}
    # Plugins may be imported in any order, which must not decide a tie.
    return [
        Option(name, EVALUATORS[name].make(), weights[name], EVALUATORS[name].detour)
        for name in sorted(weights)
        if weights[name] > 0.0
    ]


class Think(Brain):
    """Arbitrates a few times a second, and whenever a goal ends."""

    def __init__(self, options: list[Option]) -> None:
        self.options = tuple(options)
        self.chosen: Option | None = None
        self.held_until: Tick = 0
        self.detour: Option | None = None
        self.interrupted: Option | None = None
        self.interrupted_goal: Goal | None = None
        self.interrupted_at: Tick = 0

    def terminate(self, mind: Mind) -> None:
        self.chosen = self.detour = self.interrupted = None

    def process(self, mind: Mind) -> Status:
        if mind.time_to_deliberate() or self.subgoal is None:
            self.arbitrate(mind)
        if self.detour is not None:
            self._run_detour(mind, self.detour)
            return Status.ACTIVE
        status = self.process_subgoals(mind)
        if status is not Status.ACTIVE:
            if status is Status.FAILED and self.chosen is not None:
                self.chosen.resting_until = mind.now + COOL_DOWN_TICKS
            self.chosen = None
        return Status.ACTIVE

    def best_option(self, mind: Mind) -> Option | None:
        current = self.chosen
        held = mind.now < self.held_until
        best: Option | None = None
        best_score = 0.0
        for option in self.options:
            score = option.weigh(mind, mind.personality.commitment if option is current else 0.0)
            if score > best_score:
                best, best_score = option, score
        if held and current is not None and current.score > 0.0 and best is not None and not best.detour:
            return current
        return best

    def arbitrate(self, mind: Mind) -> None:
        best = self.best_option(mind)
        goal = self.subgoal
        if self.detour is not None or (goal is not None and best is self.chosen):
            return
        if best is not None and best.detour and goal is not None:
            goal.stop(mind)
            goal.subgoal = best.evaluator.goal(mind)
            self.detour = best
            return
        self.abandon_plan(mind)
        self.plan(self._goal_for(mind, best))
        if goal is not None:
            self.interrupted, self.interrupted_goal, self.interrupted_at = self.chosen, goal, mind.now
        self.chosen = best
        self.held_until = mind.now + ticks(min(LONGEST_HOLD, 4.0 * mind.personality.commitment))
        mind.doing = "wander" if best is None else best.name

    def _goal_for(self, mind: Mind, option: Option | None) -> Goal:
        if option is None:
            return Wander(1.0)
        fresh, old = option.evaluator.goal(mind), self.interrupted_goal
        if option is not self.interrupted or old is None:
            return fresh
        self.interrupted = None
        return old if mind.now - self.interrupted_at < RESUME_TICKS and old.resumes_as(fresh) else fresh

    def _run_detour(self, mind: Mind, option: Option) -> None:
        paused = self.subgoal
        assert paused is not None
        assert paused.subgoal is not None
        status = run(paused.subgoal, mind)
        if status is not Status.ACTIVE:
            paused.stop(mind)
            self.detour = None
            if status is Status.FAILED:
                option.resting_until = mind.now + COOL_DOWN_TICKS

    def explain(self, mind: Mind) -> list[Consideration]:
        return [option.explain(mind.now, option is self.chosen or option is self.detour) for option in self.options]
