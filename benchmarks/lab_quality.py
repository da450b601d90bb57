"""Whether the lab tells the truth, and whether it tunes well. Nothing here is timed: one engine, one set of figures.

python -m benchmarks.lab_quality [honesty] [tuning] [balancing]
"""

import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from raven.lab import Lab, tournament, tune
from raven.lab.intervals import Rate

TOURNAMENTS = 1000
POOR = """
personalities:
  poor:  # cares little for health or weapons, and stands still to fight to the death
    weights: {health: 0.2, weapon: 0.1, retreat: 0.1, explore: 3}
    preferred_range: 2.5
    dodging: 0.1
    courage: 0.9
"""


def honesty(lab):
    claims, first_seat = 0, Rate()
    for seed in range(TOURNAMENTS):
        result = tournament(replace(lab, maps="duel", seconds=60, seed=seed), "plain,plain", duel=True, matches=100)
        claims += result.verdicts()[0].clear
        for row in result.rows:
            first_seat.add(row["bots"][0]["win"])
        if (seed + 1) % 200 == 0:
            print(f"{claims} of {seed + 1} tournaments between copies claim a difference: {claims / (seed + 1):.1%}")
    print(f"The first seat wins {first_seat.estimate()} of those {first_seat.rounds:,} duels")

    seats = [Rate() for _ in range(4)]
    for row in tournament(replace(lab, maps="foundry", seconds=60), "plain", count=len(seats), matches=4000).rows:
        for seat, bot in zip(seats, row["bots"], strict=True):
            seat.add(bot["win"])
    print(f"Over {seats[0].rounds:,} matches of four copies, the seats win", *(seat.estimate() for seat in seats))


def tuning(lab):
    result = tune(lab, "poor", against="classic", check_maps="foundry", matches=5000)
    print(f"poor against classic, tuned on {lab.maps} in {result.matches:,} matches:", *result.checks, sep="\n")


def balancing(lab):
    result = tune(lab, "poor", against="classic", target=0.5, matches=3000)
    print(f"The same, aiming at 50% in {result.matches:,} matches:", *result.checks, sep="\n")


def main(parts=()):
    with TemporaryDirectory() as folder:
        bots = Path(folder, "poor.yaml")
        bots.write_text(POOR)
        for part in (honesty, tuning, balancing):
            if not parts or part.__name__ in parts:
                part(Lab("duel", bots, save=folder))


if __name__ == "__main__":
    main(sys.argv[1:])
