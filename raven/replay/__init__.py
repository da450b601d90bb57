"""Record a match, keep it, watch it and check it, all without a window."""

from raven.files.replay import Replay, load_replay, save_replay
from raven.files.replay.container import check_destination
from raven.replay.ledger import result_of
from raven.replay.recorder import Recorder
from raven.replay.rerun import CannotRerun
from raven.replay.timeline import Timeline
from raven.replay.verify import Difference, command_to_open, first_difference, verify

__all__ = [
    "CannotRerun",
    "Difference",
    "Recorder",
    "Replay",
    "Timeline",
    "check_destination",
    "command_to_open",
    "first_difference",
    "load_replay",
    "result_of",
    "save_replay",
    "verify",
]
