"""Rows, their commands, and the report."""

import csv
import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import unavailable
from labs import LOITERER, LOITERERS, quick_lab

from raven.lab import sweep, tournament
from raven.lab.palette import goal_colours

HOSTILE = ["=HYPERLINK(1)", "<script>alert(1)</script>", "007", 'it\'s $HOME; `x` "y"', "-狙击手 {{ 7 * 7 }}"]


@pytest.fixture
def hostile(write):
    write("names.yaml", json.dumps({"personalities": {name: {} for name in HOSTILE}}, ensure_ascii=False))
    return tournament(quick_lab(bots="names.yaml"), matches=2)


def assert_commands_replay(raven, rows):
    rows = list(rows)
    assert rows
    for row in rows:
        program, watch, *options = shlex.split(row["command"])
        status, out, error = raven("match", *options, "--json")
        assert (program, watch, status, error) == ("raven", "watch", 0, "")
        played = json.loads(out)
        assert played["digest"] == row["digest"]
        assert [bot["score"] for bot in played["bots"]] == [bot["score"] for bot in row["bots"]]


def test_each_command_plays_its_match_even_after_the_bots_file_is_edited(raven, write):
    write("my loiterer.py", LOITERER)
    write("mine.yaml", "defaults: {aim_error: 0.013}\n" + LOITERERS)
    files = {"bots": "mine.yaml", "plugins": ["my loiterer.py"], "maps": ["duel", "foundry"]}
    lab = quick_lab(**files, rules="classic", graph="navmesh", frags=2, seconds=4.5, workers=2)
    result = tournament(lab, "idler@red,sniper+novice@red,coward@blue", count=4, matches=4)
    write("mine.yaml", "personalities: {idler: {}}")
    assert_commands_replay(raven, result.rows)


def test_the_commands_of_a_sweep_play_its_variants(raven):
    traits = {"weights.attack": [0.1, 3], "aim_error": [0, 1e-5]}
    assert_commands_replay(raven, sweep(quick_lab(), "sniper+novice", traits, against="classic", matches=1).rows)


def test_names_that_a_roster_would_confuse_stay_apart(raven, write):
    long = "x" * 60
    write("mine.yaml", f"personalities: {{plain_novice: {{extends: master}}, {long}: {{}}}}")
    roster = f"plain+novice,plain_novice,{long}+novice,{long}+master"
    assert_commands_replay(raven, tournament(quick_lab(bots="mine.yaml"), roster, matches=1).rows)


def test_any_name_is_safe_in_a_command(raven, hostile):
    assert_commands_replay(raven, hostile.rows)


def test_names_stay_text_in_a_spreadsheet_and_are_exact_in_json(hostile):
    hostile.rows.write("rows.csv")
    hostile.rows.write("rows.json")
    assert json.loads(Path("rows.json").read_text()) == {"version": 1, "matches": list(hostile.rows)}
    with open("rows.csv", encoding="utf-8-sig", newline="") as file:
        first, second = csv.DictReader(file)
    guarded = [f"'{HOSTILE[0]}", HOSTILE[1], "'007", HOSTILE[3], f"'{HOSTILE[4]}"]
    assert [first[f"name_{seat}"] for seat in range(1, 6)] == guarded
    assert (second["match"], second["name_5"]) == ("2", guarded[0])


def test_the_report_is_one_page_in_which_names_stay_text(hostile):
    hostile.write_report("report.html")
    page = Path("report.html").read_text(encoding="utf-8")
    assert "<script" not in page
    assert "&lt;script&gt;alert(1)&lt;/script&gt;" in page
    assert HOSTILE[4] in page
    addresses = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert len(addresses) == 2 * len(HOSTILE)
    assert all(address.startswith("data:image/") for address in addresses)


def test_a_goal_keeps_its_colour_whichever_others_were_played():
    colours = goal_colours(["Patrol", "sidestep", "scavenge", "attack"])
    assert list(colours) == ["attack", "scavenge", "sidestep", "Patrol"]
    assert len(set(colours.values())) == 4
    assert all(goal_colours([goal]) == {goal: colour} for goal, colour in colours.items())


@pytest.mark.heavy
def test_a_browser_draws_the_report_with_its_heat_maps(hostile, tmp_path):
    from matplotlib.image import imread

    browser = shutil.which("chromium") or unavailable("Chromium is not installed")
    hostile.write_report("report.html")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
    flags += " disable-sync window-size=1200,2000 screenshot=page.png user-data-dir=profile"
    flags += " no-sandbox" if hasattr(os, "geteuid") and os.geteuid() == 0 else ""
    page = (tmp_path / "report.html").as_uri()
    subprocess.run([browser, *(f"--{flag}" for flag in flags.split()), page], check=True, capture_output=True)
    pixels = imread("page.png")[..., :3] * 255
    well_trodden = abs(pixels - [0x31, 0x82, 0xBD]).max(axis=2) < 15  # a colour that only a heat map has
    assert well_trodden.sum() > 100
