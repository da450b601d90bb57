import re
import shlex
from pathlib import Path

import pytest

from raven.replay import load_replay
from raven.testing import Scene, assert_matches_stored

ROOM = """
    ############
    #1........2#
    #..........#
    ############
"""


@pytest.fixture
def stored(write, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setenv("RAVEN_REFRESH", "1")
    assert_matches_stored(duel(), "my matches/duel.raven", seconds=3)
    monkeypatch.delenv("RAVEN_REFRESH")
    return Path("my matches/duel.raven")


def duel(**traits):
    return Scene(ROOM, {"reaction_time": 0.2} | traits, {"brain": "idle"}, seed=1)


def test_the_same_scene_passes_and_leaves_the_file_alone(stored):
    written = stored.stat().st_mtime_ns
    assert_matches_stored(duel(), stored, seconds=3)
    assert stored.stat().st_mtime_ns == written


def test_a_change_fails_with_the_first_difference_and_commands_that_open_it(stored):
    with pytest.raises(AssertionError) as failure:
        assert_matches_stored(duel(reaction_time=1), stored, seconds=3)
    message = str(failure.value)
    tick = re.search(r"First difference at tick (\d+) .*was Shot\(", message)[1]
    old, new = (shlex.split(command) for command in re.findall(r"raven replay .*", message))
    assert old == ["raven", "replay", str(stored), "--tick", tick]
    assert new[3:] == ["--tick", tick]
    assert load_replay(new[2]).digest != load_replay(stored).digest
    assert "RAVEN_REFRESH=1" in message


def test_a_match_of_another_length_fails(stored):
    with pytest.raises(AssertionError, match="lasted 180 ticks, and now lasts 120"):
        assert_matches_stored(duel(), stored, seconds=2)


def test_a_missing_file_fails_and_is_not_made(stored):
    with pytest.raises(AssertionError, match="No match is stored"):
        assert_matches_stored(duel(), "other.raven", seconds=1)
    assert not Path("other.raven").exists()


def test_the_switch_replaces_the_stored_match(stored, monkeypatch):
    monkeypatch.setenv("RAVEN_REFRESH", "1")
    assert_matches_stored(duel(reaction_time=1), stored, seconds=3)
    monkeypatch.delenv("RAVEN_REFRESH")
    assert_matches_stored(duel(reaction_time=1), stored, seconds=3)
    with pytest.raises(AssertionError):
        assert_matches_stored(duel(), stored, seconds=3)
