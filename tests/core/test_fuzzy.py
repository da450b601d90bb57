import csv
import random

import pytest

from raven.core.fuzzy import SHAPES, FuzzyModule, FuzzySet
from raven.files.fuzzy_text import parse_rule, parse_set
from raven.files.rules import load_rules

SETS = {
    "distance": {"near": parse_set("left_shoulder 0 0 100"), "far": parse_set("right_shoulder 0 100 100")},
    "rounds": {"few": parse_set("left_shoulder 0 0 10")},
    "desirability": {"poor": parse_set("triangle 0 10 20"), "great": parse_set("triangle 40 70 100")},
}


def module(*rules, use_centroid=False):
    return FuzzyModule(SETS, [parse_rule(rule, SETS) for rule in rules], use_centroid)


@pytest.mark.parametrize(
    ("shape", "degrees"),
    [
        ("left_shoulder", [1, 1, 1, 1, 0.5, 0, 0]),
        ("triangle", [0, 0, 0.5, 1, 0.5, 0, 0]),
        ("right_shoulder", [0, 0, 0.5, 1, 1, 1, 1]),
    ],
)
def test_each_shape_has_its_outline_and_a_shoulder_goes_on_for_ever(shape, degrees):
    fuzzy_set = FuzzySet(shape, 10.0, 20.0, 40.0)
    assert [fuzzy_set.membership(x) for x in (-1e6, 10.0, 15.0, 20.0, 30.0, 40.0, 1e6)] == degrees


@pytest.mark.parametrize(
    ("rule", "strength"),
    [
        ("if distance is far then great", 0.25),
        ("if distance is very far then great", 0.0625),
        ("if distance is fairly far then great", 0.5),
        ("if distance is not very far then great", 0.9375),
        ("if distance is very not far then great", 0.5625),
        ("if distance is far then fairly great", 0.5),
        ("if distance is near and rounds is few then great", 0.5),
        ("if distance is near or rounds is few then great", 0.75),
        ("if distance is near or distance is far and rounds is few then great", 0.75),
        ("if (distance is near or distance is far) and rounds is few then great", 0.5),
        ("IF Distance IS Far THEN desirability is Great", 0.25),
    ],
)
def test_a_rule_is_as_strong_as_its_words_say(rule, strength):
    assert module(rule).explain([25.0, 5.0]) == [(rule, strength)]


def test_explaining_lists_only_the_rules_that_fire_strongest_first():
    rules = ["if distance is far then great", "if rounds is few then poor", "if distance is near then poor"]
    assert module(*rules).explain([25.0, 50.0]) == [(rules[2], 0.75), (rules[0], 0.25)]


def test_the_centroid_gives_a_wide_set_more_say_than_the_average_of_maxima():
    rules = ["if distance is near then poor", "if distance is far then great"]
    assert module(*rules).evaluate([50.0, 0.0]) == pytest.approx((10 + 70) / 2)
    assert module(*rules, use_centroid=True).evaluate([50.0, 0.0]) == pytest.approx((10 + 3 * 70) / 4)


def test_the_area_and_moment_of_a_cut_set_match_those_found_by_thin_slices():
    chance = random.Random(1)
    for shape in SHAPES * 5:
        a, b, c = sorted(chance.uniform(0, 100) for _ in range(3))
        fuzzy_set, height, width = FuzzySet(shape, a, b, c), chance.random(), (c - a) / 2000
        middles = [a + (index + 0.5) * width for index in range(2000)]
        areas = [min(height, fuzzy_set.membership(x)) * width for x in middles]
        sliced = sum(areas), sum(x * area for x, area in zip(middles, areas, strict=True))
        assert fuzzy_set.area_and_moment(height) == pytest.approx(sliced, rel=1e-3)


@pytest.mark.parametrize("use_centroid", [False, True])
def test_where_no_rule_fires_the_score_is_zero(use_centroid):
    assert module("if distance is far then great", use_centroid=use_centroid).evaluate([0.0, 0.0]) == 0


def test_classic_weapons_score_as_the_original_does_at_all_reference_points(shared):
    weapons = {weapon.name: weapon for weapon in load_rules("classic").weapons}
    rows = list(csv.DictReader((shared / "data" / "fuzzy_reference.csv").read_text().splitlines()))
    assert len(rows) == 120
    for row in rows:
        weapon, distance, rounds = weapons[row["weapon"]], float(row["distance"]), float(row["ammo"])
        score = 0 if weapon.rounds and not rounds else weapon.desirability.evaluate([distance, rounds])
        assert score == pytest.approx(float(row["desirability"]), abs=1e-6), row


@pytest.mark.parametrize("rules", ["classic", "default"])
def test_no_shipped_weapon_falls_to_zero_at_any_distance_or_stock(rules):
    for weapon in load_rules(rules).weapons:
        for distance in [*range(0, 1100, 25), 100_000]:
            for rounds in (1, 10, 30, 50, 101, 9999):
                assert weapon.desirability.evaluate([float(distance), float(rounds)]) > 0
