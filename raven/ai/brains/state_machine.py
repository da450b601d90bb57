"""The state machine brain: each state does one thing, and names the state to go to next."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import mypyc_attr

from raven.ai.appetite import best_item
from raven.ai.brain import Brain, Consideration
from raven.ai.goal import Goal, Status
from raven.ai.goals.basic import Wander
from raven.ai.goals.combat import AttackTarget, HuntTarget, in_a_fight_with
from raven.ai.goals.items import GetItem
from raven.ai.goals.tactics import Retreat
from raven.ai.goals.travel import Explore
from raven.ai.mind import Mind


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    def enter(self, mind: Mind) -> None:
        pass

    def update(self, mind: Mind) -> str | None:
        """Called a few times a second. Return the name of the next state, or None to stay."""
        return None

    def goal(self, mind: Mind) -> Goal:
        """What to do next in this state; asked again whenever that is done."""
        return Wander(1.0)

    def exit(self, mind: Mind) -> None:
        pass


def _frightened(mind: Mind) -> bool:
    return mind.body.health_share() < 0.7 * (1.0 - mind.personality.courage)


def _fighting(mind: Mind) -> bool:
    return mind.target is not None and in_a_fight_with(mind, mind.target)


@final
class Patrol(State):
    def update(self, mind: Mind) -> str | None:
        if not _fighting(mind):
            return None
        return "Flee" if _frightened(mind) else "Attack"

    def goal(self, mind: Mind) -> Goal:
        want = best_item(mind, health=_frightened(mind))
        return GetItem(want.item) if want is not None and want.worth > 0.1 else Explore(mind)


@final
class Attack(State):
    def update(self, mind: Mind) -> str | None:
        if mind.target is None or mind.target.only_heard():
            return "Patrol"
        return "Flee" if _frightened(mind) else None

    def goal(self, mind: Mind) -> Goal:
        return AttackTarget() if mind.target is None or _fighting(mind) else HuntTarget(mind.target)


@final
class Flee(State):
    def update(self, mind: Mind) -> str | None:
        return "Patrol" if mind.target is None or not _frightened(mind) else None

    def goal(self, mind: Mind) -> Goal:
        return Explore(mind) if mind.target is None else Retreat(mind.target)


@final
class Dead(State):
    """Entered at death, and left when the next life begins."""


STATES: Final[dict[str, Callable[[], State]]] = {"Patrol": Patrol, "Attack": Attack, "Flee": Flee, "Dead": Dead}


@mypyc_attr(allow_interpreted_subclasses=True)
class StateMachine(Brain):
    """Each life begins in the state named `first`."""

    def __init__(self, first: str = "Patrol") -> None:
        self.first = first
        self.state = State()
        self.state_name = ""

    def change_to(self, name: str, mind: Mind) -> None:
        if name not in STATES:
            raise ValueError(f"{name!r} is not a registered state; there are {', '.join(STATES)}")
        self.abandon_plan(mind)
        self.state.exit(mind)
        self.state = STATES[name]()
        self.state_name = mind.doing = name
        self.state.enter(mind)

    def activate(self, mind: Mind) -> None:
        self.change_to(self.first, mind)

    def process(self, mind: Mind) -> Status:
        if mind.time_to_deliberate():
            following = self.state.update(mind)
            if following is not None:
                self.change_to(following, mind)
        if self.subgoal is None:
            self.plan(self.state.goal(mind))
        if self.process_subgoals(mind) is Status.FAILED:
            self.plan(Wander(0.5))
        return Status.ACTIVE

    def terminate(self, mind: Mind) -> None:
        self.change_to("Dead", mind)

    def detail(self) -> str:
        return self.state_name

    def explain(self, mind: Mind) -> list[Consideration]:
        facts = {"frightened": float(_frightened(mind)), "fighting": float(_fighting(mind))}
        return [Consideration(self.state_name, 1.0, 1.0, 1.0, facts, True)]
