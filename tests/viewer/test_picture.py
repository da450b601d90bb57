"""What the viewer draws, tested with no window."""

from itertools import combinations
from pathlib import Path

import imageio_ffmpeg
import numpy as np
import pytest
from conftest import unavailable
from PIL import Image, ImageSequence
from recordings import BOTS, small_match

from raven import InputError
from raven.files.replay import Player
from raven.files.rules import load_rules
from raven.files.shipped import MAPS, names_in
from raven.replay import Recorder, load_replay
from raven.viewer import theme
from raven.viewer.keys import OVERLAYS
from raven.viewer.paint import fonts
from raven.viewer.series import Series
from raven.viewer.video import write_video
from raven.viewer.view import View

KEPT = Path(__file__).parents[1] / "replay/kept/format_1.raven"
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
COLOR_BLINDNESS = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def words_in(session, size=(1280, 800)):
    session.update(0)
    return [text.words for placed in View(session).draw(*size).values() for text in placed.layer.texts]


@pytest.mark.parametrize("kind", COLOR_BLINDNESS)
def test_the_bots_colours_stay_apart_for_the_colour_blind(kind):
    seen = np.clip(np.array(list(theme.BOT_COLORS.values())) ** 2.2 @ np.array(COLOR_BLINDNESS[kind]).T, 0, 1)
    assert min(np.linalg.norm(a - b) for a, b in combinations(255 * seen ** (1 / 2.2), 2)) > 40


def test_a_team_shares_a_colour_and_one_named_after_a_colour_gets_it():
    red, also_red, owls, loner = theme.bot_colors([Player("", "", team) for team in ("Red", "Red", "owls", "")])
    assert red == also_red == theme.BOT_COLORS["red"]
    assert len({red, owls, loner}) == 3


def test_each_weapon_has_its_own_look_even_one_that_a_user_adds(write):
    write("mine.yaml", "weapons:\n  laser: {extends: railgun}\n  flak: {extends: shotgun, speed: 300}\n")
    looks = theme.weapon_looks(load_rules("mine.yaml").weapons)
    assert len({look.form for look in looks[:4]}) == 4
    assert len({look.color for look in looks}) == 6
    assert [look.form for look in looks[4:]] == ["beam", "spray"]


def test_labels_in_a_crowd_never_overlap(live):
    session = live(0, count=24)
    for _ in range(8):
        session.step(10)
        words_in(session)
        boxes = session.stage.labels.bounds.values()
        assert len(boxes) >= 6
        assert not any(a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3] for a, b in combinations(boxes, 2))


def test_accents_are_drawn_alike_however_they_are_encoded():
    composed, split, bare = (fonts.mask_of(name, 13, True).tobytes() for name in ("Zo\u00eb", "Zoe\u0308", "Zoe"))
    assert composed == split != bare


def test_chinese_names_are_drawn_as_their_own_letters(live):
    if not any(fonts._has(file, "狙") for file in fonts.SYSTEM_FONTS):
        unavailable("no Chinese font is installed")
    assert "狙击手" in words_in(live(1, bots=BOTS.replace("wary", "狙击手")))
    assert len({fonts.mask_of(name, 13, True).tobytes() for name in ("狙击手", "狂战士")}) == 2  # boxes would be alike


@pytest.mark.parametrize(
    ("traits", "expected"),
    [
        ("brain: goals", "explore"),
        ("brain: classic", "explore"),
        ("brain: state_machine", "StateMachine"),
        ("brain: rules, rules: [{when: health < 1, do: health}, {do: explore}]", "when health < 1: health"),
    ],
)
def test_the_inspector_explains_each_kind_of_brain_and_changes_nothing(live, traits, expected):
    bots = BOTS.replace("courage: 0.2", traits)
    session = live(1, bots=bots, seconds=8)
    session.choose(1)
    session.shown = set(OVERLAYS)
    assert expected in words_in(session)
    while not session.timeline.has_ended:
        session.step(30)
        words_in(session, (800, 500))
    assert session.series.recorder.match.digest() == small_match(bots, seconds=8).run().digest


@pytest.mark.parametrize("name", names_in(MAPS))
def test_every_bot_on_a_shipped_map_starts_on_drawn_floor(live, name):
    session = live(0, map=name)
    corners = np.array(session.stage.scenery.corners).reshape(-1, 3, 6)
    floor = corners[(corners[:, 0, 2:5] == theme.FLOOR).all(axis=1), :, :2]
    sides = np.roll(floor, -1, axis=1) - floor
    for spawn in session.cast.arena.spawns:
        offsets = spawn - floor
        assert (sides[..., 0] * offsets[..., 1] - sides[..., 1] * offsets[..., 0] >= 0).all(axis=1).any()


def test_a_new_roster_waits_for_the_rematch(live):
    session = live(10)
    Path("cast.yaml").write_text(BOTS.replace("[keen, wary, keen, wary]", "[still, keen]"))
    session.update(1)
    session.update(1)
    assert "rematch" in session.notice
    assert len(session.cast.names) == 4
    session.rematch()
    assert session.cast.names == ["still", "keen"]


def test_a_bots_file_that_vanishes_is_an_error_until_it_is_back(live):
    session = live(10)
    Path("cast.yaml").rename("away.yaml")
    session.update(1)
    assert not session.error  # as when an editor swaps files
    session.update(1)
    assert "cannot be read" in session.error
    Path("away.yaml").rename("cast.yaml")
    session.update(1)
    session.update(1)
    assert not session.error


def test_a_recorded_rematch_does_not_replace_the_first_match(write):
    series = Series(Recorder(small_match()), record="game.raven")
    series.recorder.step(5)
    series.rematch(same_seed=False)
    assert [(str(path), load_replay(path).seed) for path in series.close()] == [("game.raven", 5), ("game-2.raven", 6)]


def test_a_gif_moves_and_lasts_as_long_as_the_match(write):
    write_video(load_replay(KEPT), "clip.gif", 60, 90, (640, 360))
    with Image.open("clip.gif") as gif:
        frames = [(frame.info["duration"], frame.convert("RGB").tobytes()) for frame in ImageSequence.Iterator(gif)]
        assert gif.size == (640, 360)
    assert sum(duration for duration, _ in frames) == 500
    assert len({pixels for _, pixels in frames}) == 10


def test_an_mp4_can_be_played_even_if_its_size_was_odd(write):
    write_video(load_replay(KEPT), "-clip.MP4", 0, 30, (321, 181))
    about, *frames = imageio_ffmpeg.read_frames("./-clip.MP4")
    assert (about["size"], about["fps"], len(frames)) == ((320, 180), 30, 15)


def test_another_kind_of_video_is_refused_and_leaves_no_file(write):
    with pytest.raises(InputError, match=r"must end in \.gif or \.mp4"):
        write_video(load_replay(KEPT), "clip.avi", 0, 30, (320, 180))
    assert not list(Path().iterdir())
