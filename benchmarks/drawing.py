"""Drawing: a frame with 32 bots and the inspector open, against bare pyglet moving 400 shapes and 30 labels.

python -m benchmarks.drawing        (needs a display; xvfb-run will do)
"""

from math import cos, sin
from statistics import fmean, median, quantiles
from time import perf_counter, process_time

import pyglet

from raven.match import Match
from raven.replay import Recorder
from raven.viewer.display import open_window
from raven.viewer.series import Series
from raven.viewer.session import Session

ROUNDS = 10
FRAMES = 60


def bare_pyglet(size):
    """Returns a function that draws a frame, in a window of the same size as ours."""
    window, batch = pyglet.window.Window(*size, vsync=False), pyglet.graphics.Batch()
    things = [pyglet.shapes.Circle(0, 0, 8, color=(240, 160, 40), batch=batch) for _ in range(200)]
    things += [pyglet.shapes.Rectangle(0, 0, 20, 4, color=(90, 180, 240), batch=batch) for _ in range(200)]
    labels = [pyglet.text.Label(f"berserker {number}", font_size=10, batch=batch) for number in range(30)]
    places = [(60 + 37 * number % (size[0] - 120), 60 + 91 * number % (size[1] - 120)) for number in range(430)]

    def frame(number):
        window.switch_to()
        x, y = 40 * cos(number / 30), 40 * sin(number / 30)
        for thing, place in zip(things, places, strict=False):
            thing.position = (place[0] + x, place[1] + y)
        for label, place in zip(labels, places[400:], strict=True):
            label.position = (place[0] + x, place[1] + y, 0)
        window.clear()
        batch.draw()
        window.flip()

    return frame


def time_frames(frame):
    seconds = []
    for number in range(FRAMES):
        began = perf_counter()
        frame(number)
        pyglet.gl.glFinish()
        seconds.append(perf_counter() - began)
    return seconds


def main():
    window = open_window(lambda: Session(Series(Recorder(Match(count=32, seed=1)))))
    window.set_vsync(False)
    session = window.session
    session.timeline.advance(600)

    def ours(_):
        """All of a frame: a tick of the match, its recording, the panels and the painting."""
        if session.chosen is None or not session.frame.poses[session.chosen].health:  # the dead have little to show
            session.choose(max(range(32), key=lambda bot: session.frame.poses[bot].health))
        window.next_frame(1 / 60)

    frames = {"Raven": ours, "bare pyglet": bare_pyglet(window.get_size())}
    times, processor = {name: [] for name in frames}, dict.fromkeys(frames, 0.0)
    for round_number in range(ROUNDS + 1):
        for name, frame in frames.items():
            began, seconds = process_time(), time_frames(frame)
            if round_number:  # the first round warms up
                times[name] += seconds
                processor[name] += process_time() - began
    print(pyglet.gl.gl_info.get_renderer(), "at {}x{}".format(*window.get_size()))
    for name, seconds in times.items():
        mean, middle, slow = (1000 * each for each in (fmean(seconds), median(seconds), quantiles(seconds, n=100)[-1]))
        print(f"{name:12} mean {mean:5.2f} ms, median {middle:5.2f} ms, 99th percentile {slow:5.2f} ms")
    by_clock, by_processor = (
        sum(times["Raven"]) / sum(times["bare pyglet"]),
        processor["Raven"] / processor["bare pyglet"],
    )
    print(f"A frame costs {by_clock:.2f} times bare pyglet's by the clock, and {by_processor:.2f} in processor time.")


if __name__ == "__main__":
    main()
