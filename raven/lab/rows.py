"""A job's matches one by one, each with the command that plays it again."""

import csv
import json
import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO

from raven.files.errors import InputError, Problem
from raven.files.text import replacing, write_whole
from raven.lab.bots_files import bots_text, spelled_out, usable_names
from raven.lab.lab import Job
from raven.lab.playing import COUNTS, key_of, rotated
from raven.lab.schedule import Fixture, Outcome, Schedule
from raven.lab.store import open_store

ROW_SUFFIXES = (".csv", ".json")


class Rows:
    """Iterate over it for a plain record of each match. They are read from the saved matches as they are needed.

    The commands name a copy of the personalities, so they still hold once the user has edited the originals.
    """

    def __init__(self, job: Job, schedule: Schedule) -> None:
        lab, seats = job.lab, [seat for lineup in schedule.lineups for seat in lineup.seats]
        personalities = {seat.personality.name: seat.personality for seat in seats}
        self._schedule = schedule
        self._folder = job.folder.absolute()
        self._names = usable_names(personalities)
        self._teams = usable_names(seat.team for seat in seats if seat.team)
        traits = {self._names[name]: spelled_out(each) for name, each in personalities.items()}
        copy = job.folder / f"bots-{key_of(traits)[:10]}.yaml"
        write_whole(copy, bots_text(["The personalities of one job of the lab, as they were when it ran."], traits))

        rules = None if lab.rules == "default" else lab.rules
        # A backslash would get single quotes round it, which the Windows command prompt does not understand.
        options = [("--bots", copy.as_posix()), ("--rules", rules), ("--graph", lab.graph), ("--seconds", lab.seconds)]
        options += [("--frags", lab.frags), *(("--plugin", plugin.file) for plugin in schedule.stage.plugins)]
        self._options = [_typed(word) for option in options if option[1] is not None for word in option]

    def __len__(self) -> int:
        return len(self._schedule)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        with open_store(self._folder) as store:
            for outcome in map(store.outcome, self._schedule):
                if outcome is None:
                    raise InputError(Problem(str(self._folder), None, "has lost these matches. Run the job again."))
                yield self.row(outcome)

    def row(self, outcome: Outcome) -> dict[str, Any]:
        """Its bots are in the order of their seats. `win` is 1 for first place, which a tie shares."""
        fixture = outcome.fixture
        bots = [
            {"name": seat.name, "personality": seat.personality.name, "team": seat.team, "win": win}
            | {name: bot[name] for name in COUNTS}
            for seat, bot, win in zip(fixture.lineup.seats, outcome.bots, outcome.wins, strict=True)
        ]
        return {
            "match": fixture.number,
            "map": self._schedule.stage.sources[fixture.map_index],
            "seed": fixture.seed,
            "ticks": outcome.ticks,
            "digest": outcome.digest,
            "bots": rotated(bots, fixture.turn),
            "command": self._command(fixture),
        }

    def _command(self, fixture: Fixture) -> str:
        roster = ",".join(
            self._names[seat.personality.name] + (f"@{self._teams[seat.team]}" if seat.team else "")
            for seat in rotated(fixture.lineup.seats, fixture.turn)
        )
        place = ["--map", self._schedule.stage.sources[fixture.map_index], "--seed", str(fixture.seed)]
        return shlex.join(["raven", "watch", *place, "--roster", roster, *self._options])

    def write(self, path: str | Path) -> None:
        """As CSV or JSON, by the file's suffix."""
        as_csv = check_output(path, ROW_SUFFIXES) == ".csv"
        # Without a byte-order mark, Excel misreads names in other scripts.
        with replacing(path) as draft, draft.open("w", encoding="utf-8-sig" if as_csv else "utf-8", newline="") as file:
            (self._write_csv if as_csv else self._write_json)(file)

    def _write_json(self, file: TextIO) -> None:
        file.write('{"version": 1, "matches": [')
        for index, row in enumerate(self):
            file.write(f"{',' if index else ''}\n{json.dumps(row)}")
        file.write("\n]}\n")

    def _write_csv(self, file: TextIO) -> None:
        writer = csv.writer(file)
        for index, row in enumerate(self):
            for seat, bot in enumerate(row.pop("bots"), start=1):
                row |= {f"{key}_{seat}": _as_text(value) for key, value in bot.items()}
            row["map"] = _as_text(row["map"])
            if index == 0:
                writer.writerow(row)
            writer.writerow(row.values())


def _typed(word: object) -> str:
    return str(word).removesuffix(".0") if isinstance(word, float) else str(word)


def _as_text(value: object) -> object:
    """An apostrophe stops a spreadsheet from running `=1+1`, or from reading `007` as 7."""
    is_misread = isinstance(value, str) and re.match(r"[-+=@\s\d]|\.\d|(true|false)$", value, re.IGNORECASE)
    return f"'{value}" if is_misread else value


def check_output(path: str | Path, suffixes: tuple[str, ...]) -> str:
    """Return the suffix. Called before a job too, so that a slip of the hand costs no wait and no bots file."""
    file = Path(path)
    if file.suffix.lower() not in suffixes:
        raise InputError(Problem(str(path), None, f"the name must end in {' or '.join(suffixes)}."))
    if not file.parent.is_dir():
        raise InputError(Problem(str(path), None, "cannot be written: there is no such folder."))
    return file.suffix.lower()
