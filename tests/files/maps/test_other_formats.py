import pytest
from saving import WAYS_TO_SAVE, refusal
from trips import RULES

from raven.files.maps import load_map, map_for_routes, pack_map
from raven.files.maps.scenarios import read_scenarios
from raven.navigation.routing import find_route

EDITOR = """\
3
Index: 0 PosX: 30 PosY: 50
Index: -1 PosX: 0 PosY: 0
Index: 2 PosX: 170 PosY: 50
2
From: 0 To: 2 Cost: 140 Flags: 0 ID: -1
From: 2 To: 0 Cost: 140 Flags: 0 ID: -1

200 100
0  0 0  200 0  0 1
0  200 0  200 100  -1 0
0  200 100  0 100  0 -1
0  0 100  0 0  1 0
0  -1.07374e+008 -1.07374e+008  -1.07374e+008 -1.07374e+008  -1.#IND -1.#IND
5 1  30 50 7  -1
4 2  170 50 7 35 2
6 3  100 20 7  0
"""
GRID = "type octile\nheight 4\nwidth 7\nmap\n....@..\n.TT.@.G\n.S..W..\n....O..\n"
SCENARIOS = "version 1\n0\tmy maps/g.map\t7\t4\t0\t0\t3\t2\t5\n0\tg.map\t7\t4\t5\t0\t6\t1\t1.41\n"
PLAIN_WAYS = ["byte-order mark", "CRLF", "CR", "trailing spaces", "trailing tabs", "blank lines", "no last newline"]


def test_the_editors_map_gives_its_walls_items_and_graph(write):
    loaded = load_map(write("e.map", EDITOR), RULES, "waypoints")
    arena, (first, second, *_) = loaded.atlas.arena, loaded.atlas.graph.nodes
    assert (loaded.warnings, len(arena.walls.all), arena.spawns) == ([], 4, [(30, 50)])
    assert [(item.kind, item.amount) for item in arena.items] == [("health", 35), ("railgun", 0)]
    assert first.edge_to(second).cost == 140


@pytest.mark.parametrize("way", [*PLAIN_WAYS, "upper case"])
def test_however_they_are_saved_they_read_the_same(write, way):
    save = WAYS_TO_SAVE[way]
    for text in (EDITOR, GRID):
        clean = pack_map(load_map(write("m.map", text), RULES).atlas)
        assert pack_map(load_map(write("m.map", save(text)), RULES).atlas) == clean
    scenarios = read_scenarios(write("s.scen", save(SCENARIOS)))
    assert [(each.goal, each.published, each.precision) for each in scenarios] == [
        ((3.5, 2.5), 5, 0.001),
        ((6.5, 1.5), 1.41, 0.01),
    ]


@pytest.mark.parametrize(
    ("text", "old", "new", "message"),
    [
        (EDITOR, "3\nIndex", "4\nIndex", "m.map:5: 2 is where the label of a node's index should be."),
        (EDITOR, "PosX: 30", "PosX: 30,5", "m.map:2: a node's x is 30,5, but must be a number."),
        (EDITOR, "5 1  30", "5 1  nan", "m.map:15: value 3 of this line is nan, but must be a number."),
        (EDITOR, "100 20 7  0", "100 2", "m.map:17: an entity of type 6 needs 5 numbers"),
        (EDITOR, "-1\n4 2", "-1 4 2", "m.map:15: this line is too long for an entity of type 5."),
        (EDITOR, "0  0 0  200 0", "0  0 0  2e9 0", "is beyond the limit of 1,000,000 px."),
        (EDITOR, EDITOR[EDITOR.index("Cost") :], "", "the file ends where"),
        (EDITOR, EDITOR, "hello", "m.map:1: this is no map"),
        (GRID, ".S..W..", ".S..W.", "m.map:7: this row has 6 tiles, but the width is 7."),
        (GRID, ".S..W..", ".S..#..", "m.map:7: # in column 5 is no tile."),
        (GRID, "height 4", "height 5", "m.map:8: the map ends after 4 of its 5 rows."),
        (GRID, "height 4", "height 3", "m.map:8: there are more rows than the height of 3."),
        (GRID, "octile", "hex", "m.map:1: type hex should be `type octile`"),
    ],
    ids=lambda value: value[:24],
)
def test_a_damaged_map_is_refused_with_the_line_and_the_cause(write, text, old, new, message):
    assert message in refusal(load_map, write("m.map", text.replace(old, new)), RULES)[0]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version 1", "version 2", "s.scen:1: the first line must be `version 1`"),
        ("1.41", "1,41", "s.scen:3: the length is 1,41"),
        ("\t1.41", "", "s.scen:3: this line has 8 values"),
        ("\t2\t5", "\t2", "s.scen:2: this line has 9 values"),
        ("\t6\t", "\t-6\t", "s.scen:3: -6 is not a column or row."),
    ],
)
def test_a_damaged_scenario_is_refused_with_the_line_and_the_cause(write, old, new, message):
    assert message in refusal(read_scenarios, write("s.scen", SCENARIOS.replace(old, new)))[0]


