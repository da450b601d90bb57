import pytest
from scenes import HALL, TWO_ROOMS, fire_once, pilot, rules_with

from raven import Match
from raven.testing import Scene
from raven.world.events import Blast, Hit, Kill, Pickup, Shot, Spawn

WEAPONS = ["blaster", "shotgun", "railgun", "rocket_launcher"]


@pytest.mark.parametrize("weapon", WEAPONS)
def test_every_weapon_hurts_a_bot_in_the_open(weapon):
    scene = Scene(HALL, "dummy", "dummy", rules="classic")
    fire_once(scene, scene.bots[0], weapon, scene.bots[1].position)
    scene.play(2)
    assert 100 - scene.bots[1].health == {"blaster": 1, "shotgun": 10, "railgun": 10, "rocket_launcher": 20}[weapon]
    assert (scene.result().bots[0].shots, scene.result().bots[0].hits) == (1, 1)


@pytest.mark.parametrize("weapon", WEAPONS)
def test_no_shot_or_blast_passes_a_wall(weapon):
    scene = Scene(TWO_ROOMS, "dummy", "dummy")
    scene.place(scene.bots[1], (9.45, 3.5))
    fire_once(scene, scene.bots[0], weapon, scene.bots[1].position)
    scene.play(2)
    assert len(scene.events_of(Shot)) == 1
    assert not scene.events_of(Hit)


def test_pellets_stop_in_the_nearest_bot_but_a_slug_goes_on():
    for weapon, hurt in [("shotgun", {2}), ("railgun", {1, 2})]:
        scene = Scene(HALL, "dummy", "dummy", "dummy", rules="classic")
        scene.place(scene.bots[2], (5.5, 4.5))
        fire_once(scene, scene.bots[0], weapon, scene.bots[1].position)
        assert {hit.victim for hit in scene.events_of(Hit)} == hurt


def test_a_bolt_too_fast_to_see_still_hits():
    scene = Scene(HALL, "dummy", "dummy", rules=rules_with(blaster={"speed": 6000}))
    fire_once(scene, scene.bots[0], "blaster", scene.bots[1].position)
    scene.step(2)
    assert scene.bots[1].health < 100


def test_a_rocket_at_the_wall_beside_its_owner_is_a_suicide_that_costs_a_point():
    scene = Scene(HALL, "dummy")
    (bot,) = scene.bots
    scene.equip(bot, health=5)
    fire_once(scene, bot, "rocket_launcher", (0, 4.5))
    scene.run_until_event(Kill, bot=bot, victim=bot)
    assert len(scene.events_of(Blast)) == 1
    result = scene.result().bots[0]
    assert (result.score, result.kills, result.deaths, result.suicides, result.hits) == (-1, 0, 1, 1, 0)


def test_two_bots_that_fire_in_one_tick_both_die():
    scene = Scene(HALL, "dummy", "dummy")
    for bot, other in [scene.bots, scene.bots[::-1]]:
        scene.equip(bot, health=1, railgun=1)
        scene.face(bot, other.position)
        controls = pilot(scene, bot)
        controls.weapon, controls.firing = 2, True
    scene.step()
    assert [bot.score for bot in scene.bots] == [1, 1]


def test_the_dead_stop_no_shot_and_return_away_from_their_killer():
    scene = Scene(HALL, "dummy", "dummy")
    killer, victim = scene.bots
    scene.equip(victim, health=1, shotgun=5)
    fire_once(scene, killer, "railgun", victim.position)
    assert not victim.alive
    assert victim.goals == []
    fire_once(scene, killer, "blaster", victim.position)
    scene.play(1)
    assert len(scene.events_of(Hit)) == 1
    scene.run_until_event(Spawn, bot=victim)
    assert (victim.position, victim.health, victim.rounds["shotgun"]) == ((17.5, 4.5), 100, 0)


def test_a_crowd_spawns_at_once_on_few_points_without_overlapping():
    scene = Scene(HALL, *["dummy"] * 20)
    places = [spawn.position for spawn in scene.events_of(Spawn)]
    assert len(places) == 20
    assert all(((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) ** 0.5 >= 16 for a in places for b in places if a is not b)


def test_health_is_left_by_the_healthy_taken_by_the_hurt_and_returns():
    scene = Scene("#######\n#1+...#\n#######", "dummy")
    (bot,) = scene.bots
    scene.place(bot, (2.5, 1.5))
    scene.play(1)
    assert not scene.events_of(Pickup)
    scene.equip(bot, health=10)
    first = scene.run_until_event(Pickup)
    assert bot.health == 60
    second = scene.run_until_event(Pickup, seconds=11)
    assert second.tick - first.tick == 600
    assert bot.health == 100


def test_rounds_stop_at_what_a_bot_can_carry():
    scene = Scene("#######\n#1R...#\n#######", "dummy", rules="classic")
    scene.equip(scene.bots[0], railgun=45)
    scene.place(scene.bots[0], (2.5, 1.5))
    scene.run_until_event(Pickup)
    assert scene.bots[0].rounds["railgun"] == 50


def test_a_match_ends_at_its_time_limit_or_at_the_kill_that_reaches_the_frag_limit():
    assert Match(count=2, seconds=2).run().ticks == 120
    result = Match(map="duel", count=4, frags=2).run()
    assert max(bot.score for bot in result.bots) >= 2
    assert [event for event in result.events if isinstance(event, Kill)][-1].tick == result.ticks < 18000


def test_a_team_scores_together_and_loses_a_point_for_killing_its_own():
    scene = Scene(HALL, "dummy@red", "dummy@blue", "dummy@red", "dummy@blue")
    scene.place(scene.bots[3], (2.5, 7.5))
    for victim in scene.bots[1:]:
        scene.equip(victim, health=1)
    fire_once(scene, scene.bots[0], "railgun", scene.bots[1].position)
    fire_once(scene, scene.bots[0], "shotgun", scene.bots[3].position)
    assert scene.result().teams == {"red": 1, "blue": 0}
