"""A live match, its rematches, and the files that they are saved in."""

import os
from itertools import count
from pathlib import Path

from raven.match import SEEDS, Match
from raven.replay import Recorder
from raven.viewer.tuning import Tuning


class Series:
    """With `record`, the first match is saved there, and each rematch beside it under a name that is free."""

    def __init__(self, recorder: Recorder, tuning: Tuning | None = None, record: str | Path | None = None) -> None:
        self.recorder = recorder
        self.tuning = tuning
        self.record = None if record is None else Path(record)
        self.saved: list[Path] = []
        self._file = self.record  # the present match's

    def rematch(self, same_seed: bool) -> None:
        self.close()
        match = self.recorder.match
        setup = self.tuning.next_setup(match.setup) if self.tuning else match.setup
        self.recorder = Recorder(Match(setup=setup, seed=match.seed if same_seed else (match.seed + 1) % SEEDS.stop))
        self._file = None

    def save(self) -> Path:
        path = self._file or _free_name(self.record or Path(f"match-{self.recorder.match.seed}.raven"))
        self.recorder.save(path)
        self._file = path
        if path not in self.saved:
            self.saved.append(path)
        return path

    def close(self) -> list[Path]:
        """Returns all the files that have been saved. A match that broke off within a tick cannot be."""
        if self.record is not None and self.recorder.world.tick == self.recorder.replay.ticks:
            self.save()
        return self.saved


def _free_name(wanted: Path) -> Path:
    names = (wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
