"""Every number of the game, in the units that the rules file uses."""

from dataclasses import dataclass
from typing import final

from raven.core.fuzzy import FuzzyModule
from raven.core.settings import required


@final
@dataclass
class BodyRules:
    radius: float = required("Half a bot's width.", "px", 2, 32)
    health: float = required("Health at the start of a life, and the most that a bot can have.", "points", 1, 10_000)
    speed: float = required("Top speed.", "px/s", 10, 600)
    force: float = required("The steering budget: the most that velocity can change.", "px/s²", 100, 36_000)
    braking: float = required("The share of its speed that a bot loses in a tick of not steering.", "share", 0.01, 1)
    turn_rate: float = required("How fast the facing turns.", "rad/s", 0.5, 180)
    respawn_time: float = required("From death to the next life.", "s", 0, 60)


@final
@dataclass
class SteeringRules:
    wall_avoidance: float = required("Weight of keeping off walls.", "weight", 0, 100)
    separation: float = required("Weight of keeping off other bots.", "weight", 0, 100)
    seek: float = required("Weight of heading for a point.", "weight", 0.05, 100)
    arrive: float = required("Weight of stopping on a point.", "weight", 0.05, 100)
    wander: float = required("Weight of drifting about.", "weight", 0.05, 100)
    personal_space: float = required("The gap between two bodies below which they steer apart.", "px", 0, 50)


@final
@dataclass
class RateRules:
    sight: float = required("Looking at everything in view.", "Hz", 0.5, 60)
    tracking: float = required("Looking at the target alone.", "Hz", 0.5, 60)
    targeting: float = required("Choosing a target.", "Hz", 0.5, 60)
    arbitration: float = required("Choosing a goal.", "Hz", 0.5, 60)
    weapon_choice: float = required("Choosing a weapon.", "Hz", 0.5, 60)
    triggers: float = required("Checking who stands on items and switches.", "Hz", 4, 60)


@final
@dataclass
class ItemRules:
    reach: float = required("How near a bot's edge must come to pick an item up.", "px", 2, 50)
    health: float = required("What a health pack heals, unless the map says otherwise.", "points", 1, 10_000)
    health_returns: float = required("How long a health pack stays away.", "s", 0.1, 3600)
    weapon_returns: float = required("How long a weapon stays away.", "s", 0.1, 3600)


@final
@dataclass
class DoorRules:
    speed: float = required("How fast a door slides.", "px/s", 10, 6000)
    stays_open: float = required("How long it stays fully open after the last press.", "s", 0.5, 3600)


@final
@dataclass
class WeaponRules:
    """`desirability` takes [distance, rounds] and gives 0 to 100."""

    name: str
    desirability: FuzzyModule
    rate: float = required("Shots a second.", "Hz", 0.05, 60)
    speed: float = required("Speed of the projectile; 0 hits at once.", "px/s", 0, 6000)
    damage: float = required("Harm done by each pellet or projectile that hits.", "points", 0, 10_000)
    pellets: int = required("Pellets or projectiles in one shot.", "count", 1, 100)
    spread: float = required("How far a pellet strays at most.", "rad", 0, 1.5)
    pierces: int = required("How many bots an instant shot passes through.", "count", 0, 10_000)
    blast_radius: float = required("Bots whose edge is this near the impact are hurt; 0 for no blast.", "px", 0, 300)
    blast_damage: float = required("Harm done by the blast.", "points", 0, 10_000)
    sound_range: float = required("How far a bot of ordinary hearing hears a shot.", "px", 0, 5000)
    ideal_range: float = required("The distance that a bot holding it tries to keep.", "px", 0, 5000)
    rounds: int = required(
        "Rounds in a pickup; 0 for a weapon that all bots have and that needs none.", "count", 0, 999
    )
    max_rounds: int = required("The most rounds that a bot can carry.", "count", 0, 9999)


@final
@dataclass
class Rules:
    """The first weapon needs no rounds, and is the one that a bot spawns holding."""

    name: str
    body: BodyRules
    steering: SteeringRules
    rates: RateRules
    items: ItemRules
    doors: DoorRules
    weapons: list[WeaponRules]
    sight_range: float = required("How far bots see and shots fly.", "px", 50, 100_000)
    search_budget: int = required("Nodes that all path searches together may expand in a tick.", "count", 1, 10_000_000)
    time_limit: float = required("The length of a match.", "s", 0.1, 1_000_000)
    frag_limit: int = required("The score that ends a match early; 0 for none.", "count", 0, 1_000_000)
