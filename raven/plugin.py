"""All that a goal, evaluator, state or brain of your own is likely to import."""

from raven.ai.brain import Brain, BrainError, Consideration
from raven.ai.brains.state_machine import State, StateMachine
from raven.ai.evaluator import Evaluator
from raven.ai.goal import CompositeGoal, Goal, Status
from raven.ai.goals.basic import Dodge, LookAround, Wait, Wander
from raven.ai.goals.combat import AttackTarget, HuntTarget
from raven.ai.goals.items import GetItem
from raven.ai.goals.tactics import Retreat
from raven.ai.goals.travel import Explore, MoveToPosition
from raven.ai.mind import Mind
from raven.ai.registry import register

__all__ = [
    "AttackTarget",
    "Brain",
    "BrainError",
    "CompositeGoal",
    "Consideration",
    "Dodge",
    "Evaluator",
    "Explore",
    "GetItem",
    "Goal",
    "HuntTarget",
    "LookAround",
    "Mind",
    "MoveToPosition",
    "Retreat",
    "State",
    "StateMachine",
    "Status",
    "Wait",
    "Wander",
    "register",
]
