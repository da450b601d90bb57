"""Damaged input either loads or raises InputError. RAVEN_FUZZ=100 makes the run that many times as long."""

import json
import math
import os
import random
import re
from contextlib import suppress

from raven.files.conditions import condition_text, parse_conditions
from raven.files.errors import InputError
from raven.files.fuzzy_text import parse_rule, parse_set, set_text
from raven.files.personalities import load_bots
from raven.files.rules import load_rules, pack_rules, unpack_rules
from raven.files.seats import pack_seats, unpack_seats

EFFORT = int(os.environ.get("RAVEN_FUZZ", "1"))
SPLINTERS = [
    *"()[]{}<>=!,:-&*#|'\"\\\t\n\0\x85 .+@~?%²é٣ß\u2028\ud7ff",
    *["", "nan", "inf", "1e999", "-0", "1e-320", "9" * 400, "null", "<<", "&a", "*a", '"\\0"', '"\\ud800"'],
    *["if", "then", "is", "and", "or", "not", "very", "extends", "rules", "sets", "version"],
]
ODD_VALUES = [None, True, -1, 0, 1e308, 10**400, math.nan, "", "x", "\ud800", "\x1b", [], [None], [[]], {}, {"": None}]
BOTS = """\
defaults: {hearing: 1, weights: {hunt: 2}}
personalities:
  a: &a {extends: [novice, b], weapons: {railgun: 2}, brain: rules, target: nearest}
  b:
    rules:
      - {when: [health < 40, not armed], do: retreat, name: run}
  c: {<<: *a, fair_play: yes}
roster: [a+c@red, {personality: b, name: Al, team: blue, count: 2}]
"""
RULES = """\
extends: classic
body: {speed: 70}
sets: {distance: {close: triangle 0 1 2}}
weapons:
  blaster: {rate: 2, rounds: 0, sets: {rounds: {few: triangle 0 1 2}}}
  laser:
    extends: railgun
    defuzzify: centroid
    rules: [if distance is close then good]
"""


def damaged(text, times):
    chance = random.Random(text)
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(times * EFFORT):
        changed = list(pieces)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(changed))
            changed[at : at + chance.choice([0, 1, 1, 3])] = [chance.choice(chance.choice([SPLINTERS, pieces]))]
        yield "".join(changed)


def damaged_data(data, times):
    chance = random.Random(1)
    for _ in range(times * EFFORT):
        holder = {"top": json.loads(json.dumps(data))}
        parent, key = holder, "top"
        while isinstance(parent[key], (dict, list)) and parent[key] and chance.random() < 0.85:
            parent = parent[key]
            key = chance.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        odd = chance.choice(ODD_VALUES)
        if isinstance(parent, dict) and parent is not holder and isinstance(odd, str) and chance.random() < 0.5:
            parent[odd] = parent.pop(key)
        else:
            parent[key] = odd
        yield holder["top"]


def survivors(read, inputs, refusal):
    results = []
    for each in inputs:
        with suppress(refusal):
            results.append(read(each))
    assert results, "the damage should leave some input valid"
    return results


def test_damaged_rule_text_is_refused_or_gives_a_strength_from_0_to_1():
    sets = load_rules("classic").weapons[1].desirability.sets
    text = "if (distance is very far or distance is close) and rounds is not low then desirability is fairly good"
    for rule in survivors(lambda each: parse_rule(each, sets), damaged(text, 3000), ValueError):
        assert 0 <= rule.condition.truth((200.0, 10.0)) <= 1


def test_damaged_set_text_is_refused_or_gives_a_sound_set():
    for fuzzy_set in survivors(parse_set, damaged("left_shoulder 0 2.5 1e2", 3000), ValueError):
        assert parse_set(set_text(fuzzy_set)).points == fuzzy_set.points
        assert all(0 <= fuzzy_set.membership(x) <= 1 for x in (-1.0, 0.0, 3.0, 1e5))
        assert all(map(math.isfinite, fuzzy_set.area_and_moment(0.5)))


def test_a_damaged_condition_is_refused_or_reads_back_the_same():
    def read(text):
        return parse_conditions(text, ["health", "armed"])

    for conditions in survivors(read, damaged("health <= 4.5e1 and not armed", 3000), ValueError):
        assert read(" and ".join(map(condition_text, conditions))) == conditions


def test_a_damaged_bots_file_is_refused_or_gives_seats_that_can_be_stored(write):
    rules = load_rules()
    for seats in survivors(lambda text: load_bots(write("a.yaml", text), rules).roster, damaged(BOTS, 200), InputError):
        assert unpack_seats(pack_seats(seats), rules) == seats


def test_a_damaged_rules_file_is_refused_or_gives_rules_that_can_be_stored(write):
    for rules in survivors(lambda text: load_rules(write("a.yaml", text)), damaged(RULES, 200), InputError):
        assert pack_rules(unpack_rules(pack_rules(rules))) == pack_rules(rules)


def test_damaged_stored_rules_are_refused_or_whole():
    for rules in survivors(unpack_rules, damaged_data(pack_rules(load_rules()), 200), InputError):
        assert all(0 <= weapon.desirability.evaluate([99.0, 9.0]) <= 100 for weapon in rules.weapons)


def test_damaged_stored_seats_are_refused_or_whole(write):
    packed = pack_seats(load_bots(write("a.yaml", BOTS)).roster)
    for seats in survivors(unpack_seats, damaged_data(packed, 500), InputError):
        assert unpack_seats(pack_seats(seats)) == seats
