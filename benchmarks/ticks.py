"""The cost of a tick: against the original C++, as the crowd grows, and for each brain.

python -m benchmarks.ticks [original] [crowds] [brains]
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import mean, median
from time import process_time

from raven import Match, Setup
from raven.files.maps import map_from_text
from raven.files.personalities import load_bots
from raven.files.rules import load_rules
from tests.generated_maps import generate_map

SHARED = Path(__file__).parents[2] / "shared"
SEEDS = range(3)
BRAINS = ["plain", "tactician", "classic", "soldier", "coward"]


def microseconds(setup, seconds, seed):
    """CPU time for a tick of `Match.run`, events and all."""
    match = Match(setup=setup, seed=seed)
    began = process_time()
    match.run(seconds=seconds)
    return (process_time() - began) / match.tick * 1e6


def time_in_turn(cases, rounds, before_each_round=lambda: None):
    """For each case, its (fastest, median) run of a seed, averaged over the seeds.

    The yardstick is the fastest of its runs too. The cases take turns, so that a busy spell slows them alike.
    """
    runs = {(name, seed): [] for name in cases for seed in SEEDS}
    for _ in range(rounds):
        before_each_round()
        for name, seed in runs:
            runs[name, seed].append(microseconds(*cases[name], seed))
    return {name: [mean(pick(runs[name, seed]) for seed in SEEDS) for pick in (min, median)] for name in cases}


def original():
    yardsticks = []

    def measure_yardstick():
        yardsticks.append(json.loads(subprocess.check_output([sys.executable, SHARED / "yardstick.py"])))

    cases = {
        (map, count): (Setup.load(SHARED / f"data/raven/{map}.map", rules="classic", count=count), seconds)
        for map in ("dm1", "dm1_doors")
        for count, seconds in [(2, 300), (8, 300), (32, 120), (128, 30)]
    }
    for (map, count), (fastest, usual) in time_in_turn(cases, 9, measure_yardstick).items():
        theirs = [yardstick[map][str(count)] for yardstick in yardsticks]
        print(f"{map:10} {count:3} bots: {fastest:6.2f} µs against {min(theirs):6.2f}:", end=" ")
        print(f"{min(theirs) / fastest:.1f} times; by medians {median(theirs) / usual:.1f}")


def crowds():
    for name in ("default", "classic"):
        rules, cases = load_rules(name), {}
        for count in (100, 1000):
            atlas = map_from_text(generate_map(1, count // 2, special=False), rules).atlas
            cases[count] = (Setup(atlas, rules, load_bots().seats(count=count)), 6)
        (few, _), (many, _) = time_in_turn(cases, 2).values()
        print(f"{name} rules, two bots a room: {few:.0f} µs with 100, {many:.0f} µs with 1,000: {many / few:.1f} times")


def brains():
    costs = time_in_turn({name: (Setup.load("foundry", roster=[name], count=8), 300) for name in BRAINS}, 5)
    for name, (cost, _) in costs.items():
        print(f"8 {name:10} on foundry: {cost:.2f} µs, {cost / costs['plain'][0]:.2f} times plain")


def main(parts=()):
    for part in (original, crowds, brains):
        if not parts or part.__name__ in parts:
            part()


if __name__ == "__main__":
    main(sys.argv[1:])
