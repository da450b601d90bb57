import json

import pytest
from saving import WAYS_TO_SAVE, refusal
from trips import RULES

from raven.files.maps import GRAPHS, load_map, map_from_text, map_from_tiles, pack_map, unpack_map
from raven.files.shipped import MAPS, names_in
from raven.match import Match, Setup

TILES = """\
name: Cellar
tile_size: 20
legend:
  x: rocket_launcher
tiles: |
  #########
  #S.!#.+a#####
  #...D!..~~.G#
  #vv##########
  #.x.b#
  ######
teleporters:
  - {from: b, to: a}
"""
POLYGONS = """\
outline: [[0, 0], [300, 0], [300, 200], [0, 200]]
obstacles:
  - [[40, 90], [80, 130]]
walls:
  - [[150, 0], [150, 80]]
  - [[150, 120], [150, 160]]
spawns:
  - [20, 20]
items:
  rocket_launcher: [[250, 40]]
doors:
  - {from: [150, 80], to: [150, 120], switches: [[130, 70], [170, 70]]}
drops:
  - {from: [150, 160], to: [150, 200], low_side: [200, 180]}
slow_ground:
  - {area: [[200, 100], [260, 160]], speed: 0.25}
"""


def packed(source):
    return pack_map(load_map(source, RULES).atlas) | {"name": ""}


def warnings_of(text):
    return map_from_text(text, RULES, name="m.yaml").warnings


def test_tiles_become_long_walls_and_things_at_the_middles_of_their_tiles():
    loaded = map_from_text(TILES, RULES)
    arena = loaded.atlas.arena
    assert (loaded.warnings, arena.name, arena.spawns) == ([], "Cellar", [(30, 30)])
    assert [(item.kind, item.position) for item in arena.items] == [
        ("health", (130, 30)),
        ("shotgun", (230, 50)),
        ("rocket_launcher", (50, 90)),
    ]
    (door,), (drop,), (pad,) = arena.doors, arena.drops, arena.teleporters
    assert (door.start, door.end, len(door.switches)) == ((90, 40), (90, 60), 2)
    assert (drop.is_below((40.0, 90.0)), pad.entry, pad.exit) == (True, (90, 90), (150, 30))
    assert [loaded.atlas.ground.speed_at((x, 50.0)) for x in (150.0, 170.0, 190.0, 210.0)] == [1, 0.5, 0.5, 1]
    assert len(arena.walls.all) == 14


@pytest.mark.parametrize(("arrow", "low"), [("v", (50, 70)), ("^", (50, 30)), ("<", (30, 50)), (">", (70, 50))])
def test_a_drops_arrow_points_to_the_low_ground(arrow, low):
    (drop,) = map_from_tiles(f"#####\n#S..#\n#.{arrow}.#\n#...#\n#####", RULES).atlas.arena.drops
    assert drop.is_below((float(low[0]), float(low[1])))


def test_polygons_keep_their_pixels_and_a_drop_faces_its_low_side():
    ground = map_from_text(POLYGONS, RULES).atlas.ground
    arena = ground.arena
    assert (len(arena.walls.all), arena.scale, ground.speed_at((230.0, 130.0))) == (10, 1, 0.25)
    assert arena.drops[0].is_below((200.0, 180.0))


def test_digits_are_spawn_points_in_their_order_and_spaces_inside_are_floor():
    arena = map_from_tiles("  #####\n###S 2#\n#1    #\n#######", RULES).atlas.arena
    assert (arena.spawns, len(arena.walls.all)) == ([(30, 50), (110, 30), (70, 30)], 6)


@pytest.mark.parametrize("text", [TILES, POLYGONS], ids=["tiles", "polygons"])
@pytest.mark.parametrize("way", [way for way in WAYS_TO_SAVE if way != "comments"])
def test_however_it_is_saved_it_is_the_same_map(write, text, way):
    assert packed(write("saved.yaml", WAYS_TO_SAVE[way](text))) == packed(write("clean.yaml", text))


