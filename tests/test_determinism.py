"""One seed, one match. RAVEN_REFRESH=1 pins the golden digests afresh, once ENGINE_VERSION has been raised."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from raven import Match
from raven.ai.targeting import reasons_for_target
from raven.ai.weapon_choice import weapon_scores
from raven.world.digest import ENGINE_VERSION

GOLDEN = Path(__file__).parent / "golden"
RUN = Path(__file__).parents[1] / "run.py"
MATCHES = {
    "duel": {"map": "duel", "rules": "classic", "count": 2, "seed": 1},
    "foundry": {"map": "foundry", "count": 12, "seed": 2**40},
    "citadel, on a navmesh": {"map": "citadel", "graph": "navmesh", "seed": 3},
    "waterworks, in teams": {"map": "waterworks", "roster": "bold@a,sly@a,planner@b,soldier@b", "seed": 4},
}
TICKS = 1800


def golden(name="waterworks, in teams", **changes):
    return Match(bots=GOLDEN / "bots.yaml", **(MATCHES[name] | changes))


def test_golden_matches_give_their_pinned_digests():
    file = GOLDEN / "digests.json"
    digests = {name: golden(name).run(seconds=TICKS / 60).digest for name in MATCHES}
    pinned = json.loads(file.read_text())
    if os.environ.get("RAVEN_REFRESH") and pinned["engine version"] != ENGINE_VERSION:
        pinned = {"engine version": ENGINE_VERSION, "digests": digests}
        file.write_text(json.dumps(pinned, indent=2) + "\n")
    assert {"engine version": ENGINE_VERSION, "digests": digests} == pinned, __doc__


@pytest.fixture(scope="module")
def straight_through():
    return golden().run(seconds=10)


def test_chunks_interleaving_and_questions_change_nothing(straight_through):
    match, other, draw = golden(), golden(seed=5), random.Random(0)
    while match.tick < straight_through.ticks:
        match.step(min(draw.randint(1, 40), straight_through.ticks - match.tick))
        other.step(draw.randint(1, 10))
        for bot in match.world.bots:
            bot.mind.brain.explain(bot.mind), weapon_scores(bot.mind), reasons_for_target(bot.mind)
    assert match.result() == straight_through
    assert other.run(seconds=10).digest != straight_through.digest


@pytest.mark.parametrize("environment", [{"PYTHONHASHSEED": "1"}, {"PYTHONHASHSEED": "2", "RAVEN_INTERPRET": "1"}])
def test_the_command_plays_the_same_match_under_any_hash_seed_compiled_or_not(straight_through, environment):
    options = [f"--{name}={value}" for name, value in MATCHES["waterworks, in teams"].items()]
    command = [sys.executable, RUN, "match", "--bots", GOLDEN / "bots.yaml", "--seconds=10", "--json", *options]
    assert json.loads(subprocess.check_output(command, env=os.environ | environment)) == straight_through.to_json()
