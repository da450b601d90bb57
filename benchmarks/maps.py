"""Maps: how preparing one grows with its size, the memory that a huge one takes, and how often bots stick.

python -m benchmarks.maps [memory] [preparation] [sticking]
"""

import gc
import resource
import sys
from pathlib import Path
from time import process_time

from raven.files.maps import GRAPHS, map_from_text
from raven.files.rules import load_rules
from raven.files.shipped import MAPS, names_in
from raven.match import Match, Setup
from raven.world.audit import Audit
from tests.generated_maps import generate_map

DATA = Path(__file__).parents[2] / "shared" / "data"
ROOMS = 100
SEEDS = 3
MINUTES = 5


def memory():
    """The peak is the whole process's, so this goes first."""
    began = process_time()
    match = Match(map=DATA / "movingai/16room_000.map", count=32, seed=1)
    prepared = process_time()
    match.run(seconds=60 * MINUTES)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"16room_000, 32 bots: {prepared - began:.1f} s to prepare,", end=" ")
    print(f"{process_time() - prepared:.1f} s to play {MINUTES} minutes, {peak:.0f} MB at the peak")


def preparation():
    rules = load_rules()
    for form in ("tiles", "polygons"):
        texts = [generate_map(1, rooms, form) for rooms in (2, ROOMS, 10 * ROOMS)]
        for kind in GRAPHS:
            seconds = []
            for text in texts:  # the first only imports what is needed
                gc.collect()
                gc.freeze()  # or the collector's passes over the earlier maps would be charged to this one
                began = process_time()
                map_from_text(text, rules, kind)
                seconds.append(process_time() - began)
                gc.unfreeze()
            _, small, large = seconds
            print(
                f"{form:9}{kind:10} {ROOMS} rooms {small:5.2f} s, ten times that {large:5.2f} s: {large / small:.1f}x"
            )


def sticking():
    cases = [(name, kind) for name in names_in(MAPS) for kind in GRAPHS]
    editors = [path for path in sorted((DATA / "raven").glob("*.map")) if path.stem != "blank"]
    cases += [(path, None) for path in editors] + [(path, "waypoints") for path in editors if path.stem != "no_graph"]
    for source, kind in cases:
        figures = [_audit(source, kind, rules, count) for rules in ("classic", "default") for count in (8, 32)]
        print(f"{Path(source).stem:16}{kind or 'expanded':10}", *figures, sep="  ")


def _audit(source, kind, rules, count):
    setup = Setup.load(source, count=count, rules=rules, graph=kind)
    audits = [Audit(Match(setup=setup, seed=seed).world) for seed in range(SEEDS)]
    for audit in audits:
        audit.step(MINUTES * 3600)
    stuck = sum(audit.stuck for audit in audits) / sum(audit.alive for audit in audits)
    doors = sum(audit.door_passages for audit in audits) / SEEDS / MINUTES
    return f"{rules} x{count}: {stuck:.4%} stuck, {sum(a.violations() for a in audits)} faults, {doors:3.0f} doors/min"


def main(parts=()):
    for part in (memory, preparation, sticking):
        if not parts or part.__name__ in parts:
            part()


if __name__ == "__main__":
    main(sys.argv[1:])
