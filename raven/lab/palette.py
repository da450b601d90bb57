"""A goal has one colour in every report and plot: warm for fighting, green for fetching, blue for keeping away."""

from collections.abc import Iterable
from itertools import cycle

from raven.ai.registry import EVALUATORS

GOALS = {
    "attack": "#e4572e",
    "hunt": "#f4a259",
    "investigate": "#f6d860",
    "ambush": "#b07aa1",
    "health": "#59a14f",
    "weapon": "#a5d68f",
    "race": "#4fb3a9",
    "retreat": "#5b8fd0",
    "explore": "#c3c8d1",
}
OTHERS = ["#d98cb3", "#9c8f7f", "#8fc9e8", "#c9b458", "#8d8df0", "#e8b4a0"]


def goal_colours(goals: Iterable[str]) -> dict[str, str]:
    """The known goals come first and in one order, so that bars can be compared."""
    present = set(goals)
    others = [goal for goal in dict.fromkeys([*EVALUATORS, *sorted(present)]) if goal not in GOALS]
    colours = GOALS | dict(zip(others, cycle(OTHERS), strict=False))
    return {goal: colour for goal, colour in colours.items() if goal in present}
