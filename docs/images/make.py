"""Remakes the pictures in this folder, at the liveliest moments of a seeded match. Needs Xvfb and xdotool.

python -m docs.images.make [SEED]
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from raven import Match
from raven.replay import Recorder
from raven.replay.ledger import during
from raven.viewer.series import Series
from raven.viewer.session import Session
from raven.world.events import Blast, Shot
from tests.desktop import Desktop

HERE = Path(__file__).parent
TICKS = range(3000, 9000, 6)
GIF_SECONDS = 7
MOST_GIF_BYTES = 2_000_000


def spectacle(events):
    kinds = [event.weapon for event in events if isinstance(event, Shot) and event.ends]
    kinds += ["blast" for event in events if isinstance(event, Blast)]
    return len(kinds) + 3 * len(set(kinds))


def much_in_mind(bot):
    """High for a bot with a path, a target in sight, someone remembered, a choice of guns and rival goals."""
    mind = bot.mind
    if "FollowPath" not in bot.goals() or mind.target is None or not mind.target.in_sight:
        return 0
    ghosts = sum(not contact.in_sight for contact in mind.memory.contacts)
    wishes = sum(option.score > 0.1 for option in mind.brain.explain(mind))
    return min(ghosts, 2) + 2 * sum(gun.loaded() for gun in bot.body.guns) + 2 * wishes


def photograph(seed, tick, chosen, name):
    session = Session(Series(Recorder(Match(seed=seed))))
    session.choose(chosen)
    session.timeline.advance(tick)
    desktop = Desktop(session)
    Image.fromarray(desktop.pixels().astype(np.uint8)).save(HERE / name, optimize=True)
    desktop.window.close()


def main(seed=7):
    recorder, minds, scenes = Recorder(Match(seed=int(seed))), [], []
    events = recorder.match.events
    for tick in TICKS:
        recorder.step(tick - recorder.world.tick)
        minds += [(much_in_mind(bot), tick, bot.number) for bot in recorder.world.living]
        liveliness = spectacle(during(events, tick - 8, tick - 1)) + len(recorder.world.combat.projectiles)
        scenes.append((liveliness + len(recorder.world.living), tick))
    photograph(int(seed), max(scenes)[1], None, "window.png")
    photograph(int(seed), *max(minds)[1:], "inspector.png")

    start = max(TICKS, key=lambda tick: spectacle(during(events, tick, tick + 60 * GIF_SECONDS)))
    with tempfile.TemporaryDirectory() as folder:
        recorder.save(Path(folder, "match.raven"))
        command = [sys.executable, HERE.parents[1] / "run.py", "replay", Path(folder, "match.raven")]
        options = [
            "--video",
            HERE / "match.gif",
            "--tick",
            str(start),
            "--seconds",
            str(GIF_SECONDS),
            "--size",
            "880x500",
        ]
        subprocess.run([*command, *options], check=True)
    assert (HERE / "match.gif").stat().st_size < MOST_GIF_BYTES, "too large for a README: shorten GIF_SECONDS"


if __name__ == "__main__":
    main(*sys.argv[1:])
