"""Finished matches on disk, each under a key made of everything that decided it."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from raven.files.errors import InputError, Problem
from raven.lab.schedule import Fixture, Outcome

FILE = "matches-1.sqlite"  # a new layout would take a new number


class Store:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    def has(self, fixture: Fixture) -> bool:
        return self.database.execute("SELECT 1 FROM matches WHERE key = ?", [fixture.key]).fetchone() is not None

    def add(self, fixtures: Iterable[Fixture], records: Iterable[str]) -> None:
        with self.database:
            rows = zip((fixture.key for fixture in fixtures), records, strict=True)
            self.database.executemany("INSERT OR IGNORE INTO matches VALUES (?, ?)", rows)

    def outcome(self, fixture: Fixture) -> Outcome | None:
        row = self.database.execute("SELECT record FROM matches WHERE key = ?", [fixture.key]).fetchone()
        return Outcome(fixture, row[0]) if row else None


@contextmanager
def open_store(folder: Path) -> Iterator[Store]:
    file = folder / FILE
    try:
        if not folder.exists():
            folder.mkdir(parents=True, exist_ok=True)
            (folder / ".gitignore").write_text("*\n")
    except OSError as error:
        raise _unusable(folder, error.strerror) from None
    try:
        with closing(sqlite3.connect(file, timeout=60)) as database:
            # A commit is then a plain write, which outlives a crash of this process without waiting for the disk.
            database.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                "CREATE TABLE IF NOT EXISTS matches (key TEXT PRIMARY KEY, record TEXT NOT NULL);"
            )
            yield Store(database)
    except sqlite3.DatabaseError as error:
        raise _unusable(file, error) from None


def _unusable(path: Path, cause: object) -> InputError:
    return InputError(Problem(str(path), None, f"matches cannot be saved here: {cause}. Choose a folder with --save."))
