"""The names that YAML can use for brains, evaluators and facts, and the way to add your own."""

from collections.abc import Callable
from typing import Any, Final, TypeVar, final

from raven.ai.brain import Brain
from raven.ai.brains.classic import classic_brain
from raven.ai.brains.idle import Idle
from raven.ai.brains.rule_list import FACTS, RuleList
from raven.ai.brains.state_machine import STATES, State, StateMachine
from raven.ai.brains.think import Think, options_of
from raven.ai.evaluator import Evaluator, EvaluatorKind
from raven.ai.evaluators.catalog import EVALUATORS
from raven.ai.goal import Goal
from raven.ai.mind import Mind
from raven.ai.personality import Personality

__all__ = ["ADDED", "BRAINS", "EVALUATORS", "FACTS", "register"]

Class = TypeVar("Class", bound=type)


@final
class BrainKind:
    def __init__(self, make: Callable[[Mind, Personality], Brain], about: str) -> None:
        self.make = make
        self.about = about


BRAINS: Final = {
    "goals": BrainKind(lambda mind, traits: Think(options_of(traits)), "Scores every evaluator and pursues the best."),
    "classic": BrainKind(classic_brain, "Decides by the original Raven's formulas."),
    "state_machine": BrainKind(lambda mind, traits: StateMachine(), "Moves between Patrol, Attack, Flee and Dead."),
    "rules": BrainKind(lambda mind, traits: RuleList(traits.rules), "Follows the first of its `rules` that applies."),
    "idle": BrainKind(lambda mind, traits: Idle(), "Stands still and never fires: a target for tests."),
}

BUILT_IN: Final = frozenset([*BRAINS, *EVALUATORS, *STATES])
ADDED: Final[dict[str, type]] = {}  # users' own classes, by the names that they were registered under


@final
class AlwaysWants(Evaluator):
    """The evaluator of a goal that was registered without one."""

    def __init__(self, make: Callable[[], Goal]) -> None:
        self.make = make

    def desirability(self, mind: Mind) -> float:
        return 0.25

    def goal(self, mind: Mind) -> Goal:
        return self.make()


def is_built_in(personality: Personality) -> bool:
    return BUILT_IN.issuperset([personality.brain, *personality.weights, *[rule.action for rule in personality.rules]])


def register(name: str) -> Callable[[Class], Class]:
    """A decorator that gives a Goal, Evaluator, State or Brain, made with no arguments, a name for YAML.

    Goals and evaluators weigh 0 until a personality says otherwise, so loading one changes no other bot.
    """
    if name in BUILT_IN:
        raise ValueError(f"{name!r} is taken by Raven itself: register yours under another name")

    def decorate(made: Class) -> Class:
        _add(name, made, (made.__doc__ or made.__name__).strip().splitlines()[0])
        return made

    return decorate


def _add(name: str, made: Any, about: str) -> None:
    if issubclass(made, Brain):
        BRAINS[name] = BrainKind(lambda mind, traits: made(), about)
    elif issubclass(made, Goal):
        EVALUATORS[name] = EvaluatorKind(lambda: AlwaysWants(made), about, weight=0.0)
    elif issubclass(made, Evaluator):
        EVALUATORS[name] = EvaluatorKind(made, about, weight=0.0)
    elif issubclass(made, State):
        STATES[name] = made
    else:
        raise TypeError(f"{made.__name__} must extend Goal, Evaluator, State or Brain to be registered")
    ADDED[name] = made
