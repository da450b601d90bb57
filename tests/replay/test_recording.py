import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from recordings import BOTS, eventful_recording, small_match

from raven import Match
from raven.ai import registry
from raven.ai.brain import Brain
from raven.replay import CannotRerun, Recorder, Timeline, load_replay, result_of, verify
from raven.world.events import Kill, Shot

KEPT = Path(__file__).parent / "kept"


def saved(recorder):
    recorder.save("match.raven")
    return load_replay("match.raven")


def test_recording_in_any_steps_leaves_the_match_as_it_was():
    recorder = Recorder(small_match())
    for ticks in (1, 7, 600, 13):
        recorder.step(ticks)
    assert recorder.run() == small_match().run()


def test_a_recording_stops_at_the_frag_limit_as_the_bare_match_does():
    bare = small_match(frags=1, seconds=60).run()
    recorder = Recorder(small_match(frags=1, seconds=60))
    assert recorder.run() == bare
    assert saved(recorder).ticks == bare.ticks < 3600


def test_a_match_with_human_input_and_a_live_edit_verifies():
    replay = saved(eventful_recording())
    assert {each.action for each in replay.inputs} == {"take over", "steer", "send", "hand back", "retune"}
    assert verify(replay) is None


@pytest.mark.parametrize("action", ["take over", "steer", "send", "hand back", "retune"])
def test_every_kind_of_input_matters_from_its_own_tick_on(action):
    replay = saved(eventful_recording())
    lost = next(each for each in replay.inputs if each.action == action)
    replay.inputs.remove(lost)
    assert lost.tick < verify(replay).tick <= lost.tick + 300


@pytest.mark.parametrize("graph", ["expanded", "navmesh", "flood", "hexes"])
def test_a_replay_verifies_on_each_kind_of_graph_with_its_files_gone(graph):
    recorder = Recorder(small_match(graph=graph, seconds=5))
    recorder.run()
    Path("yard.yaml").unlink()
    Path("cast.yaml").unlink()
    assert verify(saved(recorder)) is None


@pytest.mark.parametrize("roster", ["keen,wary,keen,wary", "keen@red,keen@red,wary@blue,wary@blue,keen@blue"])
def test_the_scores_from_the_events_are_the_engines(roster):
    recorder = Recorder(small_match(roster=roster, seconds=30))
    played = recorder.run()
    assert any(isinstance(event, Kill) for event in played.events)
    assert result_of(saved(recorder)).to_json() == played.to_json()


def test_a_difference_names_the_bot_and_what_differs():
    replay = saved(eventful_recording())
    replay.rules = replace(replay.rules, body=replace(replay.rules.body, speed=50.0))
    difference = verify(replay)
    assert difference.tick <= 30
    assert "'s position was (" in str(difference)
    assert "engine" not in str(difference)


def test_a_difference_that_cannot_be_seen_is_caught_by_the_digests():
    recorder = Recorder(small_match(roster="still,still"))
    recorder.step(10)
    recorder.world.bots[1].body.guns[2].rounds += 1
    recorder.run()
    assert (
        str(verify(saved(recorder)))
        == "First difference at tick 600 (10.00 s): the digests differ for still 2's ammunition."
    )


def test_another_engine_version_is_named_as_the_cause_and_can_still_be_watched():
    replay = replace(saved(eventful_recording()), engine=0, seed=6)
    assert "The engine has changed: version 0 recorded the match" in str(verify(replay))
    timeline = Timeline(replay)
    timeline.seek(500)
    timeline.catch_up()
    assert timeline.world is None
    assert "engine version 0" in timeline.no_minds
    assert len(timeline.frame().poses) == 4


def test_without_its_plugin_a_replay_is_scored_and_watched_but_not_verified(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(registry.BRAINS, "statue", registry.BrainKind(lambda mind, traits: Brain(), ""))
        recorder = Recorder(small_match(BOTS.replace("courage: 0.2", "brain: statue")))
        played = recorder.run()
        assert verify(saved(recorder)) is None
    replay = load_replay("match.raven")
    assert result_of(replay).bots == played.bots
    timeline = Timeline(replay)
    timeline.catch_up()
    assert "--plugin" in timeline.no_minds
    with pytest.raises(CannotRerun, match="statue"):
        verify(replay)


def test_playing_the_match_behind_the_recorders_back_is_refused():
    recorder = Recorder(small_match())
    recorder.match.step(10)
    with pytest.raises(ValueError, match="without its recorder"):
        recorder.save("match.raven")
    with pytest.raises(ValueError, match="from its start"):
        Recorder(recorder.match)


def test_the_replay_kept_from_the_first_format_is_still_watched_and_scored():
    """Never remake this file: it stands for those that users have kept."""
    replay = load_replay(KEPT / "format_1.raven")
    result = result_of(replay)
    assert (result.ticks, result.digest) == (1200, "548c36310cc587fd")
    assert [(bot.name, bot.score, bot.deaths, bot.shots, bot.hits) for bot in result.bots] == [
        ("keen", 1, 3, 28, 23),
        ("wary", 3, 2, 26, 22),
        ("keen 2", 2, 2, 19, 16),
        ("wary 2", 2, 1, 22, 14),
    ]
    timeline = Timeline(replay)
    timeline.seek(120)
    frame = timeline.frame()
    assert [pose.position for pose in frame.poses] == [
        (412.0, 84.625),
        (37.1875, 122.5625),
        (233.375, 83.0),
        (191.3125, 138.4375),
    ]
    assert [pose.human for pose in frame.poses] == [True, False, False, False]
    assert frame.flights
    assert any(isinstance(event, Shot) and event.ends for event in replay.events)


def test_replays_need_neither_pyglet_nor_numpy():
    check = "import sys, raven.replay, raven.testing; sys.exit('pyglet' in sys.modules or 'numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=KEPT.parents[2]).returncode == 0


@pytest.mark.heavy
def test_five_minutes_with_eight_bots_take_under_a_megabyte():
    recorder = Recorder(Match(count=8, seconds=300, frags=0, seed=1))
    recorder.run()
    assert verify(saved(recorder)) is None
    assert Path("match.raven").stat().st_size < 1_000_000
