"""Notices that the bots file has been saved, and passes the changes on to a running match."""

import os
from dataclasses import replace
from pathlib import Path

from raven.ai.personality import Personality, Seat
from raven.files.errors import InputError
from raven.files.personalities import load_bots
from raven.match import Setup
from raven.replay import Recorder


class Tuning:
    def __init__(self, path: str | Path, roster: str | None = None, count: int | None = None) -> None:
        self.path = Path(path)
        self.roster = roster
        self.count = count
        self.error = ""  # from the last save, until a good one
        self._read = self._seen = self._stamp()
        self._seats: list[Seat] | None = None  # as the last good save has them
        self._given: dict[int, Personality] = {}

    def _stamp(self) -> tuple[int, int] | None:
        try:
            status = os.stat(self.path)
        except OSError:
            return None
        return (status.st_mtime_ns, status.st_size)

    def poll(self, recorder: Recorder) -> str:
        """Returns what happened, if a good save was taken up.

        A save counts once two polls agree on it, because editors empty or move a file as they write it.
        """
        before, self._seen = self._seen, self._stamp()
        if self._seen != before or self._seen == self._read:
            return ""
        self._read, setup = self._seen, recorder.match.setup
        try:
            bots = load_bots(self.path, setup.rules)
            personalities = [bots.personality(seat.personality.name) for seat in setup.seats]
            self._seats = bots.seats(self.roster, self.count)
        except InputError as error:
            self.error = str(error)
            return ""
        self.error, changed = "", []
        for number, (seat, personality) in enumerate(zip(setup.seats, personalities, strict=True)):
            if personality != self._given.get(number, seat.personality):
                recorder.retune(number, personality)
                self._given[number] = personality
                changed.append(seat.name)
        news = f"retuned {', '.join(changed)}" if changed else "no bot in this match has changed"
        if _cast(self._seats) != _cast(setup.seats):
            news += ". The new roster plays in the rematch (R)"
        return " ".join([f"{self.path.name}: {news}.", *map(str, bots.warnings)])

    def next_setup(self, setup: Setup) -> Setup:
        """For a rematch."""
        self._given = {}
        return replace(setup, seats=self._seats or setup.seats)


def _cast(seats: list[Seat]) -> list[tuple[str, str, str]]:
    return [(seat.name, seat.personality.name, seat.team) for seat in seats]
