"""Short matches on generated maps, with random rosters, brains, rules and traits at the ends of their ranges."""

import random
from collections import Counter
from dataclasses import fields, replace

from raven import Match, Setup
from raven.ai.evaluators.catalog import EVALUATORS
from raven.ai.personality import Personality, Seat
from raven.files.maps import GRAPHS, map_from_text
from raven.files.personalities import load_bots
from raven.files.rules import load_rules
from raven.world.audit import Audit

MATCHES_A_MAP = 20
DEEPEST_STACK = 16
TICKS = 900


def extreme(setting, draw, kind=float):
    return kind(draw.choice([setting.low, setting.high, draw.uniform(setting.low, setting.high)]))


def odd_personality(shipped, weapons, draw):
    changes = {}
    for trait in fields(Personality):
        setting, usual = trait.metadata.get("setting"), getattr(shipped, trait.name)
        if setting is None or trait.name in ("brain", "rules") or draw.random() < 0.5:
            continue
        if setting.choices:
            changes[trait.name] = draw.choice(setting.choices)
        elif isinstance(usual, bool):
            changes[trait.name] = not usual
        elif isinstance(usual, dict):
            names = EVALUATORS if trait.name == "weights" else weapons
            changes[trait.name] = {name: extreme(setting, draw) for name in names if draw.random() < 0.5}
        else:
            changes[trait.name] = extreme(setting, draw, type(usual))
    return replace(shipped, **changes)


def odd_section(section, draw, kept=("radius", "rounds", "max_rounds")):
    """The map was prepared for the radius, and the first weapon must go on needing no rounds."""
    settings = {each.name: each.metadata["setting"] for each in fields(section) if "setting" in each.metadata}
    chosen = [name for name in settings if name not in kept and draw.random() < 0.15]
    return replace(section, **{name: extreme(settings[name], draw, type(getattr(section, name))) for name in chosen})


def odd_rules(rules, draw):
    sections = {
        name: odd_section(getattr(rules, name), draw) for name in ("body", "steering", "rates", "items", "doors")
    }
    return replace(odd_section(rules, draw), weapons=[odd_section(each, draw) for each in rules.weapons], **sections)


def check(setup, seed):
    match = Match(setup=setup, seed=seed)
    audit = Audit(match.world)
    audit.step(TICKS)
    bots = match.result().bots
    assert audit.violations() == 0, [fault for fault in audit.faults if "stuck" not in fault]
    assert audit.deepest_stack <= DEEPEST_STACK
    assert sum(bot.kills + bot.suicides for bot in bots) == sum(bot.deaths for bot in bots)
    assert all(0 <= bot.health <= setup.rules.body.health for bot in match.bots)
    assert all(bot.hits <= bot.shots for bot in bots)
    return Counter(matches=1, ticks=TICKS, bot_ticks=audit.alive, deaths=sum(bot.deaths for bot in bots))


def soak(map_seed, generate_map):
    """Play MATCHES_A_MAP matches on one map, and return what was played."""
    draw, shipped = random.Random(map_seed), list(load_bots().personalities.values())
    rules = load_rules(draw.choice(["default", "classic"]))
    text = generate_map(map_seed, draw.randint(1, 8), draw.choice(["tiles", "polygons"]))
    atlas = map_from_text(text, rules, draw.choice(list(GRAPHS))).atlas
    weapons, counts = [weapon.name for weapon in rules.weapons], Counter()
    for seed in range(MATCHES_A_MAP):
        teams = draw.choice([[""], [""], ["red", "blue"], ["", "red"]])
        seats = [
            Seat(f"bot {number}", odd_personality(draw.choice(shipped), weapons, draw), draw.choice(teams))
            for number in range(draw.choice([1, 2, 4, 8, 16]))
        ]
        try:
            counts += check(Setup(atlas, odd_rules(rules, draw) if seed % 4 == 0 else rules, seats), seed)
        except Exception as error:
            error.add_note(f"In match {seed} of soak({map_seed}).")
            raise
    return counts
