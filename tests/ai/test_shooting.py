import math
import random

import pytest
from scenes import CRACK_SHOT, HALL, fire_once, harmless, only, pilot

from raven.ai.aim import intercept
from raven.ai.targeting import reasons_for_target
from raven.ai.weapon_choice import weapon_scores
from raven.testing import Scene
from raven.world.events import Hit, Shot

STANDS = {**only("attack"), "dodging": 0}


def test_a_shot_and_its_target_reach_the_intercept_together():
    draw = random.Random(4)
    for _ in range(200):
        target, velocity = (
            (draw.uniform(-200, 200), draw.uniform(-200, 200)),
            (draw.uniform(-2, 2), draw.uniform(-2, 2)),
        )
        point = intercept((0, 0), target, velocity, 3)
        assert math.hypot(*point) / 3 == pytest.approx(math.dist(target, point) / math.hypot(*velocity))


@pytest.mark.parametrize("seconds", [0.1, 0.5, 1.2])
def test_the_first_shot_comes_as_the_reaction_time_passes(seconds):
    scene = Scene(HALL, {**STANDS, "reaction_time": seconds}, "dummy")
    scene.face(scene.bots[1], (0, 4.5))
    scene.run_until(lambda: scene.mind(scene.bots[0]).target)
    seen = scene.tick
    assert seconds * 60 <= scene.run_until_event(Shot).tick - seen <= seconds * 60 + 12


def test_aim_starts_wide_and_settles():
    early, late = [], []
    for seed in range(12):
        traits = {**STANDS, "aim_error": 0.2, "aim_settling": 2, "reaction_time": 0}  # halved while it stands
        scene = Scene(HALL, traits, "dummy", seed=seed, rules=harmless())
        scene.place(scene.bots[0], (6, 4.5))
        scene.play(4)
        x, y = scene.world.bots[1].body.position
        for shot in scene.events_of(Shot):
            aimed = math.atan2(shot.aimed_at[1] - shot.origin[1], shot.aimed_at[0] - shot.origin[0])
            miss = abs(math.remainder(aimed - math.atan2(y - shot.origin[1], x - shot.origin[0]), math.tau))
            (early if shot.tick < 60 else late if shot.tick > 150 else []).append(miss)
    assert max(early) > 0.2
    assert 0.08 < max(late) < 0.11


@pytest.mark.parametrize(("gap", "weapon"), [(1.5, "shotgun"), (15, "railgun")])
def test_a_bot_with_every_weapon_picks_the_one_for_the_range(gap, weapon):
    scene = Scene(HALL, CRACK_SHOT | STANDS, "dummy", rules="classic")
    scene.equip(scene.bots[0], shotgun=20, railgun=20, rocket_launcher=20)
    scene.place(scene.bots[1], (2.5 + gap, 4.5))
    assert scene.run_until_event(Shot).weapon == weapon
    best = max(weapon_scores(scene.mind(scene.bots[0])), key=lambda score: score.desirability)
    assert best.name == weapon
    assert best.fired


def test_even_a_lover_of_rockets_fires_none_at_point_blank():
    scene = Scene("######\n#1.2.#\n######", {"weapons": {"rocket_launcher": 10}}, "dummy", rules=harmless())
    scene.equip(scene.bots[0], rocket_launcher=20)
    scene.play(5)
    assert {shot.weapon for shot in scene.events_of(Shot)} == {"blaster"}


@pytest.mark.parametrize(
    ("rule", "chosen"), [("nearest", 1), ("weakest", 2), ("most_dangerous", 3), ("last_attacker", 4)]
)
def test_each_way_of_targeting_picks_its_own_enemy(rule, chosen):
    scene = Scene(HALL, *["dummy"] * 5, rules=harmless())
    judge, near, weak, armed, attacker = scene.bots
    for bot, place in [(near, (5.5, 2.5)), (weak, (14.5, 1.5)), (armed, (14.5, 7.5)), (attacker, (17.5, 4.5))]:
        scene.place(bot, place)
    scene.play(0.5)
    fire_once(scene, armed, "shotgun", (14.5, 9))
    scene.equip(armed, shotgun=5)
    scene.world.bots[weak.number].suffer(70, scene.tick)
    fire_once(scene, attacker, "blaster", judge.position)
    scene.run_until_event(Hit, victim=judge)
    scene.play(0.3)
    mind = scene.mind(judge)
    mind.adopt(type(mind.personality)(target=rule), mind.brain)
    mind.target = None
    mind.retargets_at = 0
    scene.step()
    assert mind.target.bot == chosen
    reasons = reasons_for_target(mind)
    assert max(reasons, key=reasons.get) == ["near", "hurt", "well armed", "hit me"][chosen - 1]


def test_the_target_does_not_flicker_between_two_enemies_about_as_near():
    scene = Scene(HALL, "dummy", "dummy", "dummy")
    targets = set()
    for turn in range(8):
        scene.place(scene.bots[1], (10.5 + turn % 2, 2.5))
        scene.place(scene.bots[2], (11.5 - turn % 2, 6.5))
        scene.play(0.6)
        targets.add(scene.mind(scene.bots[0]).target.bot)
    assert len(targets) == 1


def test_a_bot_holds_its_fire_while_a_friend_is_in_the_line():
    scene = Scene(
        "####################\n#1.....2.......3...#\n####################", "sniper@red", "dummy@red", "dummy@blue"
    )
    sniper, friend, enemy = scene.bots
    scene.equip(sniper, railgun=10)
    scene.play(0.9)
    assert scene.mind(sniper).target.bot == enemy.number
    assert not scene.events_of(Shot)
    scene.place(friend, (1.5, 1.5))
    scene.place(sniper, (4.5, 1.5))
    scene.run_until_event(Hit, victim=enemy)
    assert not scene.events_of(Hit, victim=friend)


@pytest.mark.parametrize("weapon", ["railgun", "shotgun", "rocket_launcher"])
def test_fair_play_misses_a_person_narrowly_with_the_first_shot_but_not_a_bot(weapon):
    for human in (True, False):
        scene = Scene(HALL, {**CRACK_SHOT, **STANDS, "fair_play": True, "weapons": {"blaster": 0}}, "dummy")
        scene.equip(scene.bots[0], **{weapon: 5})
        if human:
            pilot(scene, scene.bots[1])
        shot = scene.run_until_event(Shot)
        scene.play(0.8)
        assert bool(scene.events_of(Hit)) != human
        assert math.dist(shot.aimed_at, scene.world.bots[1].body.position) < 70
        scene.run_until(lambda scene=scene: scene.events_of(Hit))


def test_fair_play_aims_worse_at_a_person_who_is_nearly_dead():
    def accuracy(health):
        scene = Scene(
            HALL, {**CRACK_SHOT, **STANDS, "fair_play": True, "preferred_range": 3}, "dummy", rules=harmless()
        )
        pilot(scene, scene.bots[1])
        scene.equip(scene.bots[1], health=health)
        result = scene.run(seconds=12).bots[0]
        return result.hits / result.shots

    assert accuracy(100) > 0.9
    assert accuracy(20) < 0.5
