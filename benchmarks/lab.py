"""The lab's cost: its speed against the bare engine's, its gain from a second worker, and its memory.

python -m benchmarks.lab [memory] [speed]
"""

import resource
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from loky import get_reusable_executor

from raven.lab import Lab, tournament
from raven.match import Match, Setup

MAP = "duel"
ROSTER = ["berserker", "classic"]
MATCHES = 2_000
REPEATS = 2
SHORT_SECONDS = 15


def memory():
    """The peak is the whole process's, so this goes first. The workers' own memory is not counted."""
    for matches in (MATCHES, 10 * MATCHES):
        with TemporaryDirectory() as folder:
            result = tournament(Lab(MAP, seconds=SHORT_SECONDS, workers=2, save=folder), ROSTER, matches=matches)
            result.rows.write(Path(folder, "rows.csv"))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{matches:,} duels of {SHORT_SECONDS} s and their CSV: {peak:.1f} MB at the main process's peak")


def speed():
    """By the wall clock, and the best of the repeats. The lab's time includes starting, saving and adding up."""
    one, two, bare = 0, 0, 0
    for _ in range(REPEATS):
        speed_of_one, rows = _in_the_lab(workers=1)
        one, bare, two = max(one, speed_of_one), max(bare, _bare(rows)), max(two, _in_the_lab(workers=2)[0])
    print(f"{MATCHES:,} duels of 5 minutes on {MAP}, in ticks a second:")
    print(f"bare engine {bare:12,.0f}")
    print(f"one worker  {one:12,.0f}  {one / bare:.1%} of the bare engine")
    print(f"two workers {two:12,.0f}  {two / one:.2f} times one worker")


def _in_the_lab(workers):
    get_reusable_executor().shutdown()  # or the last job's workers would be there already
    with TemporaryDirectory() as folder:
        began = perf_counter()
        result = tournament(Lab(MAP, workers=workers, save=folder), ROSTER, matches=MATCHES)
        seconds = perf_counter() - began
        rows = list(result.rows)
    return sum(row["ticks"] for row in rows) / seconds, rows


def _bare(rows):
    """The very same matches, with nothing observed."""
    setups = {roster[0]: Setup.load(MAP, roster=roster) for roster in (ROSTER, ROSTER[::-1])}
    began = perf_counter()
    for row in rows:
        Match(setup=setups[row["bots"][0]["name"]], seed=row["seed"]).world.step(row["ticks"])
    return sum(row["ticks"] for row in rows) / (perf_counter() - began)


def main(parts=()):
    for part in (memory, speed):
        if not parts or part.__name__ in parts:
            part()


if __name__ == "__main__":
    main(sys.argv[1:])
