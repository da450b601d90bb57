import json
from pathlib import Path

import pytest
from saving import WAYS_TO_SAVE, refusal

from raven.ai.personality import Condition, Personality
from raven.files import shipped
from raven.files.personalities import load_bots
from raven.files.rules import load_rules
from raven.files.seats import pack_seats, unpack_seats

CLEAN = """\
defaults:
  reaction_time: 0.5
personalities:
  coward:
    extends: [sniper, novice]
    brain: rules
    target: most_dangerous
    fair_play: true
    look_ahead: 200
    weapons: {rocket_launcher: 0.25}
    rules:
      - {when: [health < 40, enemy_visible, not armed], do: retreat}
      - do: explore
roster:
  - coward
  - {personality: brute, count: 2}
"""


@pytest.fixture
def load(write, monkeypatch):
    """Over small stand-ins for the shipped files, whose own values are free to change."""
    skills = "personalities: {novice: {aim_error: 0.2, hearing: 0.5}}"
    temperaments = """\
defaults: {dodging: 0.1, memory_span: 9}
personalities:
  sniper: {aim_error: 0.01, courage: 0.2, weights: {attack: 2, hunt: 3}}
  brute: {courage: 1}
roster: [sniper, brute]
"""
    monkeypatch.setattr(shipped, "PERSONALITIES", Path(write("shipped/skills.yaml", skills)))
    monkeypatch.setattr(shipped, "BOTS", Path(write("shipped/bots.yaml", temperaments)))
    return lambda text: load_bots(write("mine.yaml", text))


def names(seats):
    return [seat.name for seat in seats]


def test_the_shipped_files_load_with_no_warning():
    bots = load_bots()
    assert len(bots.roster) >= 2
    assert {"classic", "novice"} <= set(bots.personalities)
    assert bots.warnings == []


@pytest.mark.parametrize("parents", ["[sniper, novice]", "sniper, novice", "sniper+novice"])
def test_later_parents_win_and_weights_merge_by_key(load, parents):
    mine = load(f"personalities:\n mine:\n  extends: {parents}\n  weights: {{hunt: 0}}").personalities["mine"]
    assert (mine.aim_error, mine.courage, mine.weights) == (0.2, 0.2, {"attack": 2, "hunt": 0})


def test_a_later_parent_can_restore_a_default_value(load):
    usual = Personality().courage
    bots = load(f"personalities: {{mine: {{extends: [sniper, usual]}}, usual: {{courage: {usual}}}}}")
    assert bots.personalities["mine"].courage == usual


def test_defaults_fill_in_only_what_no_parent_wrote(load):
    bots = load("defaults: {aim_error: 0.5, dodging: 0.3}\npersonalities: {mine: {extends: [novice, brute]}}")
    assert [bots.personalities[name].aim_error for name in ("mine", "sniper", "brute")] == [0.2, 0.01, 0.5]
    assert bots.personalities["sniper"].dodging == 0.3


def test_the_shipped_defaults_reach_only_personalities_that_draw_on_that_file(load):
    bots = load("personalities: {heir: {extends: sniper}, stranger: }")
    assert bots.personalities["heir"].memory_span == 9
    assert bots.personalities["stranger"] == Personality(name="stranger")


def test_a_shipped_name_can_be_redefined_or_extended(load):
    bots = load("personalities: {heir: {extends: sniper}, sniper: {extends: sniper, hearing: 2}, brute: {hearing: 2}}")
    assert (bots.personalities["heir"].hearing, bots.personalities["heir"].courage) == (2, 0.2)
    assert bots.personalities["brute"] == Personality(name="brute", hearing=2.0)


def test_personalities_share_no_table_that_a_caller_might_change(load):
    bots = load("")
    bots.personality("sniper").weights["attack"] = 9.0
    assert bots.personality("sniper").weights["attack"] == 2


