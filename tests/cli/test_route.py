import json

import pytest

from raven import cli

GRID = "type octile\nheight 3\nwidth 7\nmap\n.....@.\n.@@@.@.\n.....@.\n"
SCENARIOS = "version 1\n0 g.map 7 3 0 1 4 1 6\n0 g.map 7 3 0 0 4 0 5\n"


@pytest.fixture
def route(write, capsys):
    write("g.map", GRID)
    write("g.scen", SCENARIOS)

    def run(words):
        with pytest.raises(SystemExit) as ended:
            cli.main(["route", *words.split()])
        return (ended.value.code, *capsys.readouterr())

    return run


def test_json_has_one_entry_a_query_in_tiles_and_says_which_match(route):
    status, out, _ = route("--map g.map --scenarios g.scen --json")
    assert (status, [(each["length"], each["matches"]) for each in json.loads(out)]) == (0, [(6, True), (4, False)])
    assert all(each["expanded"] >= 5 for each in json.loads(out))


def test_a_goal_that_cannot_be_reached_has_no_length(route):
    (answer,) = json.loads(route("--map g.map --from 0,0 --to 6,0 --json")[1])
    assert (answer["length"], answer["expanded"]) == (None, 0)


def test_the_table_compares_every_search(route):
    rows = {line.split()[0]: line.split()[1] for line in route("--map g.map --from 0,1 --to 4,1")[1].splitlines()[3:]}
    assert {"breadth_first", "greedy", "dijkstra", "astar_octile", "hierarchical", "table"} <= rows.keys()
    assert set(rows.values()) == {"6.000"}


def test_the_nearest_item_of_a_kind_can_be_the_goal(route):
    (answer,) = json.loads(route("--map foundry --from 380,220 --to railgun --smoothing quick --json")[1])
    assert (answer["search"], answer["length"]) == ("dijkstra", 40)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--from 0,0", "Give either --from"),
        ("--from 0;0 --to 1,0", "--from is 0;0, but must be two numbers"),
        ("--from 0,0 --to 2,1", "--to 2,1 is not on the floor"),
        ("--from 0,0 --to 1,0 --search astra", "Did you mean astar?"),
        ("--from 0,0 --to 1,0 --graph hex", "Did you mean hexes?"),
        ("--from 0,0 --to 1,0 --radius nan", "--radius is nan"),
        ("--scenarios other.scen", "other.scen:2: this route starts or ends off the floor."),
    ],
)
def test_bad_input_is_explained(route, write, words, message):
    write("other.scen", "version 1\n0 big.map 99 99 50 50 60 60 14.14\n")
    status, out, error = route(f"--map g.map {words}")
    assert (status, out, message in error) == (2, "", True)
