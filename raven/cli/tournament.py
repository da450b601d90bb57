"""`raven tournament`."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from raven.cli.lab_options import LabOptions, RowFiles, say, show_tables, write_each
from raven.cli.options import AsJson
from raven.cli.output import print_json, print_table

if TYPE_CHECKING:
    from raven.lab import Tournament


def command(
    options: LabOptions,
    duel: Annotated[bool, Option("--duel", help="A round robin of duels, in place of a free-for-all.")] = False,
    matches: Annotated[int, Option(metavar="N", help="How many in all.")] = 200,
    report: Annotated[str | None, Option(metavar="FILE", help="Write an HTML page, with heat maps.")] = None,
    row_files: RowFiles = None,
    as_json: AsJson = False,
) -> None:
    """Play many matches, and say who is better, how sure that is, and what each does differently."""
    from raven.lab import tournament
    from raven.lab.rows import ROW_SUFFIXES, check_output
    from raven.lab.tournaments import REPORT_SUFFIXES

    for path in row_files or []:
        check_output(path, ROW_SUFFIXES)
    if report is not None:
        check_output(report, REPORT_SUFFIXES)
    with options.open() as lab:
        result = tournament(lab, options.roster, options.count, duel, matches)
    if as_json:
        print_json(result.to_json())
    else:
        _show(result)
    write_each(result.rows.write, row_files or [])
    write_each(result.write_report, [report] if report else [])


def _show(result: "Tournament") -> None:
    from raven.lab.tables import behaviour_tables, head_to_head_table, standings_table

    say(result)
    print_table(*standings_table(result))
    print()
    say(*result.verdicts())
    title = "Head to head: how often the row finished ahead of the column; ~ is within the noise"
    show_tables({title: head_to_head_table(result)})
    show_tables(behaviour_tables({standing.name: standing.behaviour for standing in result.standings}))
    print("To watch the best match of each:")
    say(*(line for standing in result.standings for line in (f"# {standing.name}", standing.best["command"])))
