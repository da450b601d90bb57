"""How the shipped bots play: sanity on the book's map, telling them apart, the ladder of skill, and who beats whom.

python -m benchmarks.personalities [sanity] [recognition] [ladder] [classic] [temperaments] [look_ahead]
"""

import sys
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from raven import Match, Setup
from raven.files.shipped import MAPS, names_in
from raven.lab import Lab, tournament
from raven.world.audit import Audit
from tests.recognition import NO_GOALS, TEMPERAMENTS, recognition_rate

DM1 = Path(__file__).parents[2] / "shared/data/raven/dm1.map"
LADDER = ["novice", "amateur", "regular", "veteran", "master"]
DUELS = 400
CHAMPION = "tactician"


def duels(roster, map, matches=DUELS, rules="default", bots=None):
    with TemporaryDirectory() as folder:
        return tournament(
            Lab(map, bots, rules, seconds=180, seed=1000, save=folder), roster, duel=True, matches=matches
        )


def win_rate(first, second, map, **options):
    return duels([first, second], map, **options).head_to_head[first, second].rate


def sanity():
    setup, seeds = Setup.load(DM1, rules="classic", count=8), 20
    kills = flips = changes = violations = stuck = alive = 0
    for seed in range(seeds):
        match = Match(setup=setup, seed=seed)
        audit = Audit(match.world)
        audit.step(300 * 60)
        kills += sum(bot.kills for bot in match.result().bots)
        flips += sum(play.flips for play in match.statistics())
        changes += sum(play.goal_changes for play in match.statistics())
        violations, stuck, alive = violations + audit.violations(), stuck + audit.stuck, alive + audit.alive
    minutes = 5 * seeds
    print(
        f"dm1.map, classic rules, 8 bots, {seeds} seeds: {violations} in or through walls, stuck {stuck / alive:.4%},"
    )
    print(
        f"  {kills / minutes:.1f} kills a minute; a bot-minute has {changes / minutes / 8:.1f} changes of goal", end=""
    )
    print(f" and {flips / minutes / 8:.2f} flips")


def recognition():
    for map in names_in(MAPS):
        rate, from_outside = recognition_rate(map, 40), recognition_rate(map, 40, NO_GOALS)
        print(f"{map}: temperament named rightly {rate:.1%}; without the time under each goal, {from_outside:.1%}")


def ladder():
    for map in ("duel", "foundry"):
        for lower, higher in pairwise(LADDER):
            print(f"{map}: {higher} beats {lower} in {win_rate(higher, lower, map)}")


def classic():
    for map, rules in [(DM1, "classic"), (DM1, "default"), *((name, "default") for name in names_in(MAPS))]:
        rate = win_rate(f"{CHAMPION}+regular", "classic+regular", map, rules=rules)
        print(f"{Path(map).name}, {rules} rules: {CHAMPION} beats classic in {rate}")


def temperaments():
    roster = [f"{name}+regular" for name in TEMPERAMENTS]
    for map in names_in(MAPS):
        played = duels(roster, map, matches=15 * 200)
        print(f"{map}:")
        for each in played.standings:
            losses = [
                rival
                for rival in roster
                if rival != each.name and played.head_to_head[each.name, rival].rate.value < 0.5
            ]
            print(
                f"  {each.name:20} wins {each.win_rate:.0%}; loses to {', '.join(losses) or 'none'}".replace(
                    "+regular", ""
                )
            )


def look_ahead():
    with TemporaryDirectory() as folder:
        bots = Path(folder, "bots.yaml")
        bots.write_text("personalities: {short_sighted: {extends: tactician, look_ahead: 0}}")
        for map in names_in(MAPS):
            on, off = (win_rate(name, "plain", map, bots=bots) for name in ("tactician", "short_sighted"))
            direct = win_rate("tactician", "short_sighted", map, bots=bots)
            print(f"{map}: against plain, on {on}, off {off}; on against off {direct}")


def main(parts=()):
    for part in (sanity, recognition, ladder, classic, temperaments, look_ahead):
        if not parts or part.__name__ in parts:
            part()


if __name__ == "__main__":
    main(sys.argv[1:])
