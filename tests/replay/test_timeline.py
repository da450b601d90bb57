from dataclasses import replace
from math import dist

import pytest
from recordings import eventful_recording, small_match

from raven.replay import Recorder, Timeline
from raven.world.digest import digest
from raven.world.events import Spawn


def test_seeking_in_any_order_finds_the_engine_as_it_was_at_that_tick():
    bare, digests = small_match(), {}
    for tick in (0, 1, 299, 300, 301, 700):
        bare.step(tick - bare.tick)
        digests[tick] = bare.digest()
    timeline = Timeline(Recorder(small_match()))
    timeline.focus = 1
    timeline.advance(700)
    for tick in (300, 299, 301, 700, 0, 1):
        timeline.seek(tick)
        timeline.catch_up()
        assert digest(timeline.world) == digests[tick]


def test_rewinding_and_playing_on_ends_in_the_same_match():
    timeline = Timeline(Recorder(small_match()))
    timeline.focus = 0
    while not timeline.has_ended:
        timeline.seek(timeline.time - 40)
        timeline.catch_up()
        timeline.advance(333.3)
    assert timeline.recorder.match.digest() == small_match().run().digest


def test_the_recorded_picture_agrees_with_the_engine():
    recorder = Recorder(small_match())
    recorder.run()
    timeline, match = Timeline(recorder.finish()), small_match()
    world, flights = match.world, 0
    while not match.over:
        match.step(6)
        timeline.seek(match.tick)
        frame = timeline.frame()
        for bot, pose, goal in zip(world.bots, frame.poses, frame.goals, strict=True):
            assert dist(pose.position, bot.body.position) < 0.05
            assert dist(pose.facing, bot.body.facing) < 0.01
            assert pose.health == pytest.approx(bot.body.health_share(), abs=0.008)
            assert (bool(pose.health), pose.weapon) == (bot.alive, bot.body.gun.weapon.index)
            assert goal == bot.doing or not bot.doing
        for projectile in world.combat.projectiles:
            assert min(dist(projectile.position, flight.position) for flight in frame.flights) < 0.2
        assert len(frame.flights) <= len(world.combat.projectiles) + 1  # one may be in the very act of landing
        assert frame.returns == [item.returns_at for item in world.items.all]
        assert frame.doors == pytest.approx([leaf.shut for leaf in world.space.leaves], abs=0.005)
        flights += len(frame.flights)
    assert flights


def test_slow_motion_moves_a_bot_evenly_between_ticks():
    recorder = Recorder(small_match(roster="still"))
    recorder.take_over(0)
    recorder.send(0, (200, 130))
    timeline, places = Timeline(recorder), []
    timeline.advance(30)
    for _ in range(12):
        timeline.advance(0.25)
        places.append(timeline.frame().poses[0].position)
    strides = list(map(dist, places, places[1:]))
    assert 0 < max(strides) < 1.2 * min(strides)


def test_a_bot_does_not_glide_to_where_it_respawns():
    replay = eventful_recording().finish()
    spawn = next(event for event in replay.events if isinstance(event, Spawn) and event.tick)
    timeline = Timeline(replay)
    for tenth in range(-60, 60):
        timeline.seek(spawn.tick + tenth / 10)
        pose = timeline.frame().poses[spawn.bot]
        assert not pose.health or dist(pose.position, spawn.position) < 15


def test_the_history_of_scores_is_the_same_live_and_after_a_seek():
    live = Timeline(Recorder(small_match()))
    live.focus = 1
    for _ in range(600):
        live.advance(1)
    past = Timeline(live.recorder.finish())
    past.focus = 1
    past.seek(600)
    past.catch_up()
    assert sum(map(bool, live.history(1))) > 10
    assert past.history(1) == live.history(1)


def test_catching_up_gives_way_when_its_time_is_spent():
    timeline = Timeline(eventful_recording().finish())
    timeline.seek(1200)
    timeline.catch_up(seconds=0)
    assert timeline.world is None
    for _ in range(200):
        timeline.catch_up(seconds=0)
    assert digest(timeline.world) == timeline.replay.digest


def test_minds_from_a_match_that_went_differently_are_never_shown():
    replay = eventful_recording().finish()
    timeline = Timeline(replace(replay, inputs=[]))
    timeline.seek(1000)
    timeline.catch_up()
    assert timeline.world is None
    assert "turns out differently" in timeline.no_minds
