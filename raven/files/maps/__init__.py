"""Maps: our own YAML, the original editor's `.map` files, and Moving AI grids."""

from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from raven.core.rules import Rules
from raven.files.document import choose_option
from raven.files.errors import InputError, Problem
from raven.files.limits import MAX_MAP_BYTES, MAX_PROBLEMS
from raven.files.maps.blueprint import Blueprint
from raven.files.maps.building import build_arena
from raven.files.maps.formats import read_blueprint
from raven.files.maps.grid import TILE_RADII
from raven.files.maps.packing import pack_map, unpack_map
from raven.files.maps.survey import survey
from raven.files.maps.tiles import Tiles
from raven.files.shipped import MAPS, locate
from raven.files.text import read_text
from raven.mapping.crossings import DoorTiming
from raven.mapping.prepare import DEFAULT_GRAPH, GRAPHS, collector_paused, prepare
from raven.navigation.atlas import Atlas

__all__ = [
    "GRAPHS",
    "LoadedMap",
    "load_map",
    "map_for_routes",
    "map_from_text",
    "map_from_tiles",
    "pack_map",
    "unpack_map",
]

MOST_KEPT = 8


@dataclass(frozen=True)
class LoadedMap:
    atlas: Atlas
    problems: list[Problem]  # all warnings

    @property
    def warnings(self) -> list[str]:
        return [str(problem) for problem in self.problems]


_kept: dict[object, LoadedMap] = {}


def load_map(source: str | Path, rules: Rules, graph: str | None = None) -> LoadedMap:
    """A shipped map's name, or a file in any of the formats. `graph` overrides the map's own choice."""
    path = locate(source, MAPS)
    return map_from_text(read_text(path, MAX_MAP_BYTES), rules, graph, str(path))


def map_from_text(text: str, rules: Rules, graph: str | None = None, name: str = "<map>") -> LoadedMap:
    weapons = tuple((weapon.name, weapon.rounds > 0) for weapon in rules.weapons)
    key = (text, name, graph, rules.body.radius, _door_timing(rules), weapons)
    loaded = _kept.pop(key, None) or _for_play(read_blueprint(text, name, rules), rules, graph)
    _kept[key] = loaded
    if len(_kept) > MOST_KEPT:
        del _kept[next(iter(_kept))]
    return loaded


def map_from_tiles(rows: str, rules: Rules, graph: str | None = None) -> LoadedMap:
    """A bare ASCII scene, which may be indented. Digits are spawn points, and come first in `arena.spawns`."""
    plan = Blueprint("<tiles>", "scene", TILE_RADII * rules.body.radius)
    Tiles(dedent(rows), 1, plan).draw({})
    return _for_play(plan, rules, graph)


def map_for_routes(source: str | Path, rules: Rules, graph: str | None = None, radius: float | None = None) -> Atlas:
    """For finding paths alone. A Moving AI grid gets the square cells that its published lengths hold for."""
    path = locate(source, MAPS)
    with collector_paused():
        plan = read_blueprint(read_text(path, MAX_MAP_BYTES), str(path), rules)
        if plan.islands is not None:
            plan.graph = "squares"
            plan.spawns += plan.islands
        return _chart(plan, rules, graph, rules.body.radius if radius is None else radius)


def _door_timing(rules: Rules) -> DoorTiming:
    return DoorTiming(rules.body.speed / rules.doors.speed, rules.body.speed * rules.doors.stays_open)


def _chart(plan: Blueprint, rules: Rules, graph: str | None, radius: float) -> Atlas:
    kind = choose_option("graph", graph or plan.graph or DEFAULT_GRAPH, GRAPHS, "a kind of graph")
    arena = build_arena(plan, radius, [weapon.name for weapon in rules.weapons])
    if kind == "waypoints" and not plan.waypoints.points:
        raise InputError(Problem(plan.file, None, "the map has no waypoints. Add some, or choose another graph."))
    return prepare(arena, kind, plan.waypoints, _door_timing(rules), plan.smoothing)


def _for_play(plan: Blueprint, rules: Rules, graph: str | None) -> LoadedMap:
    with collector_paused():
        atlas = _chart(plan, rules, graph, rules.body.radius)
        atlas.prepare_for_play()
        survey(plan, atlas)
    return LoadedMap(atlas, sorted(dict.fromkeys(plan.problems), key=lambda each: each.line or 0)[:MAX_PROBLEMS])
