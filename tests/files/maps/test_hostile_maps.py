"""Damaged maps load or raise InputError, and huge ones are refused quickly. RAVEN_FUZZ=100 fuzzes for longer."""

from contextlib import suppress
from itertools import cycle

import pytest
from files.maps.test_other_formats import EDITOR, GRID, SCENARIOS
from files.maps.test_yaml_maps import POLYGONS, TILES
from files.test_fuzzing import damaged, damaged_data
from saving import refusal, under_caps
from trips import RULES

import raven
from raven.files.errors import InputError
from raven.files.maps import GRAPHS, load_map, map_from_text, pack_map, unpack_map
from raven.files.maps.scenarios import read_scenarios
from raven.match import Match, Setup

TIMES = 200 if raven.COMPILED else 10
DOORS = EDITOR + "11 4 100 0 100 100 2 5 6\n12 5 4 6 80 80 4\n12 6 4 6 120 80 4\n"
BOX = "outline: [[0, 0], [2000, 2000]]\nspawns: [[20, 20]]\n"


@pytest.mark.parametrize("text", [TILES, POLYGONS, DOORS, GRID], ids=["tiles", "polygons", "editor", "grid"])
def test_a_damaged_map_is_refused_or_else_plays_and_packs(text):
    seats, played = Setup.load("duel", count=2).seats, 0
    for changed, graph in zip(damaged(text, TIMES), cycle(GRAPHS)):
        try:
            atlas = map_from_text(changed, RULES, graph).atlas
        except InputError:
            continue
        Match(setup=Setup(unpack_map(pack_map(atlas)), RULES, seats)).step(60)
        played += 1
    assert played > 0 or not raven.COMPILED


def test_a_damaged_stored_map_is_refused_or_else_plays():
    seats = Setup.load("duel", count=2).seats
    for data in damaged_data(pack_map(map_from_text(POLYGONS, RULES, "navmesh").atlas), TIMES):
        with suppress(InputError):
            Match(setup=Setup(unpack_map(data), RULES, seats)).step(60)


def test_damaged_scenarios_are_refused_or_else_read(write):
    for text in damaged(SCENARIOS, TIMES):
        with suppress(InputError):
            assert all(each.published >= 0 for each in read_scenarios(write("s.scen", text)))


def test_a_stored_map_from_a_newer_raven_says_so():
    assert "newer Raven" in refusal(unpack_map, pack_map(load_map("duel", RULES).atlas) | {"version": 2})[0]


def tiles(row, rows):
    return "tiles: |\n  S\n" + f"  {row}\n" * rows


def lines(count, *patterns):
    walls = [f"[{pattern.replace('#', str(50 + number))}]" for pattern in patterns for number in range(count)]
    return f"{BOX}walls: [{', '.join(walls)}]"


TOO_LARGE = {
    "bytes": (lambda: "0 " * 8_000_001, "larger than the limit"),
    "tiles across": (lambda: tiles("." * 2_000_000, 1), "tiles from side to side"),
    "tiles down": (lambda: tiles(".", 500_000), "tiles from side to side"),
    "a grid's header": (lambda: "type octile\nheight 99999999\nwidth 99999999\nmap\n", "tiles from side to side"),
    "a count of nodes": (lambda: "999999999999\nIndex: 0 PosX: 1 PosY: 1\n", "the file ends"),
    "side": (lambda: BOX.replace("2000", "900000"), "px from side to side"),
    "spawn points": (lambda: tiles("S" * 1000, 1000), "spawn points"),
    "switches": (lambda: tiles("#D#!" * 250, 1000), "the limit is 5,000"),
    "walls": (lambda: "tiles: |\n  S\n" + ("  " + "#." * 500 + "\n  " + ".#" * 500 + "\n") * 500, "walls"),
    "length of wall": (lambda: BOX + "walls: [[" + "[0, 0], [2000, 2000], " * 9000 + "]]", "px of wall"),
    "walls in a heap": (lambda: BOX + "walls: [[" + "[99, 99], [98, 98], " * 9000 + "]]", "in one square"),
    "a lattice": (lambda: lines(1000, "[0, #], [2000, #]", "[#, 0], [#, 2000]"), "limit on zones"),
    "a slanting lattice": (lambda: lines(700, "[0, #], [2000, #.9]", "[#, 0], [#.9, 2000]"), "limit on zones"),
}


@pytest.mark.heavy
@pytest.mark.parametrize("what", TOO_LARGE)
def test_a_map_past_a_limit_is_refused_within_caps_on_memory_and_time(write, what):
    make, message = TOO_LARGE[what]
    assert message in under_caps(load_map, write("huge.yaml", make()), RULES)


@pytest.mark.heavy
def test_a_thousand_items_in_a_heap_load_within_the_caps(write):
    heap = [[100 + number % 70 / 10, 100 + number // 70 / 10] for number in range(1000)]
    assert under_caps(load_map, write("heap.yaml", f"{BOX}items: {{health: {heap}}}"), RULES) == ""
