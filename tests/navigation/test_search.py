import random
from statistics import fmean

import networkx
import pytest
from generated_maps import generate_map
from trips import RULES, TILE, atlas_of

from raven.core.geometry import scale
from raven.files.maps import map_for_routes, map_from_text
from raven.files.maps.scenarios import read_scenarios
from raven.navigation.funnel import funnel
from raven.navigation.routing import find_nearest_item, find_route
from raven.navigation.smoothing import smooth, walk_through
from raven.navigation.trip import Passage

TRAP = """
    ###############
    #.............#
    #....######...#
    #.........#...#
    #1........#..2#
    #.........#...#
    #....######...#
    #.............#
    ###############
"""


def solve(atlas, scenarios, search):
    return [find_route(atlas, scale(each.start, TILE), scale(each.goal, TILE), search) for each in scenarios]


def test_each_search_has_its_textbook_character():
    atlas = atlas_of(TRAP, "squares")
    names = ["dijkstra", "astar_euclidean", "astar_octile", "greedy", "breadth_first"]
    dijkstra, euclidean, octile, greedy, breadth = (find_route(atlas, *atlas.arena.spawns, name) for name in names)
    assert dijkstra.length == pytest.approx(euclidean.length) == pytest.approx(octile.length)
    assert dijkstra.expanded > euclidean.expanded > octile.expanded
    assert greedy.length > dijkstra.length
    assert len(breadth.steps) <= min(len(dijkstra.steps), len(greedy.steps))


@pytest.mark.parametrize("graph", ["expanded", "waypoints"])
def test_astar_and_the_tables_agree_with_networkx_even_with_teleporters_and_drops(graph):
    atlas = map_from_text(generate_map(5, 12), RULES, graph).atlas
    nodes, chance, teleported = atlas.graph.nodes, random.Random(1), 0
    reference = networkx.DiGraph()
    for node in nodes:
        for edge in sorted(node.edges, key=lambda edge: -edge.cost):
            reference.add_edge(node, edge.target, weight=edge.cost)
    for _ in range(60):
        start, goal = chance.sample(nodes, 2)
        search = atlas.search(start, goal, "astar")
        search.run()
        paths = [search.path_to(search.found), atlas.table.path(start, goal)]
        costs = [atlas.table.cost(start, goal), *(sum(edge.cost for edge in path) for path in paths)]
        assert costs == pytest.approx([networkx.dijkstra_path_length(reference, start, goal)] * 3)
        teleported += any(edge.step().passage is Passage.TELEPORT for edge in paths[0])
    assert teleported > 0


def test_dijkstra_finds_the_item_that_is_nearest_on_foot():
    atlas = atlas_of("#########\n#+#1...+#\n#.#.#####\n#...#####\n#########", "squares")
    route = find_nearest_item(atlas, atlas.arena.spawns[0], "health")
    assert (route.steps[-1].to, route.length) == ((150, 30), pytest.approx(4 * TILE))


def test_precise_smoothing_looks_past_a_pillar_where_quick_smoothing_gives_up():
    ground = atlas_of("#######\n#1....#\n#.#...#\n#.....#\n#######").ground
    start, points = (30.0, 30.0), [(30.0, 70.0), (70.0, 70.0), (110.0, 70.0), (110.0, 30.0)]
    ends = {
        kind: [step.to for step in smooth(ground, start, walk_through(ground, start, points), kind)]
        for kind in ("quick", "precise", "none")
    }
    assert ends == {"quick": [points[0], *points[2:]], "precise": points[3:], "none": points}


def test_the_funnel_turns_only_at_the_corners_in_its_way():
    portals = [((10.0, -5.0), (10.0, 5.0)), ((20.0, 4.0), (20.0, 9.0)), ((30.0, -9.0), (30.0, -3.0))]
    assert funnel((0.0, 0.0), portals, (40.0, 0.0)) == [(20, 4), (30, -3), (40, 0)]
    assert funnel((0.0, 0.0), portals[:1], (40.0, 0.0)) == [(40, 0)]


def test_on_a_navmesh_the_funnel_alone_comes_close_to_the_shortest_path():
    meshed, cornered = atlas_of(TRAP, "navmesh"), atlas_of(TRAP, "expanded")
    ends = meshed.arena.spawns
    assert find_route(meshed, *ends, "astar").length == pytest.approx(find_route(cornered, *ends, "astar").length, 0.02)


@pytest.mark.parametrize(
    ("name", "every"),
    [("arena", 4), *(pytest.param(*each, marks=pytest.mark.heavy) for each in [("den312d", 1), ("den520d", 20)])],
)
def test_dijkstra_and_astar_match_the_published_lengths(shared, name, every):
    path = shared / f"data/movingai/{name}.map"
    atlas, scenarios = map_for_routes(path, RULES), read_scenarios(f"{path}.scen")[::every]
    for search in ("dijkstra", "astar"):
        for scenario, route in zip(scenarios, solve(atlas, scenarios, search), strict=True):
            assert route.length / TILE == pytest.approx(scenario.published, abs=scenario.precision)


def test_expanded_geometry_for_a_point_matches_the_published_any_angle_lengths(shared):
    atlas = map_for_routes(shared / "data/movingai/arena.map", RULES, "expanded", radius=0.0)
    scenarios = read_scenarios(shared / "data/movingai/arena.anyangle.tsv")
    lengths = [route.length / TILE for route in solve(atlas, scenarios, "astar")]
    assert lengths == pytest.approx([scenario.published for scenario in scenarios], abs=1e-3)


@pytest.mark.heavy
def test_on_a_huge_map_hierarchical_search_is_nearly_shortest_for_a_fraction_of_the_work(shared):
    path = shared / "data/movingai/16room_000.map"
    atlas, scenarios = map_for_routes(path, RULES), sorted(read_scenarios(f"{path}.scen"), key=lambda s: s.published)
    sample, longest = scenarios[::30], scenarios[-len(scenarios) // 10 :: 40]
    tiered = solve(atlas, sample, "hierarchical")
    assert fmean(route.length / TILE / each.published for route, each in zip(tiered, sample, strict=True)) < 1.03
    flat = solve(atlas, longest, "astar")
    assert [route.length / TILE for route in flat] == pytest.approx([each.published for each in longest], abs=1e-3)
    assert sum(route.expanded for route in flat) > 5 * sum(r.expanded for r in solve(atlas, longest, "hierarchical"))


@pytest.mark.heavy
def test_each_nodes_nearest_items_are_those_that_the_tables_give():
    atlas = map_from_text(generate_map(2, 16), RULES).atlas
    homes = atlas.item_homes()
    for node in atlas.graph.nodes:
        ways = sorted((atlas.table.cost(node, home) + to.cost, to.item.kind) for home, to in homes)
        kept = [cost for at, (cost, kind) in enumerate(ways) if [way[1] for way in ways[:at]].count(kind) < 4]
        if atlas.node_near(node.position) is node:
            assert [route.cost for route in atlas.items_near(node.position)] == pytest.approx(kept, abs=1e-3)
