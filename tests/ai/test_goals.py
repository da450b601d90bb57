import math

import pytest
from scenes import CRACK_SHOT, HALL, TWO_ROOMS, fire_once, harmless, only, rules_with

from raven.testing import Scene
from raven.world.events import GoalChange, Hit, Pickup


def gap(scene):
    return math.dist(*(bot.position for bot in scene.bots[:2])) * scene.world.arena.scale


def scores(scene, bot):
    mind = scene.mind(bot)
    return {line.name: line for line in mind.brain.explain(mind)}


def test_a_hurt_bot_fetches_the_nearer_health_and_can_say_why():
    scene = Scene("##################\n#+..........1...+#\n##################", {"weights": {"health": 2}})
    (bot,) = scene.bots
    scene.equip(bot, health=30)
    scene.step()
    assert bot.goals == ["Think", "GetItem", "MoveToPosition", "FollowPath", "TraverseEdge"]
    health = scores(scene, bot)["health"]
    assert health.chosen
    assert health.score == pytest.approx(2 * health.desirability)
    assert health.inputs["path"] == pytest.approx(80, abs=25)
    scene.run_until_event(Pickup)
    assert bot.position[0] > 15


@pytest.mark.parametrize(("weapon", "start"), [("shotgun", 2.5), ("railgun", 12.5)])
@pytest.mark.parametrize("seed", range(4))
def test_an_attacker_settles_at_its_weapons_ideal_range_and_keeps_dodging(weapon, start, seed):
    rules = rules_with(**{weapon: {"damage": 0.001, "ideal_range": 150}})
    scene = Scene(HALL, {**only("attack"), "weapons": {"blaster": 0}, "dodging": 1}, "dummy", rules=rules, seed=seed)
    scene.equip(scene.bots[0], **{weapon: 20})
    scene.place(scene.bots[0], (start, 4.5))
    scene.place(scene.bots[1], (14.5, 4.5))
    scene.play(3)
    places, gaps = [], []
    for _ in range(20):
        scene.play(0.25)
        places.append(scene.bots[0].position)
        gaps.append(gap(scene))
    assert 120 < sum(gaps) / len(gaps) < 180
    assert sum(map(math.dist, places, places[1:])) > 12


def test_a_lost_enemy_is_hunted_less_keenly_than_attacked_and_given_up_on():
    scene = Scene(TWO_ROOMS, {**only("attack", "hunt", "explore"), "memory_span": 60}, "dummy", rules=harmless())
    hunter, prey = scene.bots
    scene.place(hunter, (1.5, 7.0))
    scene.place(prey, (15.5, 7.0))
    scene.run_until_event(GoalChange, goal="attack")
    attacking = scores(scene, hunter)["attack"].desirability
    scene.world.crowd.put(scene.world.bots[1], (-500.0, -500.0))  # spirited away
    scene.run_until_event(GoalChange, goal="hunt")
    assert 0 < scores(scene, hunter)["hunt"].desirability < attacking
    scene.run_until(lambda: "LookAround" in hunter.goals)
    assert hunter.position[0] > 14
    scene.run_until_event(GoalChange, seconds=1, goal="explore")


def test_an_interrupted_goal_resumes_with_a_fresh_path_from_where_the_bot_is():
    long_way = "#" * 40 + "\n" + ("#" + "." * 38 + "#\n") * 3 + "#1" + "." * 36 + "2#\n" + "#" * 40
    scene = Scene(
        long_way,
        {**CRACK_SHOT, **only("attack", "explore"), "field_of_view": 360},
        "dummy",
        rules=rules_with(sight_range=80),
    )
    walker, enemy = scene.bots
    scene.step(2)
    explore = scene.mind(walker).brain.subgoal
    old_path = explore.subgoal
    scene.place(enemy, (4.5, 2.5))
    scene.equip(enemy, health=20)
    scene.run_until_event(GoalChange, goal="attack")
    scene.run_until_event(GoalChange, goal="explore")
    assert scene.mind(walker).brain.subgoal is explore
    assert explore.subgoal is not old_path
    scene.run_until(lambda: math.dist(scene.mind(walker).body.position, explore.destination) < 10)


def test_an_outmatched_bot_breaks_the_line_of_sight_and_heads_for_health():
    tiles = TWO_ROOMS.replace("#.......#.......#", "#+......#.......#", 1)
    scene = Scene(tiles, only("attack", "retreat", courage=0.2), "dummy", rules=harmless())
    weak, strong = scene.bots
    scene.place(weak, (6.5, 7.0))
    scene.place(strong, (14.5, 7.0))
    scene.equip(weak, health=15)
    scene.run_until_event(GoalChange, goal="retreat")
    scene.run_until(lambda: not scene.mind(weak).target.in_sight, seconds=2)
    scene.run_until_event(Pickup, seconds=5, bot=weak)