@pytest.mark.parametrize(
    ("text", "roster"),
    [
        ("", ["sniper", "brute"]),
        ("defaults:\npersonalities:\nroster:\n", ["sniper", "brute"]),
        ("personalities: {b: {extends: a}, a: {weights: , rules: , extends: }}", ["b", "a"]),
        ("roster: novice", ["novice"]),
        ("roster: sniper, brute", ["sniper", "brute"]),
        ("roster: [{personality: brute, count: 0}, SNIPER + Novice]", ["sniper+novice"]),
        (
            "roster: [{personality: brute, name: Al, count: 2}, {personality: brute, name: Al 2}]",
            ["Al", "Al 3", "Al 2"],
        ),
    ],
)
def test_the_roster_is_the_files_or_else_its_personalities_or_else_the_shipped_one(load, text, roster):
    assert names(load(text).roster) == roster


def test_seats_blend_cycle_and_join_teams(load):
    seats = load("").seats("sniper+novice@Red, brute@red,brute,", 5)
    assert names(seats) == ["sniper+novice", "brute", "brute 2", "sniper+novice 2", "brute 3"]
    assert [seat.team for seat in seats] == ["Red", "Red", "", "Red", "Red"]
    assert (seats[0].personality.aim_error, seats[0].personality.courage) == (0.2, 0.2)
    assert names(load("").seats(count=1)) == ["sniper"]


@pytest.mark.parametrize(
    ("roster", "count", "cause"),
    [("snipr", 1, "Did you mean sniper?"), ("", 2, "from 1 to"), ("brute", 0, "from 1 to"), ("brute@", 1, "is empty")],
)
def test_bad_seats_are_refused(load, roster, count, cause):
    assert cause in refusal(load("").seats, roster, count)[0]


@pytest.mark.parametrize(
    ("when", "conditions"),
    [
        ("health<=1e1", [("health", "<=", 10)]),
        ("not health < -2.5", [("health", ">=", -2.5)]),
        ("armed = false", [("armed", "==", 0)]),
        (
            "[armed AND not enemy visible, health != 3]",
            [("armed", "!=", 0), ("enemy_visible", "==", 0), ("health", "!=", 3)],
        ),
        ("", []),
    ],
)
def test_conditions_are_read_as_data(load, when, conditions):
    [rule] = load(f"defaults: {{rules: [{{when: {when}, do: hunt}}]}}").personality("brute").rules
    assert (rule.conditions, rule.action) == ([Condition(a, b, float(c)) for a, b, c in conditions], "hunt")


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_however_it_is_saved_it_gives_the_same_bots(load, way):
    def meaning(seats):
        return json.dumps(pack_seats(seats)).lower().replace("-", "_")

    seats = load(WAYS_TO_SAVE[way](CLEAN)).roster
    coward = seats[0].personality
    assert (coward.reaction_time, coward.look_ahead, coward.target) == (0.5, 200, "most_dangerous")
    assert (coward.weapons, coward.fair_play, coward.rules[0].action) == ({"rocket_launcher": 0.25}, True, "retreat")
    assert meaning(seats) == meaning(load(CLEAN).roster)


@pytest.mark.parametrize(
    "name", ["no", "007", "1e3", "true", "2024-01-01", "狙击手", "Zoë", "big al", "👩\u200d🚀", "[b]x"]
)
def test_a_name_stays_as_it_was_typed(load, name):
    typed = f"'{name}'" if "[" in name else name
    bots = load(f"personalities:\n  {typed}: {{hearing: 1e-2}}\n  heir: {{extends: {typed}}}\nroster: [{typed}, heir]")
    assert [(seat.name, seat.personality.hearing) for seat in bots.roster] == [(name, 0.01), ("heir", 0.01)]


def test_an_accent_matches_however_it_was_composed(load):
    assert names(load("personalities: {Zoe\u0308: }\nroster: [zo\u00eb]").roster) == ["Zoe\u0308"]


def test_anchors_and_merge_keys_share_traits(load):
    bots = load(
        "personalities:\n  a: &a {extends: novice, courage: 0.9, dodging: 0}\n  b: {<<: *a, dodging: 1}\n  c: *a"
    )
    b, c = bots.personality("b"), bots.personality("c")
    assert (b.aim_error, b.courage, b.dodging, c.aim_error, c.dodging) == (0.2, 0.9, 1, 0.2, 0)


