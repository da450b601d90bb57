import json

import pytest
from saving import WAYS_TO_SAVE, refusal

from raven.files import shipped
from raven.files.rules import load_rules, pack_rules, read_rules, unpack_rules

CLEAN = """\
extends: classic
sight_range: 450
body:
  turn_rate: 7.5
weapons:
  rocket_launcher:
    max_rounds: 20
  flamer:
    extends: shotgun
    damage: 0.25
    defuzzify: centroid
    sets:
      distance:
        point_blank: left_shoulder 0 20 60
    rules:
      - if distance is point_blank and rounds is not low then very great
      - if distance is not point_blank then poor
"""


@pytest.fixture
def load(write):
    return lambda text: load_rules(write("mine.yaml", text))


def test_a_file_overrides_single_values_of_the_default_rules(load):
    expected = pack_rules(load_rules()) | {"name": "mine"}
    expected["body"]["speed"] = 75
    expected["weapons"]["railgun"]["damage"] = 99
    assert pack_rules(load("body: {speed: 75}\nweapons: {railgun: {damage: 99}}")) == expected


@pytest.mark.parametrize("text", ["", "# nothing\n", "body:\nweapons:\nsets:\n", "weapons:\n  shotgun:\n    sets:\n"])
def test_an_empty_file_or_section_changes_nothing(load, text):
    assert pack_rules(load(text)) == pack_rules(load_rules()) | {"name": "mine"}


def test_a_file_extends_one_that_lies_beside_it(write):
    write("sets/base.yaml", "extends: classic\nbody: {speed: 70, health: 50}")
    rules = load_rules(write("sets/top.yaml", "extends: base.yaml\nbody: {health: 60}"))
    assert (rules.body.speed, rules.body.health, rules.sight_range) == (70, 60, 100_000)


def test_the_classic_rules_load_by_a_relative_path_too(monkeypatch):
    monkeypatch.chdir(shipped.RULES)
    assert pack_rules(load_rules("classic.yaml")) == pack_rules(load_rules("classic"))


def test_a_new_weapon_takes_what_it_leaves_out_from_the_one_it_extends(load):
    rules = load(CLEAN)
    assert [weapon.name for weapon in rules.weapons] == ["blaster", "shotgun", "railgun", "rocket_launcher", "flamer"]
    flamer = rules.weapons[-1]
    assert (flamer.damage, flamer.pellets) == (0.25, 10)
    assert flamer.desirability.evaluate([10.0, 30.0]) == pytest.approx(50 + (25 / 2 * 50 / 3 + 25 * 37.5) / 37.5)


def test_changing_a_shared_set_changes_every_weapon_that_names_it(load):
    rules = load("extends: classic\nsets: {distance: {close: left_shoulder 0 400 500}}")
    assert all("close" in weapon.desirability.explain([400.0, 0.0])[0][0] for weapon in rules.weapons)


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_however_it_is_saved_it_gives_the_same_rules(load, way):
    def meaning(rules):
        scores = [weapon.desirability.evaluate([40.0, 20.0]) for weapon in rules.weapons]
        return pack_rules(rules) | {"weapons": numbers(rules)}, scores

    def numbers(rules):
        return {name: weapon | {"rules": []} for name, weapon in pack_rules(rules)["weapons"].items()}

    rules = load(WAYS_TO_SAVE[way](CLEAN))
    assert (rules.sight_range, rules.body.turn_rate, rules.weapons[3].max_rounds) == (450, 7.5, 20)
    assert meaning(rules) == meaning(load(CLEAN))


def test_weapons_and_sets_may_have_names_in_any_script(load):
    text = "weapons:\n 激光: {extends: railgun, sets: {distance: {très_loin: triangle 0 5 10}}, rules: [RULE]}"
    laser = load(text.replace("RULE", "if distance is Tre\u0300s_loin then good")).weapons[-1]
    assert (laser.name, laser.desirability.evaluate([5.0, 1.0])) == ("激光", 50)