def test_a_bot_that_saw_an_enemy_hurt_waits_by_the_health_rather_than_the_weapon():
    tiles = """
        ########################
        #.+.......##.........R.#
        #.........##...........#
        #.........##...........#
        #.....1.........2......#
        ########################
    """
    for harm, bait in [(80, "health"), (0, "railgun")]:
        scene = Scene(tiles, only("ambush", memory_span=20), "dummy", rules=harmless())
        stalker, prey = scene.bots
        scene.run_until(lambda scene=scene, stalker=stalker: scene.mind(stalker).target)
        scene.world.bots[1].suffer(harm, scene.tick)
        scene.step(5)
        scene.world.crowd.put(scene.world.bots[prey.number], (-500.0, -500.0))
        scene.run_until(lambda stalker=stalker: stalker.goals[1:] == ["Ambush", "Wait"])
        item = scene.mind(stalker).brain.subgoal.bait.spot
        assert item.kind == bait
        assert scene.world.space.clear(scene.mind(stalker).body.position, item.position)
        scene.run_until(lambda stalker=stalker: "Wait" not in stalker.goals, seconds=4.1)


def test_a_bot_goes_to_see_what_made_a_noise():
    scene = Scene(TWO_ROOMS, only("investigate"), "dummy")
    fire_once(scene, scene.bots[1], "shotgun", (17, 3.5))
    scene.run_until(lambda: "Investigate" in scene.bots[0].goals, seconds=1)
    scene.run_until_event(Hit, seconds=5, victim=scene.bots[1])


def test_a_bot_that_took_an_item_is_back_as_it_returns():
    tiles = HALL.replace("#..................#", "#R.................#", 1)
    scene = Scene(tiles, {"weights": {"weapon": 3}}, rules="classic")
    first = scene.run_until_event(Pickup)
    scene.run_until(lambda: scene.bots[0].position[0] > 6)
    assert scene.run_until_event(Pickup, seconds=20).tick - first.tick <= 900 + 30


def test_a_bot_picks_up_what_lies_by_its_route_and_carries_on():
    tiles = """
        ######################
        #.........G..........#
        #....................#
        #1..................+#
        ######################
    """
    scene = Scene(tiles, only("health", "scavenge"))
    scene.equip(scene.bots[0], health=60)
    scene.run_until_event(Pickup, kind="health")
    assert [pickup.kind for pickup in scene.events_of(Pickup)] == ["shotgun", "health"]
    assert [change.goal for change in scene.events_of(GoalChange)] == ["health"]


def test_a_bot_sidesteps_a_rocket_that_it_sees_but_not_one_from_behind():
    for facing, hurt in [((0, 4.5), False), ((20, 4.5), True)]:
        watcher = {"brain": "rules", "rules": [{"do": "sidestep"}, {"do": "attack"}], "hearing": 0, "dodging": 0}
        rules = rules_with("classic", blaster={"ideal_range": 300}, steering={"wander": 0.05}, body={"turn_rate": 0.5})
        scene = Scene(HALL, "dummy", watcher, rules=rules)
        scene.place(scene.bots[1], (17.5, 4.5))
        scene.face(scene.bots[1], facing)
        scene.run_until(lambda scene=scene, hurt=hurt: hurt or scene.mind(scene.bots[1]).target)
        fire_once(scene, scene.bots[0], "rocket_launcher", scene.bots[1].position)
        stepped = False
        for _ in range(120):
            scene.step()
            stepped = stepped or "Sidestep" in scene.bots[1].goals
        assert stepped != hurt
        assert hurt or not scene.events_of(Hit, victim=scene.bots[1])


def test_the_tactician_first_takes_the_item_that_its_rival_could_also_reach():
    tiles = """
        ##############################
        #............................#
        #.G......1.......R........2..#
        #............................#
        ##############################
    """
    for look_ahead, first in [(0, "shotgun"), (500, "railgun")]:
        traits = only("weapon", "race", look_ahead=look_ahead, commitment=0, weapons={"railgun": 1.1})
        scene = Scene(tiles, traits, "dummy", rules=harmless(), seed=1)
        scene.world.senses.look(scene.world.bots[0], 0)
        assert scene.run_until_event(Pickup).kind == first
