"""What `tournament`, `sweep` and `tune` share: their options, and the progress bar."""

import logging
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from typer import Option

from raven.cli.options import ManyMapsOptions
from raven.cli.output import print_table
from raven.files.errors import printable

if TYPE_CHECKING:
    from raven.lab import Lab
    from raven.lab.tables import Table

Against = Annotated[
    str | None, Option(metavar="A,B", help="Play duels against each of these. [default: the roster's free-for-all]")
]
RowFiles = Annotated[
    list[str] | None,
    Option("--rows", metavar="FILE", help="Write a row for each match: .csv or .json. May be repeated."),
]


@dataclass
class LabOptions(ManyMapsOptions):
    seed: Annotated[int, Option(metavar="S", help="Another number gives other matches.")] = 0
    workers: Annotated[int | None, Option(metavar="N", help="Processes to play in. [default: one for each core]")] = (
        None
    )
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")] = None
    save: Annotated[str, Option(metavar="FOLDER", help="Where finished matches are kept.")] = "raven-lab"

    @contextmanager
    def open(self) -> Iterator["Lab"]:
        """The lab, with a progress bar on a terminal. Standard output is left for the results."""
        from rich import progress as rich
        from rich.console import Console

        from raven.lab import Lab, Progress
        from raven.match import DEFAULT_MAP

        columns = rich.BarColumn(), rich.MofNCompleteColumn(), "matches, time left", rich.TimeRemainingColumn()
        bar = rich.Progress(
            *columns,
            console=Console(stderr=True),
            transient=True,
            refresh_per_second=4,
            disable=not sys.stderr.isatty(),
        )
        task, latest = bar.add_task("", total=None), Progress(0)

        def show(progress: Progress) -> None:
            nonlocal latest
            latest = progress
            bar.update(task, completed=progress.played, total=progress.total - progress.reused)

        logging.getLogger("distributed.client").disabled = True  # or a lost cluster prints a traceback too
        shared = ("bots", "rules", "graph", "seconds", "frags", "seed", "workers", "scheduler", "save")
        settings = {name: getattr(self, name) for name in shared}
        try:
            with bar:
                yield Lab(
                    self.maps or DEFAULT_MAP, plugins=self.plugins or (), on_progress=show, on_warning=note, **settings
                )
        except KeyboardInterrupt:
            note(f"Stopped with {latest.played + latest.reused:,} matches saved. The same command resumes.")
            raise
        if latest.reused:
            note(f"{latest.reused:,} matches were already saved in {self.save}, and {latest.played:,} were played now.")


def note(text: str) -> None:
    print(printable(text), file=sys.stderr)


def write_each(write: Callable[[str], None], paths: Iterable[str]) -> None:
    for path in paths:
        write(path)
        note(f"Wrote {path}")


def say(*lines: object) -> None:
    """A paragraph of the results."""
    print(*(printable(str(line)) for line in lines), "", sep="\n")


def show_tables(tables: Mapping[str, "Table"]) -> None:
    for title, table in tables.items():
        print(title)
        print_table(*table)
        print()
