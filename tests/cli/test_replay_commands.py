import json
import os
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest
from conftest import ROOT, unavailable
from desktop import start_server
from PIL import Image
from recordings import small_match

from raven.replay import load_replay, save_replay, verify
from raven.viewer.display import NoDisplay

RAVEN = [sys.executable, str(ROOT / "run.py")]
SMALL = ["--map", "yard.yaml", "--bots", "cast.yaml", "--seed", "5", "--seconds", "10", "--frags", "0"]
needs_x11 = pytest.mark.skipif(sys.platform != "linux", reason="only X11 can be without a display, or have a spare")


@pytest.fixture
def played(raven):
    """The JSON of a match that has been recorded in m.raven."""
    small_match()
    return json.loads(raven("match", *SMALL, "--json", "--record", "m.raven")[1])


def run_with_no_display(*words):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    return subprocess.run([*RAVEN, *words], env=environment, capture_output=True, text=True)


def test_a_recorded_match_is_the_bare_match_and_verifies(raven, played):
    assert played == small_match(seconds=10).run().to_json()
    assert json.loads(raven("replay", "m.raven", "--json")[1]) == played
    status, out, _ = raven("replay", "m.raven", "--verify")
    assert status == 0
    assert played["digest"] in out


def test_a_difference_exits_with_1_and_gives_the_command_that_shows_it(raven, played):
    save_replay(replace(load_replay("m.raven"), seed=6), "my game.raven")
    status, out, _ = raven("replay", "my game.raven", "--verify")
    assert status == 1
    assert "raven replay 'my game.raven' --tick 0" in out
    assert json.loads(raven("replay", "my game.raven", "--verify", "--json")[1])["difference"]["tick"] == 0


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["replay", "cast.yaml"], "cast.yaml: is not a Raven replay"),
        (["replay", "gone.raven"], "gone.raven: cannot be read"),
        (["replay", "m.raven", "--tick", "601"], "the match ends at tick 600"),
        (["replay", "m.raven", "--seconds", "1"], "Add --video"),
        (["replay", "m.raven", "--video", "a.gif", "--size", "9x9"], "--size is 9x9"),
        (["replay", "m.raven", "--video", "a.gif", "--seconds", "nan"], "must be above 0"),
        (["replay", "m.raven", "--video", "nowhere/a.gif"], "cannot be written"),
        (["match", *SMALL, "--record", "cast.yaml"], "is not a replay"),
        (["watch", *SMALL, "--record", "nowhere/m.raven"], "cannot be written"),
    ],
)
def test_bad_input_exits_with_2_and_says_why(raven, played, words, message):
    status, out, errors = raven(*words)
    assert (status, out) == (2, "")
    assert message in errors


@needs_x11
def test_with_no_display_the_same_match_plays_in_the_terminal(played):
    done = run_with_no_display(*SMALL, "--record", "w.raven")
    assert done.stderr == "No window can be opened (there is no display), so the match plays here.\nSaved w.raven\n"
    assert done.stdout.count(" killed ") == sum(bot["deaths"] for bot in played["bots"])
    assert played["digest"] in done.stdout
    assert load_replay("w.raven").digest == played["digest"]


@needs_x11
def test_with_no_display_a_replay_gives_its_result_and_its_video(played):
    assert played["digest"] in run_with_no_display("replay", "m.raven").stdout
    assert run_with_no_display("replay", "m.raven", "--video", "m.gif", "--seconds", "0.2").returncode == 0
    with Image.open("m.gif") as gif:
        assert (gif.size, gif.n_frames) == ((960, 540), 4)


@needs_x11
def test_the_command_opens_a_window_and_saves_its_recording_on_ctrl_c(played):
    try:
        environment = os.environ | {"DISPLAY": start_server()[0]}
    except NoDisplay as error:
        unavailable(str(error))
    with subprocess.Popen([*RAVEN, *SMALL, "--tick", "90", "--record", "w.raven"], env=environment) as watching:
        try:
            for _ in range(300):
                if Path("w.raven").exists() or watching.poll() is not None:
                    break
                subprocess.run(["xdotool", "mousemove", "400", "400", "key", "ctrl+s"], env=environment, check=True)
                time.sleep(0.2)
            subprocess.run(["xdotool", "key", "space"], env=environment, check=True)
            time.sleep(0.3)
            Path("w.raven").unlink()
        finally:
            watching.send_signal(signal.SIGINT)
    assert watching.returncode == 0
    assert load_replay("w.raven").ticks >= 90
    assert verify(load_replay("w.raven")) is None
