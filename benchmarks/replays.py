"""Replays: their size, and the cost of recording, seeking and video; and the window's memory over an hour.

python -m benchmarks.replays [recording] [video] [memory]        (memory needs Linux and a display)
"""

import gc
import os
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from raven.match import Match, Setup
from raven.replay import Recorder, Timeline, load_replay, verify
from raven.viewer.video import write_video

SEEDS = range(1, 12)


def timed(job):
    gc.collect()
    began = process_time()
    job()
    return process_time() - began


def record(setup, seed, path):
    recorder = Recorder(Match(setup=setup, seed=seed))
    recorder.run()
    if path:
        recorder.save(path)


def costs(setup, seed, path):
    """Each as a share of the bare match's processor time."""
    bare = timed(lambda: Match(setup=setup, seed=seed).run())
    seconds = {
        "recording": timed(lambda: record(setup, seed, None)),
        "recording and saving": timed(lambda: record(setup, seed, path)),
        "loading": timed(lambda: load_replay(path)),
    }
    replay = load_replay(path)
    timeline = Timeline(replay)
    timeline.focus = 0
    timeline.catch_up()
    for name, tick in (("the end", replay.ticks), ("the middle", replay.ticks // 2)):
        seconds[f"seeking to {name}: the picture"] = timed(lambda tick=tick: (timeline.seek(tick), timeline.frame()))
        seconds[f"seeking to {name}: the inspector too"] = timed(timeline.catch_up)
        assert timeline.world.tick == tick
    seconds["verifying"] = timed(lambda: verify(replay))
    bare = (bare + timed(lambda: Match(setup=setup, seed=seed).run())) / 2
    return {name: each / bare for name, each in seconds.items()}, bare


def recording(folder):
    setup, path = Setup.load(count=8, seconds=300, frags=0), folder / "match.raven"
    runs, sizes = [], []
    for seed in SEEDS:
        runs.append(costs(setup, seed, path))
        sizes.append(path.stat().st_size)
    print(f"5 minutes, 8 bots, {len(SEEDS)} seeds: the largest replay is {max(sizes) / 1000:.0f} kB.")
    print(f"Medians, against the bare match's {1000 * median(bare for _, bare in runs):.0f} ms:")
    for name in runs[0][0]:
        print(f"  {name:42}{median(shares[name] for shares, _ in runs):6.3f}")


def video(folder):
    recorder = Recorder(Match(count=8, seed=1))
    recorder.step(1200)
    for name in ("match.gif", "match.mp4"):
        began = perf_counter()
        write_video(recorder.finish(), folder / name, 600, 1200, (960, 540))
        print(f"10 s as {name}: {perf_counter() - began:.1f} s, {(folder / name).stat().st_size / 1000:.0f} kB")


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def recording_megabytes(replay):
    """The arrays, and the events with the numbers in them."""
    parts = [replay.rows, replay.flights, replay.events, *replay.events, *replay.checks.values()]
    parts += [number for check in replay.checks.values() for number in check]
    parts += [end for event in replay.events for end in getattr(event, "ends", ())]
    parts += [number for event in replay.events for end in getattr(event, "ends", ()) for number in end]
    return sum(map(sys.getsizeof, parts)) / 1e6


def memory(folder):
    from raven.viewer.display import open_window
    from raven.viewer.series import Series
    from raven.viewer.session import Session

    window = open_window(lambda: Session(Series(Recorder(Match(count=8, seed=1, seconds=3600, frags=0)))))
    window.set_vsync(False)
    session, resident = window.session, {}
    session.speed = 64.0
    session.choose(0)
    for minutes in range(10, 61, 10):
        while session.timeline.tick < minutes * 3600:
            window.next_frame(1 / 60)
        resident[minutes] = resident_megabytes()
    print("The window at 64x, inspector open:", ", ".join(f"{m} min {size:.0f} MB" for m, size in resident.items()))
    grown, recorded = resident[60] - resident[10], recording_megabytes(session.timeline.replay) * 5 / 6
    print(f"From minute 10 to 60 it grew {grown:.1f} MB, and the recording {recorded:.1f} MB.")
    session.timeline.seek(0)
    while not session.timeline.has_ended:
        window.next_frame(1 / 60)
    print(f"Watching the hour again, with nothing to record, it grew {resident_megabytes() - resident[60]:.1f} MB.")


PARTS = {"memory": memory, "recording": recording, "video": video}  # memory first, while the heap is small


def main(names=()):
    with tempfile.TemporaryDirectory() as folder:
        for name in names or PARTS:
            PARTS[name](Path(folder))


if __name__ == "__main__":
    main(sys.argv[1:])
