import json
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import ROOT

QUICK = ["--map", "duel", "--seconds", "1", "--workers", "1"]
TOURNAMENT = ["tournament", "--roster", "plain,classic", "--matches", "4"]
SWEEP = ["sweep", "plain", "--against", "classic", "--matches", "1"]
TUNE = ["tune", "plain", "--against", "classic", "--matches", "240", "--out", "tuned.yaml"]


def test_a_tournaments_json_is_all_that_it_prints(raven):
    status, out, _ = raven(*TOURNAMENT, *QUICK, "--json", "--report", "r.html", "--rows", "r.csv", "--rows", "r.json")
    result = json.loads(out)
    assert (status, result["matches"]) == (0, 4)
    assert {each["personality"] for each in result["standings"]} == {"plain", "classic"}
    assert all(each["low"] < each["win_rate"] < each["high"] for each in result["standings"])
    assert len(Path("r.csv").read_text().splitlines()) == 5
    assert len(json.loads(Path("r.json").read_text())["matches"]) == 4
    assert "Head to head" in Path("r.html").read_text(encoding="utf-8")


def test_a_tournament_says_what_is_noise_and_how_to_watch(raven, write):
    write("bots.yaml", "personalities: {'[red]a': {}, b: {}}")
    status, out, _ = raven("tournament", "--duel", "--matches", "2", *QUICK)
    assert status == 0
    for expected in ("[red]a", "within the noise", "Time in each goal", "raven watch --map duel --seed"):
        assert expected in out


@pytest.mark.parametrize("ranges", [["courage=0:1:3"], ["courage=0:1:3", "look_ahead=0:11:12"]])
def test_a_sweep_draws_a_plot(raven, ranges):
    status, out, error = raven(*SWEEP, *ranges, *QUICK, "--seconds", "0.1")
    assert status == 0
    assert "within the noise" in out
    assert Path(error.removeprefix("Wrote ").strip()).read_bytes().startswith(b"\x89PNG")


def test_a_name_is_not_read_as_mathematics_in_a_plot(raven, write):
    write("bots.yaml", r"personalities: {'$\nonsense$ 狙': {}}")
    words = ["sweep", r"$\nonsense$ 狙", "courage=0:1:2", "dodging=0:1:2", "--matches", "1", "--plot", "plot.svg"]
    status, out, _ = raven(*words, *QUICK, "--json")
    assert (status, len(json.loads(out)["points"])) == (0, 4)
    assert "<svg" in Path("plot.svg").read_text(encoding="utf-8")


def test_tune_writes_a_file_that_plays_and_will_not_write_it_twice(raven):
    status, out, _ = raven(*TUNE, *QUICK, "--seconds", "0.1", "--target", "90%")
    assert status == 0
    assert "never tuned on" in out
    assert "missed the target of 90%" in out
    assert "plain_tuned" in raven("match", "--bots", "tuned.yaml", "--seconds", "1")[1]
    assert raven(*TUNE, *QUICK)[::2] == (
        2,
        "tuned.yaml: already exists, and tune never writes over a file. Name a new one.\n",
    )


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([*TOURNAMENT, "--matches", "0"], "needs from 1 to"),
        ([*TOURNAMENT, "--workers", "0"], "workers is 0"),
        ([*TOURNAMENT, "--report", "bots.yaml"], "must end in .html"),
        ([*TOURNAMENT, "--rows", "nowhere/rows.csv"], "no such folder"),
        ([*TOURNAMENT, "--roster", "plain", "--count", "101"], "at most 100 entrants"),
        ([*SWEEP, "courage=0:1"], "is not TRAIT=FROM:TO:STEPS"),
        ([*SWEEP, "courage=0,5:1:3"], "is not TRAIT=FROM:TO:STEPS"),
        ([*SWEEP, "courage=0:2:3"], "courage is 2, but must be from 0 to 1"),
        ([*SWEEP, "courage=0:nan:3"], "must be from 0 to 1"),
        ([*SWEEP, "courage=0:1:999999999"], "must have from 2 to 400"),
        ([*SWEEP, "courage=0:1:30", "dodging=0:1:30"], "at most 400 points"),
        ([*SWEEP, "courage=0:1:2", "COURAGE=0:1:3"], "two different ones"),
        ([*SWEEP, "weights.atack=0:1:2"], "Did you mean weights.attack?"),
        ([*SWEEP, "courage=0:1:2", "--roster", "plain"], "Keep one kind"),
        ([*TUNE, "--target", "50"], "such as 0.5 or 50%"),
        ([*TUNE, "--target", "half"], "such as 0.5 or 50%"),
        ([*TUNE, "--matches", "10"], "this job needs from"),
        ([*TUNE, "--traits", "brain"], "not a trait with a number"),
    ],
)
def test_bad_input_is_refused_before_anything_is_played(raven, words, message):
    status, out, error = raven(*words)
    assert (status, out) == (2, "")
    assert message in error
    assert not Path("raven-lab").exists()


def test_a_match_imports_nothing_of_the_lab():
    command = [sys.executable, "-X", "importtime", ROOT / "run.py", "match", "--map", "duel", "--seconds", "1"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "pydantic" in imports
    assert not [name for name in ("raven.lab", "matplotlib", "jinja2", "loky", "cmaes", "dask") if name in imports]
