"""`raven sweep`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from raven.cli.lab_options import Against, LabOptions, RowFiles, say, write_each
from raven.cli.options import AsJson
from raven.cli.output import print_json, print_table
from raven.files.errors import InputError, brief
from raven.files.limits import MAX_SWEEP_POINTS

if TYPE_CHECKING:
    from raven.lab import Sweep


def command(
    name: Annotated[str, Argument(metavar="NAME", help="The personality to vary.")],
    ranges: Annotated[
        list[str], Argument(metavar="TRAIT=FROM:TO:STEPS...", help="One or two, such as weights.attack=0:2:5.")
    ],
    options: LabOptions,
    against: Against = None,
    matches: Annotated[int, Option(metavar="N", help="How many at each point.")] = 100,
    plot: Annotated[
        str | None, Option(metavar="FILE", help="A .png, .svg or .pdf. [default: a PNG beside the saved matches]")
    ] = None,
    row_files: RowFiles = None,
    as_json: AsJson = False,
) -> None:
    """Vary one or two traits of a personality, and plot its win rate and its behaviour."""
    from raven.lab import sweep
    from raven.lab.rows import ROW_SUFFIXES, check_output
    from raven.lab.sweeps import PLOT_SUFFIXES

    traits = dict(map(_read_range, ranges))
    if len(traits) < len(ranges):
        raise InputError("A trait is named twice. Keep one.")
    for path in row_files or []:
        check_output(path, ROW_SUFFIXES)
    if plot is not None:
        check_output(plot, PLOT_SUFFIXES)
    with options.open() as lab:
        result = sweep(lab, name, traits, against, options.roster, options.count, matches)
    if as_json:
        print_json(result.to_json())
    else:
        _show(result)
    write_each(result.rows.write, row_files or [])
    if plot is None:
        stem = re.sub(r"\W+", "-", " ".join(["sweep", result.personality, *result.axes]), flags=re.ASCII)
        plot = str(Path(options.save, f"{stem[:200]}.png"))
    write_each(result.write_plot, [plot])


def _read_range(text: str) -> tuple[str, list[float]]:
    trait, _, numbers = text.partition("=")
    try:
        first, last, count = numbers.split(":")
        start, end, steps = float(first), float(last), int(count)
    except ValueError:
        raise InputError(f"{brief(text)} is not TRAIT=FROM:TO:STEPS, as in courage=0:0.8:5.") from None
    if not 2 <= steps <= MAX_SWEEP_POINTS:
        raise InputError(f"{brief(text)} has {steps} steps, but must have from 2 to {MAX_SWEEP_POINTS}.")
    return trait, [float(f"{start + (end - start) * (step / (steps - 1)):.4g}") for step in range(steps)]


def _show(result: "Sweep") -> None:
    from raven.lab.tables import sweep_table

    say(result)
    print_table(*sweep_table(result), text_columns=0)
    print()
    best = result.best
    verdict = "are within the noise of one another" if result.flat else "differ by more than the noise"
    say(f"The win rates {verdict}. The highest is at {best}. To watch its best match:", best.best["command"])
