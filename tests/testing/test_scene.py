import pytest
from scenes import HALL

from raven import InputError
from raven.testing import Scene
from raven.world.events import Kill


def test_bots_start_on_their_digits():
    assert [bot.position for bot in Scene(HALL, "dummy", "sniper").bots] == [(2.5, 4.5), (10.5, 4.5)]


def test_waiting_in_vain_fails_and_says_what_everyone_was_doing():
    with pytest.raises(AssertionError, match=r"no Kill .* within 1 s\. At tick 60, seed 0:\n  <plain at .*Explore"):
        Scene(HALL, "plain").run_until_event(Kill, seconds=1)


def test_slips_in_staging_are_refused_by_name():
    with pytest.raises(InputError, match="Did you mean aim_error"):
        Scene(HALL, {"aim_eror": 0})
    scene = Scene(HALL, "dummy")
    with pytest.raises(ValueError, match="clear of the walls"):
        scene.place(scene.bots[0], (0.5, 0.5))
    with pytest.raises(ValueError, match="bazooka is not a weapon"):
        scene.equip(scene.bots[0], bazooka=1)
    with pytest.raises(ValueError, match="a Kill has no killer"):
        scene.events_of(Kill, killer=0)