@pytest.mark.parametrize(
    ("traits", "cause"),
    [
        ("aim_eror: 1", "mine.aim_eror is not a trait. Did you mean aim_error?"),
        ("aim_error: 7", "mine.aim_error is 7, but must be from 0 to 1 (rad)."),
        ("aim_error: 0,5", "decimals with a point"),
        ("weights: {attack: 0,5}", "decimals with a point"),
        ("aim_error: .nan", "must be a number"),
        ("aim_error: NaN", "must be a finite number"),
        ("weights: {attack: 1e999}", "must be a finite number"),
        ("aim_error: yes", "must be a number"),
        ("aim_error:", "has no value"),
        ("weights: {atack: 1}", "mine.weights.atack is not an evaluator. Did you mean attack?"),
        ("weights: {hunt: 1, hunt: 2}", "hunt is repeated"),
        ("weights: {hunt: 1, Hunt: 2}", "count as one name"),
        ("weights: [hunt]", "must be a mapping"),
        ("weapons: {laser: 1}", "is not a weapon of these rules"),
        ("brain: gaols", "Did you mean goals?"),
        ("target: weak", "Did you mean weakest?"),
        ("extends: snipr", "Did you mean sniper?"),
        ("extends: mine", "makes a loop: mine extends mine."),
        ("rules: [{when: helth < 1, do: hunt}]", "Did you mean health?"),
        ("rules: [{when: health < nan, do: hunt}]", "not a finite number"),
        ("rules: [{when: 'health < 0,5', do: hunt}]", "decimals with a point"),
        ("rules: [{when: armed or health < 1, do: hunt}]", "Write two rules"),
        ("rules: [{when: 1 < health < 5, do: hunt}]", "must read like"),
        ("rules: [{when: \"__import__('os')\", do: hunt}]", "is not a fact"),
        ("rules: [{when: armed}]", "needs `do`"),
    ],
)
def test_a_fault_gets_one_message_with_its_line_and_cause(load, traits, cause):
    [message] = refusal(load, f"personalities:\n  mine:\n    {traits}\nroster: [mine]")
    assert message.startswith("mine.yaml:3: ")
    assert cause in message


def test_faults_of_every_kind_are_listed_at_once(load):
    text = """\
defaults: {courage: 2}
personalities:
  a: {extends: b}
  b: {extends: a, aim: 1}
  c+d: {}
  "\\e[2J": {}
  c: {extends: nobody}
  c: {}
roster:
  - c
  - nobody
  - {personality: c@red, team: blue}
"""
    assert [int(message.split(":")[1]) for message in refusal(load, text)] == [1, 3, 4, 5, 6, 7, 8, 11, 12]


def test_rules_that_the_brain_will_not_read_draw_a_warning(load):
    [warning] = load("personalities:\n  mine:\n    rules: [do: hunt]").warnings
    assert str(warning) == "mine.yaml:3: warning: mine.rules has no effect on the goals brain. Add `brain: rules`."


def test_a_weapon_of_the_rules_in_use_can_be_liked(load, write):
    rules = load_rules(write("laser.yaml", "weapons: {laser: {extends: railgun}}"))
    bots = load_bots(write("fan.yaml", "personalities: {fan: {weapons: {laser: 3}}}"), rules)
    assert bots.personality("fan").weapons == {"laser": 3}


def test_packed_seats_come_back_exactly(load):
    seats = load(CLEAN.replace("0.5", "0.1234567890123456").replace("40", "1e-7")).seats("coward@红,brute+novice", 3)
    assert unpack_seats(json.loads(json.dumps(pack_seats(seats))), load_rules()) == seats


def test_packed_seats_that_need_an_absent_plugin_can_be_read_but_not_played(load):
    packed = pack_seats(load("").roster)
    packed[0]["traits"]["brain"] = "from_a_plugin"
    assert unpack_seats(packed)[0].personality.brain == "from_a_plugin"
    assert "is not a brain" in refusal(unpack_seats, packed, load_rules())[0]
