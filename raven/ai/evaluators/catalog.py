"""Every evaluator by the name that `weights` and `rules` know it by. A new built-in one is a line here."""

from typing import Final

from raven.ai.evaluator import EvaluatorKind
from raven.ai.evaluators.combat import (
    WantsToAmbush,
    WantsToAttack,
    WantsToHunt,
    WantsToInvestigate,
    WantsToRetreat,
    WantsToSidestep,
)
from raven.ai.evaluators.items import WantsHealth, WantsToExplore, WantsToScavenge, WantsWeapon
from raven.ai.evaluators.race import WantsToWinRace

EVALUATORS: Final = {
    "explore": EvaluatorKind(WantsToExplore, "Walk to a random place."),
    "health": EvaluatorKind(WantsHealth, "Fetch health, arriving as it returns."),
    "weapon": EvaluatorKind(WantsWeapon, "Fetch a weapon, arriving as it returns."),
    "attack": EvaluatorKind(WantsToAttack, "Fight the target at the weapon's ideal range."),
    "hunt": EvaluatorKind(WantsToHunt, "Go to where the target was last seen."),
    "investigate": EvaluatorKind(WantsToInvestigate, "Go to where a shot was heard."),
    "retreat": EvaluatorKind(WantsToRetreat, "When outmatched, get out of sight and head for health."),
    "ambush": EvaluatorKind(WantsToAmbush, "Wait by the item that the target is thought to want."),
    "race": EvaluatorKind(WantsToWinRace, "Fetch the item that beats the target in a race; needs `look_ahead`."),
    "scavenge": EvaluatorKind(WantsToScavenge, "Pick up what lies close to the route.", detour=True),
    "sidestep": EvaluatorKind(WantsToSidestep, "Step out of a rocket's way.", detour=True),
}
