from math import dist
from pathlib import Path

import numpy as np
import pytest
from recordings import BOTS, small_match

from raven.replay import load_replay, verify
from raven.viewer import theme
from raven.viewer.keys import OVERLAYS
from raven.viewer.paint.image import ImagePainter
from raven.viewer.paint.layer import Rect
from raven.viewer.session import Session
from raven.world.digest import digest
from raven.world.events import Shot


def count_of(color, pixels):
    return int((np.abs(pixels - np.array(color) * 255).max(axis=2) < 4).sum())


def changed(before, after):
    return int((np.abs(before - after).max(axis=2) > 4).sum())


def around(point, reach):
    return Rect(point[0] - reach, point[1] - reach, 2 * reach, 2 * reach)


@pytest.mark.parametrize("dpi", [96, 120, 192])
def test_a_bot_is_drawn_where_a_click_selects_it_at_any_display_scaling(live, show, monkeypatch, dpi):
    show(live(0))
    monkeypatch.setattr("pyglet.display.xlib.XlibScreen.get_dpi", lambda screen: dpi)
    desktop = show(live(1))
    assert desktop.window.density == dpi / 96
    for bot in (2, 1):
        assert count_of(desktop.session.cast.colors[bot], desktop.pixels(around(desktop.place_of(bot), 6))) > 40
        desktop.click(desktop.place_of(bot))
        assert desktop.session.chosen == bot
    assert {"Think", "GOALS", "WHY", "TARGET", "WEAPON", "attack"} <= set(desktop.words())
    desktop.keys("Escape")
    assert desktop.session.chosen is None
    desktop.click(desktop.button("bot 3").centre)
    assert desktop.session.chosen == 3


def test_each_overlay_key_changes_the_arena_and_changes_it_back(live, show):
    desktop = show(live(0))
    session, unseen = desktop.session, set(OVERLAYS)
    desktop.keys("Tab")
    for _ in range(12):  # some have something to show only now and then
        session.step(35)
        desktop.frames(1, 0)
        before = desktop.arena()
        for name in sorted(unseen):
            desktop.keys(OVERLAYS[name].key)
            if changed(before, desktop.arena()) > 20:
                unseen.remove(name)
            desktop.keys(OVERLAYS[name].key)
            assert changed(before, desktop.arena()) == 0
    assert not unseen


def test_the_map_as_believed_lacks_a_bot_that_has_not_been_noticed(live, show):
    desktop = show(live(1))
    desktop.keys("Tab")
    memory = desktop.session.timeline.world.bots[0].mind.memory
    stranger = next(bot for bot in (1, 2, 3) if memory.recall(bot) is None)
    spot, color = around(desktop.place_of(stranger), 10), desktop.session.cast.colors[stranger]
    assert count_of(color, desktop.pixels(spot))
    desktop.keys("b")
    assert not count_of(color, desktop.pixels(spot))


def test_scrubbing_and_stepping_show_that_ticks_minds_and_leave_the_match_alone(live, show):
    desktop = show(live(900))
    timeline, track = desktop.session.timeline, desktop.button("scrub")
    desktop.keys("Tab")
    desktop.drag(track.centre, (track.x + 8 + (track.width - 16) / 4, track.centre[1]))
    tick, picture = timeline.tick, desktop.arena()
    assert tick == pytest.approx(300, abs=2)
    desktop.keys("comma", "comma")
    bare = small_match()
    bare.step(tick - 2)
    assert digest(timeline.world) == bare.digest()
    assert set(bare.bots[0].goals) <= set(desktop.words())
    assert changed(picture, desktop.arena())
    desktop.keys("period", "period")
    assert timeline.tick == tick

    desktop.keys("End", "space", *["plus"] * 7)
    assert desktop.session.speed == 64
    desktop.frames(6)
    assert timeline.has_ended
    assert timeline.recorder.match.digest() == bare.run().digest


