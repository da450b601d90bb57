import math
import random

import pytest
from scenes import HALL, pilot, pixels, rules_with

from raven import Match, Setup
from raven.files.maps import map_from_text
from raven.files.personalities import load_bots
from raven.testing import Scene
from raven.world.audit import Audit

THIN_WALLS = """
outline: [[0, 0], [300, 0], [300, 200], [0, 200]]
walls:
  - [[150, 0], [150, 150]]
  - [[20, 120], [120, 130], [20, 140]]
spawns: [[50, 50], [250, 50]]
"""


def test_a_bot_that_walks_into_a_wall_at_a_slant_slides_along_it():
    scene = Scene(HALL, "dummy")
    pilot(scene, scene.bots[0]).move = (1, -1)
    scene.play(2)
    x, y = scene.bots[0].position
    assert 1.4 <= y < 1.6
    assert x > 7


@pytest.mark.parametrize("speed", [110, 600])
def test_bots_thrown_about_at_any_speed_never_enter_a_thin_wall(speed):
    rules = rules_with(body={"speed": speed, "force": 36000}, steering={"wall_avoidance": 0})
    match = Match(setup=Setup(map_from_text(THIN_WALLS, rules).atlas, rules, load_bots().seats("dummy", 10)))
    pilots, audit, draw = [pilot(match, bot) for bot in match.bots], Audit(match.world), random.Random(3)
    for _ in range(20):
        for controls in pilots:
            controls.move = (draw.uniform(-1, 1), draw.uniform(-1, 1))
        audit.step(45)
    assert audit.violations() == 0, audit.faults


def test_the_audit_notices_a_bot_in_a_wall_and_one_that_stands_idle():
    scene = Scene(HALL, "dummy")
    audit = Audit(scene.world)
    audit.step(150)
    assert audit.stuck == 149
    scene.world.bots[0].body.position = pixels(scene, (2.5, 0.9))
    audit.step(1)
    assert audit.violations() > 0
    scene.world.bots[0].body.position = pixels(scene, (2.5, 1.2))
    scene.world.bots[0].body.room = 100
    audit.step(1)
    assert audit.in_walls > 0


def test_a_walking_bot_pushes_a_standing_one_along_a_corridor():
    scene = Scene(
        "############\n#1.2.......#\n############", "dummy", "dummy", rules=rules_with(steering={"separation": 0})
    )
    pilot(scene, scene.bots[0]).move = (1, 0)
    scene.play(1)
    assert scene.bots[1].position[0] > scene.bots[0].position[0] > 3


def test_facing_turns_at_the_limited_rate_while_the_bot_walks_the_other_way():
    scene = Scene(HALL, "dummy")
    controls = pilot(scene, scene.bots[0])
    controls.move, controls.aim_at = (1, 0), pixels(scene, (-1000, 4.4))
    scene.step(5)
    x, y = scene.mind(scene.bots[0]).body.facing
    assert abs(math.atan2(y, x)) == pytest.approx(5 * 0.2)
    scene.step(15)
    assert scene.mind(scene.bots[0]).body.facing[0] == pytest.approx(-1)
    assert scene.bots[0].position[0] > 3.5


def test_slow_ground_halves_the_speed():
    scene = Scene("############\n#1~~~~~~~~~#\n############\n#2.........#\n############", "dummy", "dummy")
    scene.place(scene.bots[0], (2.5, 1.5))
    scene.place(scene.bots[1], (2.5, 3.5))
    for bot in scene.bots:
        pilot(scene, bot).move = (1, 0)
    scene.play(1)
    slow, quick = (bot.position[0] - 2.5 for bot in scene.bots)
    assert slow / quick == pytest.approx(0.5, abs=0.02)


def test_a_drop_lets_a_bot_down_but_not_back_up():
    scene = Scene("###########\n#..1.>....#\n###########", "dummy")
    controls = pilot(scene, scene.bots[0])
    controls.move = (1, 0)
    scene.run_until(lambda: scene.bots[0].position[0] > 8)
    controls.move = (-1, 0)
    scene.play(3)
    assert scene.bots[0].position[0] >= 5
