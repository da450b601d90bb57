import random

import pytest
from scenes import CRACK_SHOT, HALL, TWO_ROOMS, fire_once, harmless, only, pilot, pixels

from raven.files.personalities import load_bots
from raven.testing import Scene
from raven.world.digest import state_of
from raven.world.events import GoalChange, Hit, Kill, Pickup, Shot


def knows(scene, bot, other):
    return scene.mind(bot).memory.recall(other.number)


def test_a_bot_sees_ahead_but_not_behind_or_through_a_wall():
    scene = Scene(HALL, "dummy", "dummy")
    scene.play(1)
    assert knows(scene, *scene.bots).in_sight
    assert knows(scene, *scene.bots[::-1]) is None
    scene = Scene(TWO_ROOMS, "dummy", "dummy")
    scene.play(1)
    assert knows(scene, *scene.bots) is None


def test_a_shot_behind_a_wall_is_heard_placed_and_in_time_forgotten():
    scene = Scene(TWO_ROOMS, "dummy", {"extends": "dummy", "memory_span": 2})
    shooter, listener = scene.bots
    fire_once(scene, shooter, "shotgun", (0, 3.5))
    heard_at = pixels(scene, shooter.position)
    scene.place(shooter, (2.5, 1.5))
    scene.play(1.9)
    contact = knows(scene, listener, shooter)
    assert (contact.position, contact.in_sight, contact.weapon.name) == (heard_at, False, "shotgun")
    scene.play(0.7)
    assert knows(scene, listener, shooter) is None


def test_a_deaf_bot_hit_from_behind_turns_and_fires_back():
    scene = Scene(HALL, "dummy", {"hearing": 0, "field_of_view": 60, **only("attack")})
    attacker, victim = scene.bots
    fire_once(scene, attacker, "railgun", victim.position)
    scene.run_until_event(Hit, seconds=2, victim=attacker)


def test_a_bot_knows_only_the_harm_that_it_saw_done():
    scene = Scene(HALL, "dummy", "dummy", "dummy")
    watcher, victim, shooter = scene.bots
    scene.equip(victim, health=90)
    scene.place(shooter, (10.5, 1.5))
    scene.play(0.5)
    fire_once(scene, shooter, "railgun", victim.position)
    scene.play(0.5)
    assert knows(scene, watcher, victim).harm == 50


def test_a_bot_goes_for_an_item_taken_out_of_its_sight_until_it_sees_it_gone():
    tiles = TWO_ROOMS.replace("#.......#.......#", "#.......#....+..#", 1)
    scene = Scene(tiles, only("health"), "dummy", rules=harmless())
    seeker, thief = scene.bots
    scene.equip(seeker, health=20)
    scene.equip(thief, health=20)
    scene.place(thief, (13.5, 1.5))
    scene.run_until_event(Pickup, bot=thief)
    scene.play(0.3)
    assert "GetItem" in seeker.goals
    scene.run_until(lambda: "GetItem" not in seeker.goals)
    assert seeker.position[0] > 6
    assert seeker.position[1] > 4


def test_a_bot_that_turns_to_kill_another_comes_back_for_the_first():
    scene = Scene(TWO_ROOMS, {**CRACK_SHOT, **only("attack", "hunt"), "memory_span": 2}, "dummy", "dummy")
    hunter, first, second = scene.bots
    scene.place(hunter, (2.5, 7.0))
    scene.place(first, (12.5, 7.0))
    scene.place(second, (14.5, 1.5))
    scene.run_until_event(Shot, bot=hunter)
    scene.place(first, (13.5, 3.5))
    scene.place(second, (5.5, 2.5))
    kill = scene.run_until_event(Kill, seconds=15)
    assert kill.victim == second.number
    assert kill.tick > 2 * 120, "the fight must outlast the memory span"
    scene.run_until_event(GoalChange, seconds=1, goal="hunt")
    scene.run_until_event(Hit, seconds=5, victim=first)


SEALED = """
    ###############################
    #..+.......#....#####.........#
    #....##....#....#####.........#
    #.1..##..R....2.#####....3....#
    #....##....#....#####.........#
    #.G........#..L.#####.........#
    ###############################
"""


@pytest.mark.parametrize("personality", sorted(set(load_bots().personalities) - {"dummy"}))
def test_moving_an_enemy_that_a_bot_cannot_sense_changes_nothing_that_it_decides(personality):
    def history(wandering):
        scene, draw = Scene(SEALED, personality, "plain", "dummy", rules=harmless()), random.Random(1)
        subject, _, hidden = scene.bots
        scene.place(hidden, (4.2, 3.5))  # seen once, so that it is in the bot's mind
        scene.world.senses.look(scene.world.bots[0], 0)
        assert knows(scene, subject, hidden)
        scene.place(hidden, (25.5, 3.5))
        states = []
        for _ in range(20):
            if wandering:
                scene.place(hidden, (draw.uniform(22, 29), draw.uniform(2, 5)))
                scene.equip(hidden, health=draw.uniform(1, 100), railgun=draw.randrange(9))
            scene.step(20)
            states.append({key: value for key, value in state_of(scene.world).items() if key.startswith("bot 0")})
        return states

    assert history(wandering=True) == history(wandering=False)


def test_a_person_can_send_a_bot_somewhere_and_hand_it_back():
    scene = Scene(TWO_ROOMS, "plain")
    pilot(scene, scene.bots[0]).send_to(pixels(scene, (13.5, 2.5)))
    scene.play(6)
    assert scene.bots[0].position == pytest.approx((13.5, 2.5), abs=0.4)
    scene.world.hand_back(scene.world.bots[0])
    scene.step()
    assert scene.bots[0].goals[:2] == ["Think", "Explore"]