@pytest.mark.parametrize(
    ("text", "old", "new", "message"),
    [
        (TILES, "#S.!", "#S?!", "m.yaml:7: ? in column 3 is no tile."),
        (TILES, "#S.!", "#S\t!", "m.yaml:7: a tab in column 3 is no tile."),
        (TILES, "#S.!", "#..!", "m.yaml: the map has no spawn point."),
        (TILES, "#.x.b", "#.x..", "m.yaml:13: teleporters[1].from is B, which must stand once among the tiles"),
        (TILES, "!..~", "!.D~", "m.yaml:8: the door at (7.5, 2.5) must run in a straight line from one # to another."),
        (TILES, "x: rocket_l", "x: roket_l", "Did you mean rocket_launcher?"),
        (TILES, "x: rocket_launcher", "{x: health, X: railgun}", "m.yaml:3: legend has a key twice"),
        (TILES, "tiles: |", "tiles: >", "m.yaml:5: tiles has run together into one line."),
        (TILES, "name: Cellar", "graph: navmsh", "m.yaml:1: graph is navmsh, which is not a kind of graph."),
        (TILES, "name: Cellar", "graph: waypoints", "m.yaml: the map has no waypoints."),
        (POLYGONS, "[20, 20]", "[20,5, 20]", "m.yaml:8: spawns[1] has 3 entries"),
        (POLYGONS, "[20, 20]", "[.nan, 20]", "m.yaml:8: spawns[1][1] is .nan"),
        (POLYGONS, "[20, 20]", "[60, 110]", "m.yaml:8: warning: the spawn point at (60, 110) is inside a wall"),
        (POLYGONS, "speed: 0.25", "speed: 0", "m.yaml:16: slow_ground[1].speed is 0, but must be at least 0.1."),
        (POLYGONS, "[200, 180]", "[150, 0]", "m.yaml:14: drops[1].low_side is in line with the ledge."),
        (POLYGONS, "[80, 130]", "[40, 130]", "m.yaml:3: obstacles[1] has no area."),
        (POLYGONS, "spawns:", "links: [[[1, 1], [2, 2]]]\nspawns:", "m.yaml:7: links[1] must join two"),
        (POLYGONS, "spawns:", "tiles: '#'\nspawns:", "needs either `tiles` or an `outline`"),
    ],
    ids=lambda value: value[:24],
)
def test_an_error_gives_the_line_and_the_cause(text, old, new, message):
    assert message in "\n".join(refusal(warnings_of, text.replace(old, new)))


@pytest.mark.parametrize(
    ("text", "old", "new", "warning"),
    [
        (POLYGONS, "[[250, 40]]", "[[60, 110]]", "10: warning: the rocket_launcher at (60, 110) is unreachable"),
        (POLYGONS, "[20, 20]", "[20, 20]\n  - [60, 110]", "9: warning: the spawn point at (60, 110) is inside a wall"),
        (POLYGONS, "[20, 20]", "[20, 20]\n  - [400, 9]", "9: warning: the spawn point at (400, 9) is inside a wall"),
        (POLYGONS, "[[130, 70], [170, 70]]", "[]", "12: warning: the door at (150, 80) has no switch"),
        (POLYGONS, "[[130, 70], [170, 70]]", "[[20, 180]]", "12: warning: the door at (150, 80) cannot be passed"),
        (TILES, "~~.G#", "~~.G.", "8: warning: the outer wall at (12.5, 2.5) has a gap"),
        (TILES, "~~.G#", "~~#S#", "8: warning: the spawn point at (11.5, 2.5) is walled in"),
        (TILES, "from: b, to: a", "from: a, to: b", "is a trap: a bot can get there, but not back."),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_that_does_not_stop_play_is_a_warning_with_its_place(text, old, new, warning):
    assert warnings_of(text) == []
    assert warning in "\n".join(warnings_of(text.replace(old, new)))


def test_a_spawn_point_that_only_touches_a_wall_is_moved_off_it():
    loaded = map_from_text(POLYGONS.replace("[20, 20]", "[3, 20]"), RULES)
    assert (loaded.warnings, loaded.atlas.arena.spawns) == ([], [(10, 20)])


def test_a_map_is_prepared_once_until_its_file_changes(write):
    first = load_map(write("m.yaml", POLYGONS), RULES)
    assert load_map("m.yaml", RULES) is first
    assert load_map(write("m.yaml", POLYGONS.replace("[20, 20]", "[30, 20]")), RULES).atlas.arena.spawns == [(30, 20)]


@pytest.mark.heavy
@pytest.mark.parametrize("name", names_in(MAPS))
def test_the_shipped_maps_have_no_fault_on_any_graph(name):
    assert [load_map(name, RULES, graph).warnings for graph in GRAPHS] == [[]] * len(GRAPHS)


@pytest.mark.parametrize("graph", ["expanded", "navmesh", "hexes"])
def test_a_packed_map_plays_the_same_match(graph):
    setup = Setup.load("waterworks", count=6, graph=graph)
    copy = Setup(unpack_map(json.loads(json.dumps(pack_map(setup.atlas)))), setup.rules, setup.seats)
    assert Match(setup=copy).run(seconds=10).digest == Match(setup=setup).run(seconds=10).digest
