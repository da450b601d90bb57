import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import ROOT

from raven import Match, cli
from raven.files.maps.formats import READERS
from raven.files.maps.size import ring

RAVEN = [sys.executable, str(ROOT / "run.py")]
DUEL = ["--map", "duel", "--roster", "plain,classic", "--seconds", "2"]
FAULTY_GOAL = """\
from raven.ai.goal import Goal
from raven.ai.registry import register


@register("faulty")
class Faulty(Goal):
    def process(self, mind):
        return 1 / 0
"""


def test_json_holds_the_match_that_python_plays(raven):
    status, out, _ = raven("match", *DUEL, "--count", "3", "--rules", "classic", "--seed", "7", "--json")
    expected = Match(map="duel", roster=["plain", "classic"], count=3, rules="classic", seed=7).run(seconds=2)
    assert (status, json.loads(out)) == (0, expected.to_json())
    assert expected.ticks == 120


def test_with_no_seed_a_fresh_one_is_shown_that_plays_the_same_match_again(raven):
    outs = [raven("match", *DUEL)[1] for _ in range(3)]
    seeds = [out.split("--seed ")[1].split(".")[0] for out in outs]
    assert len(set(seeds)) > 1
    assert raven("match", *DUEL, "--seed", seeds[0])[1] == outs[0]


def test_a_bots_file_in_the_current_folder_is_used_and_its_names_stay_text(raven, write):
    write("bots.yaml", "roster: [{personality: plain, name: '[bold]狙击:smile:', team: '[/x]'}]")
    status, out, _ = raven("match", "--map", "duel", "--seconds", "0.1")
    assert (status, out.splitlines()[2].split()[:3]) == (0, ["[bold]狙击:smile:", "plain", "[/x]"])
    assert "Teams: [/x] 0" in out


def test_warnings_stay_out_of_the_json(raven, write):
    status, out, err = raven("match", *DUEL, "--json", "--rules", write("odd.yaml", "sight_range: 60"))
    assert (status, json.loads(out)["ticks"]) == (0, 120)
    assert err.startswith("odd.yaml:1: warning: ")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--map", "foundy"], "Did you mean foundry?"),
        (["--rules", "clasic"], "Did you mean classic?"),
        (["--roster", "novise"], "Did you mean novice?"),
        (["--graph", "hexs"], "Did you mean hexes?"),
        (["--bots", "absent.yaml"], "absent.yaml: cannot be read"),
        (["--plugin", "absent.py"], "absent.py: cannot be read"),
        (["--count", "0"], "from 1 to"),
        (["--seconds", "nan"], "seconds is nan"),
        (["--frags", "-1"], "frags is -1"),
        (["--seed", "-1"], "seed is -1"),
        (["--seed", "x"], "--seed"),
    ],
)
def test_bad_input_exits_with_2_and_the_cause(raven, words, cause):
    status, out, err = raven("match", *DUEL, "--json", *words)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(("words", "expected"), [([], ["watch"]), (["--seed", "3"], ["watch", "--seed", "3"])])
def test_no_command_means_watch(monkeypatch, words, expected):
    seen = []
    monkeypatch.setattr("typer.main.get_command", lambda app: lambda words, prog_name: seen.extend(words))
    monkeypatch.setattr(cli, "COMMANDS", {})
    cli.main(words)
    assert seen == expected


@pytest.mark.parametrize("command", cli.COMMANDS)
def test_every_command_is_listed_and_has_help(raven, command):
    assert f"\n  {command} " in raven("--help")[1]
    status, out, _ = raven(command, "--help")
    assert (status, out.split()[:3]) == (0, ["Usage:", "raven", command])


def test_check_tells_each_kind_of_file_and_lists_the_errors_of_all(raven, write):
    files = [
        write("a.yaml", "personalites: {}\nversion: 1"),
        write("b.yaml", "doors: {speed: 1}\nbody: {speed: 1}"),
        write("c.yaml", "tiles: |\n  ###\n  #.#\n  ###\nsmoothing: none at all"),
        write("d.yaml", "roster: [novice]"),
        write("e.yaml", "shopping: [eggs]"),
        write("f.scen", "version 1\n0 a.map 9 9 1 1 2 x 3"),
    ]
    status, out, err = raven("check", *files)
    assert (status, out) == (2, "d.yaml (bots): no errors.\n")
    assert [line.split()[0] for line in err.splitlines()] == [
        "a.yaml:1:",
        "b.yaml:1:",
        "b.yaml:2:",
        "c.yaml:5:",
        "e.yaml:",
        "f.scen:2:",
    ]
    assert "Did you mean personalities?" in err


