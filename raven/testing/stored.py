"""Pin a seeded match in a file, and learn where it first goes differently."""

import os
import tempfile
from pathlib import Path

from raven.core.clock import ticks
from raven.match import Match
from raven.replay import Recorder, command_to_open, first_difference, load_replay

REFRESH = "RAVEN_REFRESH"


def assert_matches_stored(match: Match, path: str | Path, seconds: float | None = None) -> None:
    """Play a new match or scene for so long, or else to its end, and compare it with the replay at `path`.

    With RAVEN_REFRESH=1 in the environment, store it there instead.
    """
    __tracebackhide__ = True
    recorder, path = Recorder(match), Path(path)
    if seconds is None:
        recorder.run()
    else:
        recorder.step(ticks(seconds))
    if os.environ.get(REFRESH) == "1":
        path.parent.mkdir(parents=True, exist_ok=True)
        recorder.save(path)
        return
    if not path.exists():
        raise AssertionError(f"No match is stored at {path}. To store this one, run the test with {REFRESH}=1.")
    difference = first_difference(load_replay(path), recorder.finish())
    if difference is not None:
        new = Path(tempfile.mkdtemp(prefix="raven-"), path.name)
        recorder.save(new)
        raise AssertionError(
            f"The match is not the one stored at {path}.\n{difference}\n"
            f"  as stored: {command_to_open(path, difference.tick)}\n"
            f"  as it is:  {command_to_open(new, difference.tick)}\n"
            f"If the change is meant, run the test with {REFRESH}=1."
        )
