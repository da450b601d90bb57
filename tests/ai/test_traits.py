"""Every trait moves play in the direction that its description gives."""

from dataclasses import fields
from functools import cache
from itertools import pairwise
from math import dist
from statistics import mean

import pytest
from scenes import pilot

from raven import Match, Setup
from raven.ai.evaluators.catalog import EVALUATORS
from raven.ai.goals.travel import MoveToPosition
from raven.ai.personality import Personality
from raven.files.personalities import load_bots, with_personalities
from raven.files.rules import load_rules
from raven.world.events import Shot

SEEDS = 6
SECONDS = 180
BUILT_IN_EVALUATORS = list(EVALUATORS)
WEAPONS = [weapon.name for weapon in load_rules().weapons]


class Watched:
    """One match, with the first bot looked at five times a second."""

    def __init__(self, setup, seed, against_people):
        match = Match(setup=setup, seed=seed)
        mind = match.world.bots[0].mind
        for bot in match.bots[1:] if against_people else []:
            pilot(match, bot)
        self.stacks, self.chose_nearest = [], []
        self.looks = self.in_sight = self.heard = self.standing = self.expanded = self.depth = 0
        for _ in range(SECONDS * 5):
            match.step(12)
            if match.bots[0].alive:
                self._look(match, mind)
        fired = [event for event in match.events if isinstance(event, Shot) and event.bot == 0]
        self.switches = sum(a.weapon != b.weapon and b.tick - a.tick < 60 for a, b in pairwise(fired))
        self.play, self.result = match.statistics()[0], match.result().bots[0]

    def _look(self, match, mind):
        self.looks += 1
        self.stacks.append(match.bots[0].goals)
        enemies = [contact for contact in mind.memory.contacts if contact.in_sight]
        self.in_sight += len(enemies)
        if len(enemies) > 1:
            nearest = min(enemies, key=lambda enemy: dist(enemy.position, mind.body.position))
            self.chose_nearest.append(mind.target is nearest)
        self.heard += sum(contact.only_heard() for contact in mind.memory.contacts)
        self.standing += mind.doing == "attack" and max(map(abs, mind.body.velocity)) < 0.3
        self.expanded += sum(
            goal.trip.expanded for goal in mind.brain.stack() if isinstance(goal, MoveToPosition) and goal.trip
        )
        self.depth = max([self.depth, *(line.inputs.get("moves ahead", 0) for line in mind.brain.explain(mind))])


def time_in(goal):
    return lambda seen: seen.play.goal_ticks.get(goal, 0) / sum(seen.play.goal_ticks.values())


def time_on_detour(goal, inside=None):
    return lambda seen: sum(stack[2:3] == [goal] and (inside is None or stack[1] != inside) for stack in seen.stacks)


def accuracy(*weapons):
    def measure(seen):
        uses = [seen.play.weapons[weapon] for weapon in weapons or WEAPONS]
        return sum(use.hits for use in uses) / max(1, sum(use.shots for use in uses))

    return measure


def shots(seen):
    return seen.result.shots


def fighting_range(seen):
    return sum(use.total_range for use in seen.play.weapons.values()) / seen.result.shots


def shots_with(weapon):
    return lambda seen: seen.play.weapons[weapon].shots / seen.result.shots


DETOURS = {"scavenge": time_on_detour("GetItem", inside="Retreat"), "sidestep": time_on_detour("Sidestep")}
FIGHTS = [{"do": "attack"}, {"do": "explore"}]

# trait: (the value that should give less, the value that should give more, of what, other traits)
CASES = {
    "brain": ("idle", "goals", shots, {}),
    "rules": (FIGHTS[::-1], FIGHTS, time_in("attack"), {"brain": "rules"}),
    "preferred_range": (0.3, 2, fighting_range, {}),
    "dodging": (1, 0, lambda seen: seen.standing, {}),
    "switching": (0, 1, lambda seen: seen.switches, {}),
    "courage": (1, 0, time_in("retreat"), {}),
    "commitment": (2, 0, lambda seen: seen.play.goal_changes, {}),
    "target": ("most_dangerous", "nearest", lambda seen: mean(seen.chose_nearest), {}),
    "look_ahead": (10, 2000, lambda seen: seen.depth, {}),
    "fair_play": (True, False, accuracy(), {}),
    "search": ("astar", "dijkstra", lambda seen: seen.expanded, {}),
    "reaction_time": (1.5, 0, shots, {}),
    "aim_error": (0.3, 0, accuracy(), {}),
    "aim_settling": (6, 0, accuracy(), {}),
    "aim_lead": (0, 1, accuracy("blaster"), {"aim_error": 0}),
    "field_of_view": (40, 360, lambda seen: seen.in_sight / seen.looks, {}),
    "hearing": (0.2, 2, lambda seen: seen.heard, {}),
    "memory_span": (0.5, 20, time_in("hunt"), {"weights": {"hunt": 2}}),
    **{
        f"weights.{name}": (0.05, 4, DETOURS.get(name, time_in(name)), {"look_ahead": 50})
        for name in BUILT_IN_EVALUATORS
    },
    **{f"weapons.{name}": (0.2, 5, shots_with(name), {}) for name in WEAPONS},
}


@cache
def base():
    return Setup.load("foundry")


def measure(trait, value, statistic, others):
    table, _, key = trait.partition(".")
    traits = others | {table: {key: value} if key else value}
    bots = with_personalities(load_bots(), {"subject": traits}, base().rules)
    setup = Setup(base().atlas, base().rules, bots.seats(["subject", "plain", "stalker", "hoarder", "plain"]))
    return sum(statistic(Watched(setup, seed, against_people=trait == "fair_play")) for seed in range(SEEDS))


def test_every_trait_has_a_case():
    traits = {each.name for each in fields(Personality) if "setting" in each.metadata}
    assert {case.partition(".")[0] for case in CASES} == traits


@pytest.mark.heavy
@pytest.mark.parametrize("trait", CASES)
def test_a_trait_moves_play_in_its_stated_direction(trait):
    less, more, statistic, others = CASES[trait]
    assert measure(trait, more, statistic, others) > 1.05 * measure(trait, less, statistic, others)