def test_check_passes_shipped_names_and_files_with_only_warnings(raven, write):
    status, out, err = raven("check", "classic", "duel", write("a.yaml", "sight_range: 60"), write("b.yaml", ""))
    assert (status, [line.split()[1] for line in out.splitlines()]) == (
        0,
        ["(rules):", "(map):", "(rules):", "(bots):"],
    )
    assert all(": warning: " in line for line in err.splitlines())
    assert "b.yaml: warning: the file is empty" in err


def test_check_knows_a_map_of_any_format_whatever_its_suffix(raven, write, monkeypatch):
    def read_room(text, plan, rules):
        side = float(text.split()[1])
        plan.walls += ring([(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)])
        plan.spawns.append((side / 2, side / 2))

    monkeypatch.setitem(READERS, "room ", read_room)
    files = write("grid.txt", "type octile\nheight 2\nwidth 2\nmap\n..\n..\n"), write("small.room", "room 100")
    assert raven("check", *files) == (0, "grid.txt (map): no errors.\nsmall.room (map): no errors.\n", "")


def test_check_reads_a_replay_as_a_replay(raven, write):
    raven("match", *DUEL, "--record", "whole.raven")
    status, out, err = raven("check", "whole.raven", write("part.raven", Path("whole.raven").read_bytes()[:-9]))
    assert (status, out) == (2, "whole.raven (replay): no errors.\n")
    assert err.startswith("part.raven: is cut off")


def test_check_knows_the_weapons_of_the_rules_given(raven, write):
    bots = write("fan.yaml", "defaults: {weapons: {laser: 2}}")
    assert raven("check", bots)[0] == 2
    assert raven("check", bots, "--rules", write("laser.yaml", "weapons: {laser: {extends: railgun}}"))[0] == 0


def test_check_never_runs_a_file(raven, write):
    assert raven("check", write("plugin.py", "open('ran', 'w')"))[0] == 2
    assert not os.path.exists("ran")


@pytest.mark.parametrize(
    ("source", "message"),
    [("\ndef f(:", "bad.py:2: this is not valid Python"), ("\n\nimport absent_module", "bad.py:3: the plugin failed")],
)
def test_a_plugin_that_cannot_load_gets_its_line(raven, write, source, message):
    status, _, err = raven("traits", "--plugin", write("bad.py", source))
    assert (status, err[: len(message)]) == (2, message)


def test_a_plugin_named_twice_runs_once(raven, write):
    assert raven("traits", *["--plugin", write("noisy.py", "print('running')")] * 2)[1].count("running\n") == 1


def test_an_exception_in_a_users_goal_shows_their_traceback_then_the_bot_tick_and_seed(write):
    write("bots.yaml", "personalities: {clumsy: {weights: {faulty: 10}}}")
    words = ["match", "--map", "duel", "--seed", "5", "--plugin", write("faulty.py", FAULTY_GOAL)]
    ran = subprocess.run([*RAVEN, *words], capture_output=True, text=True)
    lines = ran.stderr.splitlines()
    assert (ran.returncode, lines[1].strip(), lines[2].strip()) == (
        1,
        'File "faulty.py", line 8, in process',
        "return 1 / 0",
    )
    assert lines[-1].startswith("clumsy failed at tick ")
    assert "seed 5" in lines[-1]


@pytest.mark.skipif(os.name == "nt", reason="needs Unix signals")
def test_ctrl_c_is_quiet(write):
    words = ["match", "--seconds", "1000000", "--plugin", write("ready.py", "print('ready')")]
    with subprocess.Popen([*RAVEN, *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            process.send_signal(signal.SIGINT)
            assert (process.wait(30), process.stderr.read()) == (130, b"")
        finally:
            process.kill()


@pytest.mark.skipif(os.name == "nt", reason="needs Unix pipes")
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    buffered = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
    ran = subprocess.run([*RAVEN, "traits"], stdout=writer, stderr=subprocess.PIPE, env=buffered)
    os.close(writer)
    assert ran.stderr == b""


@pytest.mark.parametrize(
    ("words", "unwanted"),
    [
        (["--help"], {"pydantic", "numpy", "yaml", "rich", "raven.ai"}),
        (["match", *DUEL, "--json"], {"pyglet", "rich", "matplotlib", "raven.lab", "raven.viewer"}),
    ],
)
def test_a_command_imports_no_library_that_it_does_not_need(words, unwanted):
    ran = subprocess.run([sys.executable, "-X", "importtime", *RAVEN[1:], *words], capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert (ran.returncode, "typer" in imported, imported & unwanted) == (0, True, set())
