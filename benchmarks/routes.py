"""Path searches: against published lengths, against other libraries, and as a match asks for them.

python -m benchmarks.routes [published] [libraries] [requests]
"""

import sys
from math import sqrt
from pathlib import Path
from statistics import fmean
from time import process_time

from raven.core.chance import Random
from raven.core.geometry import scale
from raven.files.maps import GRAPHS, load_map, map_for_routes
from raven.files.maps.scenarios import read_scenarios
from raven.files.rules import load_rules
from raven.mapping.prepare import collector_paused
from raven.navigation.planner import Planner
from raven.navigation.routing import find_route
from raven.navigation.trip import total_cost

DATA = Path(__file__).parents[2] / "shared" / "data"
GRIDS = sorted((DATA / "movingai").glob("*.map"))
COMPARED = 40  # scenarios of each map, evenly spread from the shortest to the longest


def solve(atlas, scenarios, search):
    """Each scenario's length in tiles, and the nodes expanded."""
    tile = atlas.arena.scale
    with collector_paused():
        routes = (find_route(atlas, scale(each.start, tile), scale(each.goal, tile), search) for each in scenarios)
        return [(route.length / tile, route.expanded) for route in routes]


def matching(scenarios, lengths):
    return sum(abs(length - each.published) <= each.precision for each, length in zip(scenarios, lengths, strict=True))


def published():
    rules = load_rules("classic")
    for path in GRIDS:
        atlas, scenarios = map_for_routes(path, rules), read_scenarios(f"{path}.scen")
        scenarios.sort(key=lambda each: each.published)
        found = {search: solve(atlas, scenarios, search) for search in ("dijkstra", "astar", "hierarchical")}
        exact = [f"{name} {matching(scenarios, [each[0] for each in found[name]])}" for name in ("dijkstra", "astar")]
        excess = fmean(a[0] / b[0] - 1 for a, b in zip(found["hierarchical"], found["astar"], strict=True) if b[0])
        flat, tiered = (sum(each[1] for each in found[name][-len(scenarios) // 10 :]) for name in list(found)[1:])
        print(f"{path.name}: of {len(scenarios)} published lengths, {' and '.join(exact)} match;", end=" ")
        print(f"hierarchical is {excess:.2%} longer, with {flat / tiered:.1f}x fewer expansions on the longest tenth")
    atlas = map_for_routes(DATA / "movingai/arena.map", rules, "expanded", radius=0)
    scenarios = read_scenarios(DATA / "movingai/arena.anyangle.tsv")
    errors = [abs(a[0] - b.published) for a, b in zip(solve(atlas, scenarios, "astar"), scenarios, strict=True)]
    print(f"arena.anyangle.tsv: the largest error in {len(errors)} lengths is {max(errors):.1e} tiles")


def libraries():
    """All three use the octile heuristic, and build their graphs off the clock. Clearing up after a search is on it."""
    for path in GRIDS:
        scenarios = read_scenarios(f"{path}.scen")
        scenarios = sorted(scenarios, key=lambda each: each.published)[:: len(scenarios) // COMPARED]
        rows = [[tile == "." for tile in row] for row in path.read_text().split()[7:]]
        seconds = {}
        for solver in (_ours, _networkx, _pathfinding):
            lengths, seconds[solver] = [], 0.0
            with collector_paused():
                find = solver(path, rows)
                for each in scenarios:
                    began = process_time()
                    lengths.append(find(tuple(map(int, each.start)), tuple(map(int, each.goal))))
                    seconds[solver] += process_time() - began
            assert matching(scenarios, lengths) == len(scenarios), solver.__name__
            del find
        ours = seconds[_ours]
        print(f"{path.name}: A* takes {ours / len(scenarios) * 1e3:.3f} ms a route; networkx", end=" ")
        print(f"{seconds[_networkx] / ours:.1f}x as long, python-pathfinding {seconds[_pathfinding] / ours:.1f}x")


def _ours(path, _rows):
    atlas = map_for_routes(path, load_rules("classic"))
    tile = atlas.arena.scale

    def find(*ends):
        start, goal = (((x + 0.5) * tile, (y + 0.5) * tile) for x, y in ends)
        return find_route(atlas, start, goal, "astar").length / tile

    return find


def _networkx(_path, rows):
    import networkx

    tiles = {(x, y) for y, row in enumerate(rows) for x, is_open in enumerate(row) if is_open}
    graph = networkx.Graph()
    for x, y in sorted(tiles):
        for across, down in ((1, 0), (0, 1), (1, 1), (-1, 1)):
            if {(x + across, y + down), (x + across, y), (x, y + down)} <= tiles:
                graph.add_edge((x, y), (x + across, y + down), weight=sqrt(across * across + down * down))

    def octile(a, b):
        across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
        return max(across, down) + 0.41421356237309515 * min(across, down)

    return lambda start, goal: networkx.astar_path_length(graph, start, goal, octile)


def _pathfinding(_path, rows):
    from pathfinding.core.diagonal_movement import DiagonalMovement
    from pathfinding.core.grid import Grid
    from pathfinding.finder.a_star import AStarFinder

    grid = Grid(matrix=[[int(tile) for tile in row] for row in rows])
    finder = AStarFinder(diagonal_movement=DiagonalMovement.only_when_no_obstacle)

    return lambda start, goal: finder.find_path(grid.node(*start), grid.node(*goal), grid)[0][-1].g


def requests():
    """What a bot gets by default on each kind of graph, against the best path that any graph and smoothing gave."""
    rules = load_rules("classic")
    for source in (DATA / "raven/dm1.map", "foundry", "citadel", "waterworks"):
        atlases = {kind: load_map(source, rules, kind).atlas for kind in GRAPHS}
        random, any_atlas = Random(1), atlases["expanded"]
        places = [any_atlas.place_near(any_atlas.arena.spawns[0], 1e4, random) for _ in range(2000)]
        pairs = list(zip(places[::2], places[1::2], strict=True))
        least = [min(find_route(a, *pair, "astar", "precise").cost for a in atlases.values()) for pair in pairs]
        print(Path(source).stem)
        for kind, atlas in atlases.items():
            planner = Planner(atlas, 1 << 30)
            spent = min(_seconds_a_request(planner, pairs) for _ in range(5))
            trips = [planner.request(start, goal) for start, goal in pairs]
            planner.work()
            excess = sum(total_cost(trip.steps) for trip in trips) / sum(least) - 1
            print(f"  {kind:10} {len(atlas.graph.nodes):5} nodes {spent * 1e6:6.1f} µs a request {excess:6.1%} longer")


def _seconds_a_request(planner, pairs):
    began = process_time()
    for start, goal in pairs:
        planner.request(start, goal)
        planner.work()
    return (process_time() - began) / len(pairs)


def main(parts=()):
    for part in (published, libraries, requests):
        if not parts or part.__name__ in parts:
            part()


if __name__ == "__main__":
    main(sys.argv[1:])
