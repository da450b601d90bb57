"""The cost of a tick: against the original C++, as the crowd grows, and for each brain.

python -m benchmarks.ticks [original] [crowds] [brains]
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import process_time

from raven import Match, Setup
from raven.files.maps import map_from_text
from raven.files.personalities import load_bots
from raven.files.rules import load_rules
from tests.generated_maps import generate_map

SHARED = Path(__file__).parents[2] / "shared"
BRAINS = ["plain", "tactician", "classic", "soldier", "coward"]


def microseconds(setup, seconds, seeds=5):
    """CPU time for a tick of `Match.run`, events and all: the median over seeds."""
    costs = []
    for seed in range(seeds):
        match = Match(setup=setup, seed=seed)
        began = process_time()
        match.run(seconds=seconds)
        costs.append((process_time() - began) / match.tick * 1e6)
    return median(costs)


def original():
    yardstick = json.loads(subprocess.check_output([sys.executable, SHARED / "yardstick.py"]))
    for map, row in yardstick.items():
        for count, theirs in row.items():
            setup = Setup.load(SHARED / f"data/raven/{map}.map", rules="classic", count=int(count))
            ours = microseconds(setup, 300 if int(count) <= 32 else 60)
            print(f"{map:10} {count:>3} bots: {ours:6.2f} µs, the original {theirs:6.2f} µs: {theirs / ours:.1f} times")


def crowds():
    for name in ("default", "classic"):
        rules, costs = load_rules(name), []
        for count in (100, 1000):
            atlas = map_from_text(generate_map(1, count // 2, special=False), rules).atlas
            costs.append(microseconds(Setup(atlas, rules, load_bots().seats(count=count)), 20, seeds=3))
        print(f"{name} rules, two bots a room: {costs[0]:.0f} µs with 100, {costs[1]:.0f} µs with 1,000:", end=" ")
        print(f"{costs[1] / costs[0]:.1f} times")


def brains():
    costs = {name: microseconds(Setup.load("foundry", roster=[name], count=8), 300) for name in BRAINS}
    for name, cost in costs.items():
        print(f"8 {name:10} on foundry: {cost:.2f} µs, {cost / costs['plain']:.2f} times plain")


def main(parts=()):
    for part in (original, crowds, brains):
        if not parts or part.__name__ in parts:
            part()


if __name__ == "__main__":
    main(sys.argv[1:])
