import pytest
from shapely import Polygon
from trips import RULES, atlas_of, plan

from raven.core.geometry import distance
from raven.core.walls import Wall
from raven.files.maps import load_map, map_from_text
from raven.mapping.corners import grown_corners
from raven.mapping.navmesh import convex_polygons
from raven.mapping.outline import floor_polygons, triangles_to_draw
from raven.navigation.trip import total_cost

PILLAR = """
    #########
    #1......#
    #.......#
    #...#...#
    #.......#
    #......2#
    #########
"""
YARD = """
outline: [[0, 0], [300, 200]]
obstacles: [[[100, 60], [200, 140]]]
spawns: [[50, 100], [250, 100]]
graph: waypoints
"""


def walls_through(*points):
    return [Wall(points[i], points[i + 1]) for i in range(len(points) - 1)]


def test_expanded_geometry_has_nodes_only_off_corners_that_stick_out_and_on_spawn_points():
    places = {node.position for node in atlas_of(PILLAR).graph.nodes}
    assert places == {(70, 50), (110, 50), (70, 90), (110, 90), (30, 30), (150, 110)}


def test_a_free_end_grows_two_corners_and_a_straight_joint_or_a_tee_grows_none():
    straight = walls_through((0.0, 0.0), (10.0, 0.0), (20.0, 0.0))
    assert sorted(grown_corners(straight, 1.0)) == [(-1, -1), (-1, 1), (21, -1), (21, 1)]
    assert len(grown_corners(straight + walls_through((10.0, 0.0), (10.0, 10.0)), 1.0)) == 6


@pytest.mark.parametrize(("graph", "neighbours", "lengths"), [("squares", 8, {16, 23}), ("hexes", 6, {16})])
def test_cells_in_the_open_have_their_shapes_neighbours(graph, neighbours, lengths):
    nodes = map_from_text(YARD, RULES, graph).atlas.graph.nodes
    node = min(nodes, key=lambda node: distance(node.position, (50.0, 40.0)))
    assert (len(node.edges), {round(edge.cost) for edge in node.edges}) == (neighbours, lengths)


@pytest.mark.parametrize("name", ["foundry", "waterworks"])
def test_a_navmesh_is_convex_polygons_that_cover_the_floor_where_a_body_fits(name):
    atlas = load_map(name, RULES, "navmesh").atlas
    polygons = [Polygon(corners) for corners in convex_polygons(atlas.floor)]
    assert all(polygon.convex_hull.area - polygon.area < 0.5 for polygon in polygons)
    (floor,) = floor_polygons(atlas.arena)
    assert 0.93 < sum(polygon.area for polygon in polygons) / floor.buffer(-atlas.arena.radius).area < 1


def test_waypoints_linked_by_hand_are_followed_even_the_long_way_round():
    points = [[50, 100], [20, 180], [280, 180], [250, 100]]
    links = [[points[i], points[i + 1]] for i in range(3)]
    atlas = map_from_text(f"{YARD}smoothing: none\nwaypoints: {points}\nlinks: {links}", RULES).atlas
    assert [step.to for step in plan(atlas).steps if step.to[1] != 100] == [(20, 180), (280, 180)]


def test_waypoints_that_leave_a_room_out_are_mended():
    trip = plan(map_from_text(f"{YARD}waypoints: [[40, 100]]", RULES).atlas)
    assert 200 < total_cost(trip.steps) < 300


@pytest.mark.parametrize("name", ["foundry", "citadel"])
def test_the_floors_triangles_cover_it_and_leave_the_pillars_out(name):
    arena = load_map(name, RULES).atlas.arena
    (floor,) = floor_polygons(arena)
    assert len(floor.interiors) > 10
    assert sum(Polygon(triangle).area for triangle in triangles_to_draw(floor)) == pytest.approx(floor.area)
