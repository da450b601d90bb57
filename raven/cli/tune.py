"""`raven tune`."""

import shlex
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from raven.cli.lab_options import Against, LabOptions, note, say, show_tables
from raven.cli.options import AsJson
from raven.cli.output import print_json, print_table
from raven.files.errors import InputError, brief

if TYPE_CHECKING:
    from raven.lab import Tuning


def command(
    name: Annotated[str, Argument(metavar="NAME", help="The personality to start from.")],
    out: Annotated[str, Option(metavar="FILE", help="A new bots file for the result.")],
    options: LabOptions,
    against: Against = None,
    traits: Annotated[
        str, Option(metavar="A,B", help="Such as courage,weights.attack. [default: its temperament, and no skill]")
    ] = "",
    target: Annotated[str | None, Option(metavar="RATE", help="Aim at this win rate, such as 50%.")] = None,
    check_maps: Annotated[
        list[str] | None, Option("--check-map", metavar="NAME|FILE", help="Also test on a map that it never tuned on.")
    ] = None,
    matches: Annotated[int, Option(metavar="N", help="The most to play, with the final checks.")] = 2000,
    as_json: AsJson = False,
) -> None:
    """Search a personality's traits for more wins, or for a given win rate, and check the result on unseen seeds."""
    from raven.lab import tune
    from raven.lab.tuning import check_new

    check_new(out)
    chosen = [trait for trait in traits.split(",") if trait.strip()]
    rate = None if target is None else _read_rate(target)
    with options.open() as lab:
        result = tune(lab, name, against, options.roster, options.count, chosen, rate, check_maps or (), matches)
    result.write(out)
    if as_json:
        print_json(result.to_json())
    else:
        _show(result)
    note(f"Wrote {out}. Use it with: --bots {shlex.quote(out)}")


def _read_rate(text: str) -> float:
    try:
        return float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        raise InputError(f"The target is {brief(text)}, but must be a win rate, such as 0.5 or 50%.") from None


def _show(result: "Tuning") -> None:
    from raven.lab.tables import behaviour_tables

    check = result.checks[0]
    say(f"{result.name} {result.opposition}, after {result.matches:,} matches")
    print_table(["trait", "before", "after"], [[key, f"{a:g}", f"{b:g}"] for key, (a, b) in result.changes.items()])
    print()
    show_tables(behaviour_tables({"before": check.behaviour_before, "after": check.behaviour_after}))
    say(f"Win rates over {check.matches:,} matches each, on seeds that it never tuned on:", *result.checks)
    if result.target is not None and not check.after.covers(result.target):
        say(
            f"It missed the target of {result.target:.0%}. Give it more --matches, or other --traits such as aim_error."
        )