def test_a_person_takes_over_a_bot_plays_it_and_hands_it_back(live, show):
    desktop = show(live(1, roster="keen,still"))
    session, camera = desktop.session, desktop.session.camera
    world = session.timeline.world
    bot, middle = world.bots[0], (world.arena.high[0] / 2, 125)
    start = bot.body.position
    key, sign = ("d", 1) if start[0] < middle[0] else ("a", -1)
    desktop.click(desktop.place_of(0))
    desktop.keys("t", "space")
    desktop.do("keydown", key)
    desktop.frames(25)
    desktop.do("keyup", key)
    assert bot.human
    assert sign * (bot.body.position[0] - start[0]) > 15

    desktop.do("mousemove", *desktop.pixel_of(camera.to_screen(middle)))
    desktop.frames(40)
    desktop.click(camera.to_screen(middle))
    desktop.frames(30)
    [shot] = [event for event in world.events if isinstance(event, Shot) and event.tick > 1]
    assert dist(shot.aimed_at, middle) < 3

    desktop.click(camera.to_screen(middle), button=3)
    desktop.frames(300)
    assert dist(bot.body.position, middle) < 10
    desktop.keys("t")
    desktop.frames(2)
    assert (bot.human, bot.goals()[0]) == (False, "Think")
    desktop.keys("ctrl+s")
    assert verify(load_replay("match-5.raven")) is None


def test_a_save_retunes_the_running_match_and_a_bad_one_shows_its_error(live, show):
    desktop = show(live(10))
    world = desktop.session.timeline.world
    desktop.keys("space")
    Path("cast.yaml").write_text(BOTS.replace("aim_error: 0.02", "aim_error: 0.5"))
    desktop.frames(40)
    assert [bot.mind.personality.aim_error == 0.5 for bot in world.bots] == [True, False, True, False]

    banner = theme.mix(theme.BACKGROUND, theme.DANGER, 0.16)
    Path("cast.yaml").write_text(BOTS.replace("aim_error", "aim_eror"))
    desktop.frames(40)
    assert "cast.yaml:2: keen.aim_eror is not a trait. Did you mean aim_error?" in desktop.words()
    assert count_of(banner, desktop.arena()) > 5000
    assert (world.tick, world.bots[0].mind.personality.aim_error) == (90, 0.5)

    Path("cast.yaml").write_text(BOTS)
    desktop.frames(40)
    assert count_of(banner, desktop.arena()) < 500
    assert world.bots[0].mind.personality.aim_error == 0.02
    assert verify(desktop.session.series.recorder.finish()) is None


def test_the_wheel_zooms_about_the_pointer_a_drag_pans_and_a_resize_refits(live, show):
    desktop = show(live(1))
    camera, place = desktop.session.camera, desktop.place_of(0)
    zoom = camera.zoom
    desktop.click(place, button=4)
    assert camera.zoom > zoom
    assert dist(desktop.place_of(0), place) < 1
    desktop.drag((400, 400), (430, 380))
    assert desktop.place_of(0) == pytest.approx((place[0] + 30, place[1] - 20), abs=1)
    assert desktop.session.chosen is None
    desktop.keys("f")
    desktop.frames(90)
    assert dist(desktop.place_of(0), camera.viewport.centre) < 1

    desktop.keys("z")
    desktop.do("search", "--name", "Raven", "windowsize", 900, 600)
    assert camera.zoom < 0.7 * zoom
    assert count_of(desktop.session.cast.colors[1], desktop.pixels(around(desktop.place_of(1), 6))) > 40


def test_the_results_come_at_the_end_and_a_key_starts_a_rematch(live, show):
    desktop = show(live(1200))
    scores = {bot.name: bot.score for bot in desktop.session.timeline.world.bots}
    verdict = next(words for words in desktop.words() if words.endswith(" wins") or words.startswith("A draw"))
    assert max(scores, key=scores.get) in verdict
    desktop.keys("r")
    assert "seed 6" in desktop.words()
    assert desktop.session.timeline.tick == 0
    desktop.keys("question")
    assert "follow the bot" in desktop.words()


def test_the_window_and_the_video_paint_the_same_picture(show):
    desktop = show(Session(load_replay(Path(__file__).parents[1] / "replay/kept/format_1.raven"), 400))
    painted = ImagePainter(desktop.window.get_size(), theme.BACKGROUND).paint(desktop.window.match_view.picture)
    gap = np.abs(desktop.pixels() - np.asarray(painted)).max(axis=2)
    assert (gap > 60).mean() < 0.001
    assert count_of(theme.FLOOR, desktop.pixels()) > 100_000


def test_text_stays_right_when_the_sheet_of_text_fills_up(live, show):
    desktop = show(live(1))
    from raven.viewer.paint.screen import SHEET  # needs OpenGL

    before, sheet = desktop.pixels(), desktop.window.painter.sheet
    while sheet.used <= SHEET // 2:
        sheet.place_of(f"{len(sheet.places)} " * 20, 60, False)
    desktop.frames(1, 0)
    assert sheet.used < 1000
    assert changed(before, desktop.pixels()) == 0
