"""A tournament as one HTML page. Names appear only as escaped text, never in a picture or a script."""

from collections.abc import Iterator
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from raven.files.text import write_whole
from raven.lab.heat_maps import DEATHS, MOVEMENT, MapPainter
from raven.lab.palette import goal_colours
from raven.lab.rows import check_output
from raven.lab.tables import GOALS_TITLE, behaviour_tables
from raven.lab.tournaments import REPORT_SUFFIXES, Tournament

MOST_MAPPED = 12  # entrants with heat maps of their own


def write_report(result: Tournament, path: str | Path) -> None:
    check_output(path, REPORT_SUFFIXES)
    behaviours = {standing.name: standing.behaviour for standing in result.standings}
    pages = Environment(loader=PackageLoader("raven.lab", "."), autoescape=True, undefined=StrictUndefined)
    pages.filters["percent"] = lambda share, digits=0: f"{share:.{digits}%}"
    page = pages.get_template("report.html").render(
        result=result,
        goals=goal_colours(goal for each in behaviours.values() for goal in each.goals),
        tables={title: table for title, table in behaviour_tables(behaviours).items() if title != GOALS_TITLE},
        heat={source: list(_heat_maps(result, index)) for index, source in enumerate(result.stage.sources)},
    )
    write_whole(path, page)


def _heat_maps(result: Tournament, map_index: int) -> Iterator[tuple[str, str, str]]:
    """A title and two pictures, for each of the leading entrants. A very short tournament may not reach every map."""
    source, painter = result.stage.sources[map_index], MapPainter(result.stage.atlases[map_index])
    for standing in result.standings[:MOST_MAPPED]:
        if heat := result.heat.get((source, standing.name)):
            yield standing.name, painter.paint(heat.visits, MOVEMENT), painter.paint(heat.deaths, DEATHS)
