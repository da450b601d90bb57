from scenes import fire_once, pilot

from raven.testing import Scene
from raven.world.events import Hit

DOORWAY = """
    #############
    #.!...#...!.#
    #.....#.....#
    #.1...D...2.#
    #.....D.....#
    #.....#.....#
    #############
"""


def test_a_shut_door_stops_bots_and_shots():
    scene = Scene(DOORWAY, "dummy", "dummy")
    controls = fire_once(scene, scene.bots[0], "blaster", scene.bots[1].position)
    scene.play(1)
    controls = fire_once(scene, scene.bots[0], "railgun", scene.bots[1].position)
    controls.move = (1, 0)
    scene.play(2)
    assert not scene.events_of(Hit)
    assert scene.bots[0].position[0] < 6.5


def test_a_door_opens_at_its_switch_waits_for_a_bot_in_the_way_and_then_shuts():
    scene = Scene(DOORWAY, "dummy")
    (bot,), (leaf,) = scene.bots, scene.world.space.leaves
    scene.place(bot, (2.5, 1.5))
    scene.run_until(lambda: leaf.shut == 0, seconds=1)
    scene.place(bot, (6.5, 4.0))
    for _ in range(600):
        scene.step()
        assert leaf.shut <= 0.3
    assert bot.position == (6.5, 4.0)
    pilot(scene, bot).move = (1, 0)
    scene.run_until(lambda: leaf.shut == 1, seconds=5)
