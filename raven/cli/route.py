"""`raven route`."""

import re
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from time import perf_counter
from typing import Annotated, Any

from typer import Option

from raven.cli.options import AsJson, GraphName, RulesSource
from raven.cli.output import print_json, print_table
from raven.core.geometry import FAR, Vec, scale
from raven.files.document import choose_option
from raven.files.errors import InputError, Problem, brief
from raven.files.maps import map_for_routes
from raven.files.maps.scenarios import Scenario, read_scenarios
from raven.files.rules import load_rules
from raven.mapping.prepare import collector_paused
from raven.navigation.atlas import Atlas
from raven.navigation.routing import find_nearest_item, find_route
from raven.navigation.search import METHODS, SEARCHES
from raven.navigation.smoothing import SMOOTHINGS
from raven.navigation.tables import MOST_NODES


@dataclass
class Query:
    start: Vec
    goal: Vec | str  # a place, or a kind of item
    scenario: Scenario | None = None


def command(
    map_source: Annotated[str, Option("--map", metavar="NAME|FILE", help="A shipped map, or a map file.")] = "foundry",
    start: Annotated[
        str | None, Option("--from", metavar="X,Y", help="On a tile map, whole numbers mean a tile's middle.")
    ] = None,
    goal: Annotated[str | None, Option("--to", metavar="X,Y|ITEM", help="A place, or the nearest such item.")] = None,
    scenarios: Annotated[str | None, Option(metavar="FILE", help="Many routes, with their published lengths.")] = None,
    graph: GraphName = None,
    search: Annotated[
        str | None, Option(metavar="A,B|all", help=f"From {', '.join(SEARCHES)}. [default: all; astar with --json]")
    ] = None,
    smoothing: Annotated[str, Option(metavar="KIND", help=f"One of {', '.join(SMOOTHINGS)}.")] = "none",
    radius: Annotated[float | None, Option(metavar="PX", help="Of the walker. [default: a bot's]")] = None,
    rules: RulesSource = "default",
    as_json: AsJson = False,
) -> None:
    if (start is None, goal is None) != (scenarios is not None,) * 2:
        raise InputError("Give either --from X,Y and --to X,Y, or --scenarios FILE.")
    if radius is not None and not 0 <= radius <= 32:
        raise InputError(f"--radius is {radius:g}, but must be from 0 to 32.")
    smoothing = choose_option("--smoothing", smoothing, SMOOTHINGS, "a smoothing")
    atlas = map_for_routes(map_source, load_rules(rules), graph, radius)
    queries = _from_file(atlas, scenarios) if scenarios is not None else [_from_options(atlas, start or "", goal or "")]
    names = _searches(atlas, queries[0], search or ("astar" if as_json else "all"))
    results = {name: [_answer(atlas, query, name, smoothing) for query in queries] for name in names}
    if as_json:
        print_json([result for name in names for result in results[name]])
        return
    unit = "px" if atlas.arena.scale == 1.0 else "tiles"
    print(f"{atlas.graph.kind} graph of {len(atlas.graph.nodes):,} nodes; lengths in {unit}", end="")
    print(f"; means of {len(queries):,} routes" if scenarios else "")
    headings = ["search", "length", "cost", "expanded", "time (µs)", *(["as published"] if scenarios else [])]
    print_table(headings, [_row(name, results[name])[: len(headings)] for name in names])


def _searches(atlas: Atlas, query: Query, written: str) -> list[str]:
    if isinstance(query.goal, str):
        return ["dijkstra"]
    if written.casefold() == "all":
        return [*METHODS, "hierarchical", *(["table"] if atlas.table else [])]
    names = [choose_option("--search", name, SEARCHES, "a search") for name in written.split(",")]
    if "table" in names and not atlas.table:
        raise InputError(
            f"Tables are made for up to {MOST_NODES} nodes, and this graph has {len(atlas.graph.nodes):,}."
        )
    return list(dict.fromkeys(names))


def _from_options(atlas: Atlas, start: str, goal: str) -> Query:
    kinds = tuple(dict.fromkeys(item.kind for item in atlas.arena.items))
    to_item = kinds and goal[:1].isalpha()
    end = choose_option("--to", goal, kinds, "an item of this map") if to_item else _point(atlas, "--to", goal)
    return Query(_point(atlas, "--from", start), end)


def _point(atlas: Atlas, option: str, written: str) -> Vec:
    found = re.fullmatch(r"\(?\s*(-?[0-9]{1,9}(?:\.[0-9]*)?)\s*,\s*(-?[0-9]{1,9}(?:\.[0-9]*)?)\s*\)?", written.strip())
    if not found:
        raise InputError(f"{option} is {brief(written)}, but must be two numbers, such as 12,7.5.")
    tile = atlas.arena.scale
    x, y = (float(word) + (0.5 if tile != 1.0 and "." not in word else 0.0) for word in found.groups())
    if not atlas.is_on_floor((x * tile, y * tile)):
        raise InputError(f"{option} {brief(written)} is not on the floor that bots can reach.")
    return (x * tile, y * tile)


def _from_file(atlas: Atlas, path: str) -> list[Query]:
    queries = []
    for scenario in read_scenarios(path):
        start, goal = scale(scenario.start, atlas.arena.scale), scale(scenario.goal, atlas.arena.scale)
        if not atlas.is_on_floor(start) or not atlas.is_on_floor(goal):
            message = "this route starts or ends off the floor. Is the file meant for another map?"
            raise InputError(Problem(path, scenario.line, message))
        queries.append(Query(start, goal, scenario))
    return queries


def _answer(atlas: Atlas, query: Query, search: str, smoothing: str) -> dict[str, Any]:
    if isinstance(query.goal, str):
        find = partial(find_nearest_item, atlas, query.start, query.goal)
    else:
        find = partial(find_route, atlas, query.start, query.goal, search)
    if search in ("auto", "hierarchical"):
        atlas.prepare_hierarchy()
    with collector_paused():
        began = perf_counter()
        route = find(smoothing)
        seconds = perf_counter() - began
    length, cost = (None if each == FAR else round(each / atlas.arena.scale, 6) for each in (route.length, route.cost))
    result = {
        "search": search,
        "length": length,
        "cost": cost,
        "expanded": route.expanded,
        "seconds": round(seconds, 7),
    }
    if scenario := query.scenario:
        matches = length is not None and abs(length - scenario.published) <= scenario.precision
        result |= {"published": scenario.published, "matches": matches}
    return result


def _row(name: str, results: list[dict[str, Any]]) -> list[str]:
    found = [result for result in results if result["length"] is not None]
    return [
        name,
        *(f"{fmean(result[key] for result in found):,.3f}" if found else "no way" for key in ("length", "cost")),
        f"{fmean(result['expanded'] for result in results):,.0f}",
        f"{fmean(result['seconds'] for result in results) * 1e6:,.0f}",
        f"{sum(result.get('matches', False) for result in results):,}",
    ]
