import random

import pytest
from generated_maps import generate_map
from shapely import Point
from trips import RULES, TILE, assert_walkable, atlas_of, passages, plan

import raven
from raven.core.chance import Random
from raven.core.geometry import distance, nearest_on_segment
from raven.files.maps import GRAPHS, load_map, map_from_text
from raven.mapping.outline import floor_polygons
from raven.navigation.planner import Planner
from raven.navigation.search import SEARCHES
from raven.navigation.trip import total_cost

BEND = """
    #############
    #1....#....2#
    #.....#.....#
    #.....#.....#
    #...........#
    #############
"""
LEDGE = """
    ###########
    #1........#
    #.........#
    #vvv#####.#
    #.........#
    #2........#
    ###########
"""
BOG = """
    ###########
    #.........#
    #...~~~...#
    #1..~~~..2#
    #...~~~...#
    ###########
"""
EVERY_GRAPH = pytest.mark.parametrize("graph", [kind for kind in GRAPHS if kind != "waypoints"])


def places_for_a_body(arena, chance):
    """Anywhere on the floor: in the open, in doorways, on ledges, and pressed against a wall."""
    while True:
        point = (chance.uniform(arena.low[0], arena.high[0]), chance.uniform(arena.low[1], arena.high[1]))
        foot = min(
            (nearest_on_segment(point, w.start, w.end) for w in arena.walls.all), key=lambda p: distance(p, point)
        )
        if chance.random() < 0.5:
            share = (arena.radius + 1e-6) / distance(foot, point)
            point = (foot[0] + (point[0] - foot[0]) * share, foot[1] + (point[1] - foot[1]) * share)
        if arena.walls.fits_at(point, arena.radius):
            yield point


@pytest.mark.parametrize("form", ["tiles", "polygons"])
@pytest.mark.parametrize("graph", GRAPHS)
def test_on_generated_maps_every_trip_is_found_and_can_be_walked_by_a_body(graph, form):
    crossed = set()
    for seed in range(6 if raven.COMPILED else 1):
        loaded = map_from_text(generate_map(seed, 9 if raven.COMPILED else 4, form), RULES, graph)
        arena, (floor,) = loaded.atlas.arena, floor_polygons(loaded.atlas.arena)
        assert loaded.warnings == []
        places = (place for place in places_for_a_body(arena, random.Random(seed)) if floor.contains(Point(place)))
        for search in SEARCHES * 2:
            trip = plan(loaded.atlas, next(places), next(places), search)
            assert not trip.failed, (seed, trip.start, trip.goal, search)
            assert_walkable(arena, trip)
            crossed.update(passages(trip))
    assert crossed == {"door", "drop", "teleport"} or not raven.COMPILED


@EVERY_GRAPH
@pytest.mark.parametrize("slant", [0, 7, 31, 60])
def test_a_slit_two_pixels_wider_than_a_body_is_found_wherever_it_lies(graph, slant):
    for top in range(40, 56, 3):
        size = (slant**2 + 140**2) ** 0.5
        ends = [[70 + slant * along / size, 140 * along / size] for along in (0, top, top + 18, size)]
        text = f"outline: [[0, 0], [200, 140]]\nwalls: {[ends[:2], ends[2:]]}\nspawns: [[20, 120], [180, 20]]"
        atlas = map_from_text(text, RULES, graph).atlas
        trip = plan(atlas)
        assert not trip.failed, top
        assert_walkable(atlas.arena, trip)


@EVERY_GRAPH
def test_a_slit_narrower_than_a_body_fails_at_once(graph):
    walls = [[[90, 0], [90, 40]], [[90, 55], [90, 99]]]
    text = f"outline: [[0, 0], [200, 99]]\nwalls: {walls}\nspawns: [[20, 48], [180, 48]]"
    atlas = map_from_text(text, RULES, graph).atlas
    assert Planner(atlas, 1).request(*atlas.arena.spawns, "astar").failed


def test_a_clear_line_is_one_step_and_needs_no_search():
    trip = Planner(atlas_of(BEND), 1).request((30.0, 30.0), (90.0, 70.0), "dijkstra")
    assert [step.to for step in trip.steps] == [(90.0, 70.0)]


@EVERY_GRAPH
def test_a_drop_is_taken_down_but_walked_round_on_the_way_up(graph):
    atlas = atlas_of(LEDGE, graph)
    down, up = plan(atlas), plan(atlas, *reversed(atlas.arena.spawns))
    assert (passages(down), passages(up)) == (["drop"], [])
    assert total_cost(up.steps) > 3 * total_cost(down.steps)


