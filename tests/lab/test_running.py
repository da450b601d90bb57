"""However and wherever the matches are played, the results are the same; and none is lost or mixed up."""

import multiprocessing
import os
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from conftest import ROOT
from distributed import Client, LocalCluster
from labs import LOITERER, LOITERERS, SECONDS, all_of, quick_lab

from raven import InputError
from raven.ai.brain import BrainError
from raven.files.shipped import MAPS
from raven.lab import playing, pools, running, schedule, tournament
from raven.lab.store import FILE

pytestmark = pytest.mark.heavy

ROSTER = "idler,classic+novice,coward"
MATCHES = 24
ENOUGH = 1000  # for both workers to have started


@pytest.fixture
def play(write):
    """A tournament that needs four of the user's files. Gives all its results, and its last progress."""
    write("loiter.py", LOITERER)
    write("mine.yaml", LOITERERS)
    write("fast.yaml", "body: {speed: 140}")
    write("arena.yaml", (MAPS / "duel.yaml").read_text())

    def play(save, midway=lambda: None, matches=MATCHES, **settings):
        seen = []

        def on_progress(progress):
            if progress.played >= MATCHES // 4 and not any(played >= MATCHES // 4 for played, _ in seen):
                midway()
            seen.append((progress.played, progress.reused))

        files = {"maps": ["arena.yaml", "foundry"], "bots": "mine.yaml", "rules": "fast.yaml", "plugins": ["loiter.py"]}
        lab = quick_lab(**files | settings, save=save, on_progress=on_progress)
        return all_of(tournament(lab, ROSTER, matches=matches)), seen[-1]

    return play


@pytest.fixture(scope="module")
def cluster():
    """Started before any test moves to its own folder, so the workers cannot see that test's files."""
    settings = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with LocalCluster(n_workers=2, threads_per_worker=2, **settings) as started, Client(started) as client:
        yield client


def interrupt():
    raise KeyboardInterrupt


def kill_a_local_worker():
    worker = next(each for each in multiprocessing.active_children() if each.name.startswith("Loky"))
    os.kill(worker.pid, signal.SIGTERM)


def test_two_workers_give_what_one_does_even_if_one_is_killed(play):
    expected = play("one")
    assert play("two", workers=2) == expected
    assert play("killed", kill_a_local_worker, workers=2) == expected


def test_a_cluster_gives_what_one_worker_does_even_if_a_worker_is_killed(cluster, play):
    on_cluster = {"workers": None, "scheduler": cluster.scheduler.address}
    assert not any(cluster.run(os.path.exists, "loiter.py").values())
    expected = play("one")
    assert play("cluster", **on_cluster) == expected
    victim, _ = cluster.run(os.getpid).values()
    assert play("killed", lambda: os.kill(victim, signal.SIGTERM), **on_cluster) == expected
    assert victim not in cluster.run(os.getpid).values()


def test_a_worker_with_another_engine_is_refused(cluster, play):
    def pretend(engine):
        from raven.lab import playing

        playing.ENGINE = engine

    cluster.wait_for_workers(2)
    cluster.run(pretend, "0 (old)")
    try:
        with pytest.raises(InputError, match=r"has engine 0 \(old\), but this job has"):
            play("old", workers=None, scheduler=cluster.scheduler.address)
    finally:
        cluster.run(pretend, playing.ENGINE)


def test_an_address_where_no_scheduler_listens_is_an_input_error(play, monkeypatch):
    monkeypatch.setattr(pools, "CONNECT_SECONDS", 0.2)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match="No Dask scheduler answers"):
            play("none", workers=None, scheduler=f"tcp://127.0.0.1:{reserved.getsockname()[1]}")


@pytest.mark.parametrize("workers", [1, 2])
def test_an_interrupted_run_resumes_to_the_same_results(play, workers):
    expected, _ = play("whole")
    with pytest.raises(KeyboardInterrupt):
        play("broken", interrupt, workers=workers)
    results, (played, reused) = play("broken")
    assert results == expected
    assert MATCHES // 4 <= reused == MATCHES - played < MATCHES


def test_asking_for_more_matches_plays_only_the_new_ones(play):
    play("saved", matches=4)
    assert play("saved", matches=6)[1] == (2, 4)


