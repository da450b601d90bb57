"""Small versions of benchmarks/personalities.py."""

from itertools import pairwise

import pytest
from recognition import recognition_rate

from raven import Match, Setup
from raven.world.audit import Audit

pytestmark = pytest.mark.heavy


def win_rate(first, second, map, seeds):
    setup = Setup.load(map, roster=[first, second], seconds=180)
    scores = [[bot.score for bot in Match(setup=setup, seed=seed).run().bots] for seed in range(seeds)]
    return sum(0.5 if mine == theirs else mine > theirs for mine, theirs in scores) / seeds


def test_on_the_books_map_bots_fight_keep_out_of_walls_and_do_not_dither(shared):
    setup, kills, flips = Setup.load(shared / "data/raven/dm1.map", rules="classic", count=8), 0, 0
    for seed in range(3):
        match = Match(setup=setup, seed=seed)
        audit = Audit(match.world)
        audit.step(5 * 60 * 60)
        assert audit.violations() == 0, audit.faults
        kills += sum(bot.kills for bot in match.result().bots)
        flips += sum(play.flips for play in match.statistics())
    assert kills / 15 >= 6
    assert flips / 15 / 8 < 2


def test_temperaments_can_be_told_apart_from_one_match():
    assert recognition_rate("foundry", seeds=8) >= 0.9


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(["novice", "amateur", "regular", "veteran", "master"])))
def test_each_skill_level_beats_the_one_below(lower, higher):
    assert win_rate(higher, lower, "duel", seeds=30) >= 0.65


def test_the_tactician_beats_the_originals_formulas():
    assert win_rate("tactician+regular", "classic+regular", "foundry", seeds=100) >= 0.65
