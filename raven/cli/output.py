"""Printing, in which users' text stays text: no markup is read in it, and no control character gets through."""

import json
import sys
from collections.abc import Iterable, Sequence

from raven.files.errors import Problem, printable


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def print_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        print(problem, file=sys.stderr)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], text_columns: int = 1) -> None:
    """The first `text_columns` are set to the left, and the rest, as numbers, to the right."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, heading in enumerate(headings):
        table.add_column(printable(heading), justify="left" if index < text_columns else "right", overflow="fold")
    for row in rows:
        table.add_row(*(printable(str(cell)) for cell in row))
    # In a pipe or a file, a row is one line however long.
    console = Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 1000)
    with console.capture() as drawn:
        console.print(table)
    print(*(line.rstrip() for line in drawn.get().splitlines()), sep="\n")
