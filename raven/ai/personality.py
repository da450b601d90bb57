"""The traits: all that `bots.yaml` can say about a bot. A trait is added here and nowhere else."""

from dataclasses import dataclass
from typing import Final, final

from raven.core.settings import Setting, optional
from raven.navigation.search import SEARCHES

TARGETS: Final = ("balanced", "nearest", "weakest", "most_dangerous", "last_attacker")


@final
@dataclass
class Condition:
    """`fact` `comparison` `value`, as in health < 40. A fact that is true counts as 1, and a false one as 0."""

    fact: str
    comparison: str  # one of < <= > >= == !=
    value: float


@final
@dataclass
class Rule:
    """When all the conditions hold, do what the evaluator named `action` would do."""

    conditions: list[Condition]
    action: str
    text: str  # as the user wrote it, for the inspector


@final
@dataclass
class Personality:
    name: str = "bot"

    brain: str = optional("goals", Setting("How it decides: goals, classic, state_machine, rules, or one of your own."))
    rules: list[Rule] = optional([], Setting("For the `rules` brain: the first rule that applies is followed."))
    weights: dict[str, float] = optional(
        {}, Setting("Scales each evaluator's score: higher, and that goal is chosen more.", "factor", 0, 10)
    )
    weapons: dict[str, float] = optional(
        {}, Setting("Liking for each weapon: higher, and it is fetched and fired more.", "factor", 0, 10)
    )
    preferred_range: float = optional(
        1.0, Setting("Scales each weapon's ideal range: higher, and it fights from farther off.", "factor", 0.1, 4)
    )
    dodging: float = optional(
        0.8,
        Setting("How much it side-steps and weaves under fire: lower, and it stands still to aim.", "share", 0, 1),
    )
    switching: float = optional(
        0.5, Setting("How readily it draws another weapon while one reloads: higher, more switches.", "share", 0, 1)
    )
    courage: float = optional(0.5, Setting("Higher, and it fights on against worse odds.", "share", 0, 1))
    commitment: float = optional(
        0.3, Setting("The lead that a new goal needs over the current one: higher, fewer changes.", "share", 0, 3)
    )
    target: str = optional("balanced", Setting("Whom it picks to fight.", choices=TARGETS))
    look_ahead: int = optional(
        0, Setting("Game-tree nodes spent on the race for items: higher, and it plans further.", "nodes", 0, 100_000)
    )
    fair_play: bool = optional(False, Setting("Against a person: miss the first shot, and ease off near the kill."))
    search: str = optional("auto", Setting("How it finds paths.", choices=SEARCHES))

    reaction_time: float = optional(
        0.25, Setting("From seeing an enemy to the first shot: higher, and it fires later.", "s", 0, 5, is_skill=True)
    )
    aim_error: float = optional(
        0.06, Setting("The most that settled aim strays: higher, and it hits less.", "rad", 0, 1, is_skill=True)
    )
    aim_settling: float = optional(
        0.8, Setting("How long aim stays wide on a new target: higher, and it hits less.", "s", 0, 10, is_skill=True)
    )
    aim_lead: float = optional(
        1.0,
        Setting("How fully it leads with slow shots: higher, and it hits runners more.", "share", 0, 1, is_skill=True),
    )
    field_of_view: float = optional(
        180.0, Setting("The width of its view: higher, and it sees more.", "degrees", 10, 360, is_skill=True)
    )
    hearing: float = optional(
        1.0, Setting("Scales how far it hears shots: higher, and it hears more.", "factor", 0, 2, is_skill=True)
    )
    memory_span: float = optional(
        5.0, Setting("How long it remembers an enemy: higher, and it hunts for longer.", "s", 0.1, 120, is_skill=True)
    )


@final
@dataclass
class Seat:
    """One bot of a match. No two share a name."""

    name: str
    personality: Personality
    team: str = ""  # none