def test_anchors_and_merge_keys_share_values(load):
    rules = load("weapons:\n  shotgun: &strong {damage: 70}\n  railgun: {<<: *strong, rate: 2}")
    assert (rules.weapons[2].damage, rules.weapons[2].rate) == (70, 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("body: {sped: 1}", "body.sped is not a setting. Did you mean speed?"),
        ("body: {speed: 9000}", "body.speed is 9000, but must be from 10 to 600 (px/s)."),
        ("body: {speed: nan}", "must be a finite number"),
        ("body: {speed: .inf}", "must be a number"),
        ("body: {speed: 60,5}", "decimals with a point"),
        ("search_budget: 1,000", "thousands with no comma"),
        ("frag_limit: 2.5", "must be a whole number"),
        ("extends: clasic", "Did you mean classic?"),
        ("extends: mine.yaml", "makes a loop"),
        ("weapons: {blaster: {rounds: 5}}", "every bot spawns holding the first weapon"),
        ("weapons: {shotgun: {max_rounds: 1}}", "above max_rounds"),
        ("weapons: {shotgn: {rate: 1}}", "Did you mean shotgun?"),
        ("weapons: {laser: {extends: rail_gun}}", "Did you mean railgun?"),
        ("weapons: {health: {extends: railgun}}", "cannot name a weapon"),
        ("weapons: {Shotgun: {rate: 1}, shotgun: {rate: 2}}", "count as one name"),
        ("weapons: {shotgun: {rules: [if distance is clos then good]}}", "Did you mean close?"),
        ("weapons: {shotgun: {rules: [if ammo is low then good]}}", "where an input should be"),
        ("weapons: {shotgun: {rules: [if distance is close]}}", "ends where `and`, `or` or `then` should be"),
        ("weapons: {shotgun: {rules: [if distance is far then good or poor]}}", "the end of the rule"),
        ("weapons: {shotgun: {rules: [if distance is far then not good]}}", "`not` after `then`"),
        ("weapons: {blaster: {rules: [if rounds is low then good]}}", "There are none to choose from"),
        ("sets: {distance: {far: triangle 3 2 1}}", "must rise"),
        ("sets: {distance: {far: triangle 0 1 inf}}", "must rise"),
        ("sets: {distance: {far: 'triangle 0,5 1'}}", "ambiguous"),
        ("sets: {distance: {far: triangle 0 1}}", "a shape and three numbers"),
        ("sets: {distance: {far: triangel 0 1 2}}", "Did you mean triangle?"),
        ("sets: {distance: {very: triangle 0 1 2}}", "cannot name a set"),
        ("sets: {desirability: {good: triangle 0 50 200}}", "between 0 and 100"),
    ],
)
def test_a_fault_gets_one_message_with_its_line_and_cause(load, text, cause):
    [message] = refusal(load, f"# mine\n{text}")
    assert message.startswith("mine.yaml:2: ")
    assert cause in message


def test_faults_of_every_kind_are_listed_at_once(load):
    text = CLEAN.replace("450", "-1").replace("turn_rate", "turn").replace(": 20", ": 2").replace("poor", "bad")
    lines = [int(message.split(":")[1]) for message in refusal(load, text + "extends: default\n")]
    assert lines == [2, 4, 7, 17, 18]


def test_a_fault_in_an_extended_file_names_that_file(write):
    write("base.yaml", "\nbody: {speed: 0}")
    assert refusal(load_rules, write("top.yaml", "extends: base.yaml"))[0].startswith("base.yaml:2: ")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("body: {speed: 600}", "over items"),
        ("sight_range: 160", "beyond sight_range"),
        ("weapons: {railgun: {speed: 900}}", "`pierces` with no effect"),
        ("weapons: {railgun: {damage: 0}}", "harmless"),
    ],
)
def test_a_legal_but_odd_value_gets_a_warning(write, text, cause):
    _, [warning] = read_rules(write("mine.yaml", f"extends: classic\n{text}"))
    assert (warning.warning, warning.line, cause in warning.message) == (True, 2, True)


@pytest.mark.parametrize("name", ["classic", "default"])
def test_shipped_rules_draw_no_warning(name):
    assert read_rules(name)[1] == []


def test_packed_rules_come_back_exactly(load):
    rules = load(CLEAN.replace("7.5", "7.123456789012345").replace("0 20 60", "1e-7 20.000000000000004 60"))
    rules.weapons.pop(1)
    packed = pack_rules(rules)
    unpacked = unpack_rules(json.loads(json.dumps(packed)))
    assert pack_rules(unpacked) == packed
    assert unpacked.body == rules.body
    for before, after in zip(rules.weapons, unpacked.weapons, strict=True):
        assert after.desirability.evaluate([33.3, 7.0]) == before.desirability.evaluate([33.3, 7.0])


def test_packed_rules_that_lack_a_later_setting_take_the_classic_value():
    packed = pack_rules(load_rules())
    del packed["body"]["speed"], packed["weapons"]["shotgun"]["pellets"]
    rules = unpack_rules(packed)
    assert (rules.body.speed, rules.weapons[1].pellets) == (60, 10)