@EVERY_GRAPH
def test_slow_ground_is_walked_round_if_that_is_quicker_and_charged_for_if_not(graph):
    assert total_cost(plan(atlas_of(BOG, graph)).steps) < 10.5 * TILE
    no_way_round = BOG.replace("#.........#", "#...~~~...#")
    assert total_cost(plan(atlas_of(no_way_round, graph)).steps) == pytest.approx(11 * TILE, abs=0.1)


@EVERY_GRAPH
def test_a_door_step_names_the_switch_on_this_side_and_costs_the_walk_to_it(graph):
    atlas = atlas_of("#########\n#.!.#...#\n#1..D..2#\n#...#!..#\n#########", graph)
    there, back = plan(atlas), plan(atlas, *reversed(atlas.arena.spawns))
    (door,), (door_back,) = ([step for step in trip.steps if step.door] for trip in (there, back))
    assert (door.switch, door_back.switch) == ((50, 30), (110, 70))
    assert door.cost > door_back.cost > 2 * TILE


def test_a_door_with_one_switch_opens_from_that_side_only():
    atlas = atlas_of("#########\n#..!#...#\n#1..D..2#\n#########")
    assert passages(plan(atlas)) == ["door"]
    assert plan(atlas, *reversed(atlas.arena.spawns)).failed


@pytest.mark.parametrize("goal", [(238.0, 30.0), (241.0, 30.0)])
def test_a_goal_against_a_wall_ends_the_trip_where_a_body_fits(goal):
    assert plan(atlas_of(BEND), goal=goal).steps[-1].to == pytest.approx((231, 30), abs=1.1)


@pytest.mark.parametrize("goal", [(-500.0, 30.0), (1e9, 1e9)])
def test_a_goal_off_the_map_fails(goal):
    assert plan(atlas_of(BEND), goal=goal).failed


def test_searches_share_the_budget_and_give_the_same_path_however_they_are_sliced():
    atlas = atlas_of(BEND, "squares")
    planner = Planner(atlas, 5)
    trips = [planner.request(*atlas.arena.spawns, "dijkstra") for _ in range(3)]
    planner.work()
    planner.work()
    assert [trip.expanded for trip in trips] == [5, 5, 0]
    trips[0].cancel()
    while any(trip.pending for trip in trips):
        planner.work()
    assert (trips[0].expanded, trips[0].steps) == (5, [])
    assert [step.to for step in trips[2].steps] == [step.to for step in plan(atlas, search="dijkstra").steps]


def test_looking_at_a_search_shows_how_far_it_is_and_leaves_it_there():
    atlas = atlas_of(BEND, "squares")
    planner = Planner(atlas, 4)
    trip = planner.request(*atlas.arena.spawns, "breadth_first")
    planner.work()
    expanded, frontier = planner.explored(trip)
    assert (sorted(expanded), len(frontier)) == ([(30, 30), (30, 50), (50, 30), (50, 50)], 5)
    assert (trip.pending, trip.expanded) == (True, 4)


def test_items_are_ranked_by_the_way_there_and_only_the_nearest_four_of_a_kind_are_kept():
    atlas = atlas_of("###########\n#1#G#...#R#\n#.#.#...###\n#++.+.++.+#\n###########")
    found = [(route.item.kind, round(route.cost / TILE)) for route in atlas.items_near(atlas.arena.spawns[0])]
    assert found == [("health", 2), ("health", 3), ("health", 5), ("shotgun", 6), ("health", 7)]


def test_an_item_above_a_drop_is_near_only_from_above():
    atlas = atlas_of("#####\n#1.+#\n#vvv#\n#2..#\n#####")
    assert [len(atlas.items_near(spawn)) for spawn in atlas.arena.spawns] == [1, 0]


def test_random_places_are_varied_within_reach_and_can_be_reached():
    atlas, chance = atlas_of("#############\n#1....#....2#\n#.....#.....#\n#############"), Random(1)
    start = atlas.arena.spawns[0]
    assert len({atlas.place_near(start, 1000.0, chance) for _ in range(200)}) == 10
    assert max(distance(start, atlas.place_near(start, 30.0, chance)) for _ in range(50)) <= 45


def test_an_atlas_answers_alike_whatever_it_was_asked_before():
    def answers(atlas, seed):
        chance = Random(seed)
        goals = [atlas.place_near(atlas.arena.spawns[0], 900.0, chance) for _ in range(10)]
        return [[step.to for step in plan(atlas, goal=goal, search="hierarchical").steps] for goal in goals]

    used, fresh = load_map("duel", RULES).atlas, load_map("duel", RULES, "expanded").atlas
    answers(used, 1)
    assert used is not fresh
    assert answers(used, 2) == answers(fresh, 2)