@pytest.mark.parametrize(
    ("file", "old", "new", "reused"),
    [
        ("mine.yaml", "10", "9", 0),
        ("fast.yaml", "140", "141", 0),
        ("loiter.py", "ACTIVE", "COMPLETED", 0),
        ("arena.yaml", "#..S.", "#.S..", 1),
        ("mine.yaml", "personalities", "# a comment\npersonalities", 2),
    ],
)
def test_an_edit_makes_it_play_again_just_the_matches_that_it_could_change(play, write, file, old, new, reused):
    play("saved", matches=2)
    write(file, Path(file).read_text().replace(old, new, 1))
    assert play("saved", matches=2) == (play("fresh", matches=2)[0], (2 - reused, reused))


@pytest.mark.parametrize("change", [{"seconds": SECONDS + 1}, {"frags": 1}, {"seed": 1}, {"graph": "navmesh"}])
def test_other_options_never_reuse_a_match(play, change):
    play("saved", matches=1, graph="squares")
    assert play("saved", matches=1, **{"graph": "squares"} | change)[1] == (1, 0)


def test_an_edited_engine_never_reuses_a_match(play, monkeypatch):
    play("saved", matches=1)
    monkeypatch.setattr(playing, "fingerprint", lambda package: "edited")
    monkeypatch.setattr(schedule, "ENGINE", playing._engine())
    assert play("saved", matches=1)[1] == (1, 0)


def test_workers_follow_a_plugin_that_is_edited_and_put_back(play, write):
    first = play("first", matches=4, workers=2)
    write("loiter.py", LOITERER.replace("return Status.ACTIVE", "return 1 / 0"))
    with pytest.raises(
        BrainError, match=r"idler failed at tick \d+ of the match with seed \d+: ZeroDivisionError"
    ) as caught:
        play("second", matches=4, workers=2)
    assert isinstance(caught.value.__cause__, ZeroDivisionError)
    write("loiter.py", LOITERER)
    assert play("third", matches=4, workers=2) == first


def test_a_plugin_that_was_imported_reaches_the_workers(play, write, monkeypatch):
    monkeypatch.syspath_prepend(Path(write("plugins/imported_loiterer.py", LOITERER)).parent.absolute())
    __import__("imported_loiterer")
    results, _ = play("two", matches=4, workers=2, plugins=[])
    assert "'loiter':" in results
    assert "imported_loiterer.py" in results


def test_a_plugin_that_ends_every_worker_is_an_error_and_not_a_hang(play, write, monkeypatch):
    monkeypatch.setattr(running, "MOST_DEATHS", 1)
    write("loiter.py", LOITERER.replace("return Status.ACTIVE", "__import__('os')._exit(1)"))
    with pytest.raises(InputError, match="keep dying"):
        play("saved", matches=1, workers=2)


def test_a_damaged_store_is_reported_and_left_alone(play, write):
    write(f"saved/{FILE}", "not a database, whatever its name says")
    with pytest.raises(InputError, match="cannot be saved here"):
        play("saved")
    assert Path("saved", FILE).read_text().startswith("not a database")


def saved_matches():
    try:
        with closing(sqlite3.connect(f"file:raven-lab/{FILE}?mode=ro", uri=True)) as database:
            return database.execute("SELECT count(*) FROM matches").fetchone()[0]
    except sqlite3.OperationalError:
        return 0


@pytest.mark.skipif(os.name != "posix", reason="sends signals to a group of processes")
@pytest.mark.parametrize("sign", ["SIGINT", "SIGKILL"])
def test_the_command_loses_no_saved_match_to_ctrl_c_or_a_crash(raven, sign):
    words = ["tournament", "--map", "duel", "--roster", "plain,classic", "--seconds", "2", "--workers", "2"]
    command = [sys.executable, ROOT / "run.py", *words, "--matches", "1000000"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        while (seen := saved_matches()) < ENOUGH and process.poll() is None:
            time.sleep(0.05)
        # Ctrl-C reaches the workers too, and a crash does not.
        (os.killpg if sign == "SIGINT" else os.kill)(process.pid, getattr(signal, sign))
        complaint = process.stderr.read()  # which ends only once every worker has
    assert saved_matches() >= seen > 0
    if sign == "SIGINT":
        assert process.returncode == 130
        assert complaint == f"Stopped with {saved_matches():,} matches saved. The same command resumes.\n"
    assert "were already saved" in raven(*words, "--matches", str(ENOUGH), "--json")[2]
