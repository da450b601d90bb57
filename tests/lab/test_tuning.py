"""Sweeps and tuning."""

from dataclasses import replace
from pathlib import Path

import pytest
from labs import quick_lab

from raven import InputError
from raven.ai.personality import Personality
from raven.files.personalities import load_bots
from raven.files.settings import described
from raven.lab import running, sweep, tune

pytestmark = pytest.mark.usefixtures("write")

MINE = """
defaults: {reaction_time: 0.31}
personalities:
  mine: {extends: coward, weights: {hunt: 0.4}, aim_error: 0.02}
  rival: {courage: 0.9}
  poor: {weights: {health: 0.1, weapon: 0.05, explore: 3}, preferred_range: 3, dodging: 0}
"""


@pytest.fixture
def lab(write):
    return quick_lab(bots=write("mine.yaml", MINE))


@pytest.fixture
def instant(lab):
    return replace(lab, seconds=0.1)


def test_every_point_of_a_sweep_plays_the_same_seeds(instant):
    result = sweep(instant, "plain", {"Courage": [1, 0], "weapons.railgun": [0, 1, 2]}, against="classic", matches=2)
    assert result.axes == {"courage": [0, 1], "weapons.railgun": [0, 1, 2]}
    assert result.array(lambda point: point.traits["weapons.railgun"]).tolist() == [[0, 1, 2]] * 2
    assert (result.matches, len({row["seed"] for row in result.rows})) == (12, 2)
    assert result.flat


def test_a_variant_takes_its_originals_seat_or_else_joins_in(instant):
    def bots(roster):
        row = next(iter(sweep(instant, "plain", {"courage": [0, 1]}, roster=roster, matches=1).rows))
        return [(bot["name"], bot["team"]) for bot in row["bots"]]

    assert bots("classic,plain@red") == [("plain courage=0", "red"), ("classic", "")]
    assert bots("classic") == [("plain courage=0", ""), ("classic", "")]
    assert bots("plain") == [("plain courage=0", ""), ("plain", "")]


@pytest.mark.heavy
def test_a_sweep_shows_that_worse_aim_hits_less_and_wins_less(lab):
    result = sweep(replace(lab, seconds=60), "plain", {"aim_error": [0, 0.5]}, against="plain", matches=30)
    sharp, blunt = result.points
    assert sharp.win_rate.low > blunt.win_rate.high
    assert sharp.behaviour.accuracy > blunt.behaviour.accuracy
    assert (result.best, result.flat) == (sharp, False)


@pytest.mark.parametrize(
    ("name", "rival"), [("mine", "rival"), ("mine+novice", "classic"), ("sniper+novice", "sniper")]
)
def test_the_tuned_file_loads_alone_and_holds_exactly_what_was_checked(instant, name, rival):
    result = tune(instant, name, against=rival, matches=240)
    result.write("tuned.yaml")
    before = load_bots("mine.yaml")
    expected = replace(before.personality(name), name=result.name)
    for trait, (_, value) in result.changes.items():
        table, _, key = trait.partition(".")
        setattr(expected, table, getattr(expected, table) | {key: value} if key else value)
    tuned, other = load_bots("tuned.yaml").roster
    assert tuned.personality == expected
    assert replace(other.personality, name=rival) == before.personality(rival)
    assert "extends:" in result.text
    assert result.changes
    assert not result.changes.keys() & {trait.name for trait in described(Personality) if trait.setting.is_skill}


def test_tuning_a_shipped_personality_writes_only_the_changes():
    result = tune(quick_lab(seconds=0.1), "sniper+novice", against="classic", traits=["aim_error"], matches=240)
    *_, extends, change, roster = result.text.splitlines()
    assert (extends.strip(), roster) == ("extends: [sniper, novice]", "roster: [sniper_novice_tuned, classic]")
    assert change.strip() == f"aim_error: {result.changes['aim_error'][1]}"


@pytest.mark.parametrize("target", [None, 0.5])
def test_tuning_keeps_to_its_budget_and_checks_on_seeds_that_it_never_searched(instant, monkeypatch, target):
    schedules, run = [], running.Runner.run
    monkeypatch.setattr(running.Runner, "run", lambda self, each, take: schedules.append(each) or run(self, each, take))
    result = tune(instant, "plain", against="classic,rival,soldier", target=target, check_maps="foundry", matches=350)
    *search, check, other_map = ({fixture.seed for fixture in each} for each in schedules)
    assert not set().union(*search) & (check | other_map)
    assert sum(map(len, schedules)) == result.matches <= 350
    assert [each.maps for each in result.checks] == [["duel"], ["foundry"]]


def test_the_same_tuning_again_plays_nothing_and_finds_the_same(instant):
    first, seen = tune(instant, "plain", against="classic", matches=240), []
    assert tune(replace(instant, on_progress=seen.append), "plain", against="classic", matches=240) == first
    assert seen[-1].played == 0
    with pytest.raises(InputError, match="never writes over"):
        first.write("mine.yaml")
    assert Path("mine.yaml").read_text() == MINE


@pytest.mark.heavy
def test_tuning_improves_a_poor_temperament_beyond_the_noise(lab):
    (check,) = tune(replace(lab, seconds=40), "poor", against="classic", matches=1500).checks
    assert check.gain.low > 0


@pytest.mark.heavy
@pytest.mark.parametrize("name", ["master", "novice"])
def test_tuning_balances_a_bot_that_is_too_strong_or_too_weak(lab, name):
    traits = ["aim_error", "reaction_time", "aim_lead"]
    (check,) = tune(replace(lab, seconds=30), name, against="plain", traits=traits, target=0.5, matches=1200).checks
    assert abs(check.after.value - 0.5) < 0.2 < abs(check.before.value - 0.5)