def test_a_grid_plays_in_its_largest_area_but_has_routes_in_all(write):
    arena = load_map(write("g.map", GRID), RULES).atlas.arena
    assert {item.kind for item in arena.items} == {"health", "shotgun", "railgun", "rocket_launcher"}
    assert max(x for x, _ in [*arena.spawns, *(item.position for item in arena.items)]) < 4 * 20
    assert find_route(map_for_routes("g.map", RULES), (110.0, 10.0), (110.0, 70.0), "astar").length == 60


@pytest.mark.parametrize(
    ("wall", "warning"),
    [
        ("0  0 100  0 40  1 0", "the outer wall at (0, 19.9) has a gap"),
        ("0  0 100  0 52  1 0\n0  0 48  0 0  1 0", "the outer wall at (0, 50) has a gap"),
    ],
)
def test_a_gap_in_the_outer_wall_is_shown_and_closed(write, wall, warning):
    loaded = load_map(write("m.map", EDITOR.replace("0  0 100  0 0  1 0", wall)), RULES)
    assert [warning in each for each in loaded.warnings] == [True]
    assert not any(loaded.atlas.arena.walls.clear((30.0, 50.0), (-5.0, float(y))) for y in range(100))


def test_a_map_with_no_walls_gets_one_round_it(write):
    loaded = load_map(write("m.map", "0 0 99 99\n5 1 20 20 7 -1\n5 2 90 70 7 -1"), RULES)
    assert ("is not enclosed" in loaded.warnings[0], len(loaded.atlas.arena.walls.all)) == (True, 4)


@pytest.mark.parametrize(
    ("name", "counts", "warnings"),
    [
        ("dm1", (57, 3, 8, 0, 0), []),
        ("dm1_doors", (57, 3, 0, 3, 6), []),
        ("doors_and_items", (57, 3, 8, 5, 10), []),
        ("modded_items", (57, 3, 8, 0, 0), ["left out: type 9 on lines 2600, 2601."]),
        ("no_graph", (57, 3, 0, 1, 2), []),
        ("large", (224, 8, 0, 0, 0), ["left out: type 13 on lines 7890, 7891."]),
    ],
)
def test_other_peoples_maps_load_as_listed(shared, name, counts, warnings):
    loaded = load_map(shared / f"data/raven/{name}.map", RULES)
    arena = loaded.atlas.arena
    switches = [switch for door in arena.doors for switch in door.switches]
    assert tuple(map(len, (arena.walls.all, arena.spawns, arena.items, arena.doors, switches))) == counts
    assert [each[each.index("left out") :] for each in loaded.warnings] == warnings


def test_the_leaky_map_shows_its_gap_and_the_blank_one_is_refused(shared):
    assert any("(16, 395) has a gap" in each for each in load_map(shared / "data/raven/leaky.map", RULES).warnings)
    assert refusal(load_map, shared / "data/raven/blank.map", RULES)[0].endswith("the map has no spawn point.")
