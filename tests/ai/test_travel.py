import pytest
from scenes import harmless, only, pilot, pixels

from raven.core.geometry import within
from raven.files.maps import GRAPHS, load_map
from raven.files.shipped import MAPS, names_in
from raven.match import Match
from raven.testing import Scene
from raven.world.audit import Audit
from raven.world.events import GoalChange, Teleported

DOOR = """
    #############
    #...!.#.....#
    #.....#.....#
    #1....D....3#
    #.....D.....#
    #2....#.!...#
    #############
"""
DOORWAY = """
    #################
    #.......#.......#
    #.......#!......#
    #1......_......2#
    #......!#.......#
    #.......#.......#
    #################
"""
BEND = """
    ###########
    #1...#...2#
    #....#....#
    #....#....#
    #.........#
    ###########
"""


def send(scene, bot, place):
    pilot(scene, bot).send_to(pixels(scene, place))


def visits(scene, bot, goal):
    """The tiles that a bot stands on until it is there."""
    tiles = set()
    scene.run_until(lambda: tiles.add(tuple(map(int, bot.position))) or within(bot.position, goal, 0.5))
    return tiles


def test_a_bot_goes_to_the_switch_of_a_shut_door_but_not_of_an_open_one():
    scene = Scene(DOOR, "dummy", "dummy")
    first, second = scene.bots
    send(scene, first, (11.5, 3.5))
    assert visits(scene, first, (7.5, 4.0)) & {(4, 1), (4, 2)}
    send(scene, second, (11.5, 1.5))
    assert not visits(scene, second, (11.5, 1.5)) & {(4, 1), (4, 2), (3, 2)}


def test_a_bot_takes_a_teleporter_that_shortens_its_way():
    match = Match(map="waterworks", roster=["dummy"])
    pad = match.world.arena.teleporters[0]
    match.world.place(match.world.bots[0], (pad.entry[0] + 40, pad.entry[1] - 20))
    match.world.take_over(match.world.bots[0]).send_to((pad.exit[0] + 20, pad.exit[1] - 40))
    match.step(120)
    assert sum(isinstance(event, Teleported) for event in match.events) == 1
    assert match.bots[0].position == pytest.approx((pad.exit[0] / 20 + 1, pad.exit[1] / 20 - 2), abs=0.4)


@pytest.mark.parametrize("rules", ["classic", "default"])
@pytest.mark.parametrize("gap", [".", "D"])
def test_crowds_pass_a_doorway_one_tile_wide_in_both_directions(gap, rules):
    scene = Scene(DOORWAY.replace("_", gap), *["dummy"] * 12, rules=rules)
    goals = {}
    for number, bot in enumerate(scene.bots):
        x, y = 2.5 + 2 * (number // 6), 1.5 + 2 * (number // 2 % 3)
        start, goals[bot] = ((x, y), (17 - x, y)) if number % 2 else ((17 - x, y), (x, y))
        scene.place(bot, start)
    for _ in range(20):  # like a brain, ask again if the trip was given up
        for bot in scene.bots:
            if len(bot.goals) < 2:
                send(scene, bot, goals[bot])
        scene.play(1)
    assert all((bot.position[0] < 8.5) == (goals[bot][0] < 8.5) for bot in scene.bots)


def test_a_bot_pushed_behind_a_wall_plans_again_at_once():
    scene = Scene(BEND, "dummy")
    (bot,) = scene.bots
    send(scene, bot, (9.5, 1.5))
    scene.run_until(lambda: bot.position[0] > 7)
    scene.place(bot, (4.5, 1.5))
    scene.run_until(lambda: bot.position[1] > 3, seconds=0.6)
    scene.run_until(lambda: within(bot.position, (9.5, 1.5), 0.5))


def test_a_bot_keeps_moving_while_its_search_runs():
    scene = Scene(BEND, {"search": "dijkstra"}, rules=harmless(search_budget=1), graph="squares")
    (bot,) = scene.bots
    send(scene, bot, (9.5, 1.5))
    scene.step(15)
    assert bot.goals[-1] == "Wander"
    assert not within(bot.position, (1.5, 1.5), 0.5)
    scene.run_until(lambda: within(bot.position, (9.5, 1.5), 0.5))


def test_an_item_that_cannot_be_reached_is_never_chosen():
    scene = Scene("#########\n#1...#.+#\n#....#..#\n#########", only("health", "explore"))
    scene.equip(scene.bots[0], health=5)
    scene.play(5)
    assert {event.goal for event in scene.events_of(GoalChange)} == {"explore"}


def audited(seeds, ticks, **options):
    audits = [Audit(Match(seed=seed, **options).world) for seed in range(seeds)]
    for audit in audits:
        audit.step(ticks)
    assert sum(audit.violations() for audit in audits) == 0, [audit.faults for audit in audits]
    return audits


def stuck_share(audits):
    return sum(audit.stuck for audit in audits) / sum(audit.alive for audit in audits)


@pytest.mark.heavy
@pytest.mark.parametrize("graph", GRAPHS)
def test_bots_do_not_stick_on_the_shipped_maps(graph):
    audits = [each for name in names_in(MAPS) for each in audited(1, 3600, map=name, graph=graph, count=32)]
    assert stuck_share(audits) <= 1e-4, [audit.faults for audit in audits]


@pytest.mark.heavy
@pytest.mark.filterwarnings("ignore:.*warning")
def test_bots_do_not_stick_on_other_peoples_maps(shared):
    paths = [path for path in (shared / "data/raven").glob("*.map") if path.stem != "blank"]
    audits = [each for path in paths for each in audited(1, 7200, map=path, rules="classic", count=32)]
    assert stuck_share(audits) <= 1e-4, [audit.faults for audit in audits]


@pytest.mark.heavy
def test_eight_bots_pass_as_many_doors_as_the_originals(shared):
    audits = audited(10, 5 * 3600, map=shared / "data/raven/dm1_doors.map", rules="classic", count=8)
    assert sum(audit.door_passages for audit in audits) / (10 * 5) >= 15


@pytest.mark.heavy
def test_a_moving_ai_grid_plays(shared):
    path = shared / "data/movingai/den312d.map"
    match = Match(map=path, count=8)
    assert load_map(path, match.setup.rules).warnings == []
    assert sum(bot.kills for bot in match.run(seconds=60).bots) > 5
