"""The real window on an X server of its own, worked with real keys and clicks by xdotool."""

import os
import shutil
import subprocess
import time
from functools import cache
from unittest.mock import patch

import numpy as np
import pyglet

from raven.viewer.display import NoDisplay, open_window


@cache
def start_server():
    """Its display's name. Never the user's own, whose pointer the tests would move. It ends when the tests do."""
    if not shutil.which("Xvfb") or not shutil.which("xdotool"):
        raise NoDisplay("Xvfb and xdotool are not installed")
    options = ["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-terminate"]
    server = subprocess.Popen(["Xvfb", *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    name = f":{server.stdout.readline().strip()}"
    try:
        connection = pyglet.display.Display(name)
    except Exception as error:
        server.terminate()
        raise NoDisplay(f"Xvfb did not start: {error}") from error
    return name, server, connection


class Desktop:
    """Time passes only in `frames`, so no test depends on the machine's speed."""

    def __init__(self, session):
        self.environment = os.environ | {"DISPLAY": start_server()[0]}
        with patch.dict(os.environ, self.environment):
            self.window = open_window(lambda: session)
        self.window.set_location(0, 0)
        self.window.set_vsync(False)
        self.session = session
        self.do("mousemove", 2, 2)

    def do(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)
        for _ in range(2):
            time.sleep(0.01)
            self.window.dispatch_events()
        self.frames(1, 0)

    def frames(self, count, seconds=1 / 60):
        """Every frame is played in full, and the last is painted."""
        with patch("raven.replay.timeline.perf_counter", lambda: 0.0):
            for _ in range(count):
                self.window.controls.update(seconds)
        self.window.switch_to()
        self.window.on_draw()

    def keys(self, *names):
        self.do("key", *names)

    def pixel_of(self, point):
        return [round(each * self.window.density) for each in point]

    def click(self, point, button=1):
        self.do("mousemove", *self.pixel_of(point), "click", button)

    def drag(self, start, end):
        self.do("mousemove", *self.pixel_of(start), "mousedown", 1, "mousemove", *self.pixel_of(end), "mouseup", 1)

    def place_of(self, bot):
        return self.session.camera.to_screen(self.session.frame.poses[bot].position)

    def button(self, action):
        layers = [placed.layer for placed in self.window.match_view.picture.values()]
        return next(rect for layer in layers for rect, does in layer.buttons if does == action)

    def words(self):
        return [text.words for placed in self.window.match_view.picture.values() for text in placed.layer.texts]

    def pixels(self, area=None):
        """Rows from the top, of red, green and blue."""
        image = pyglet.image.get_buffer_manager().get_color_buffer().get_image_data()
        rows = np.frombuffer(image.get_bytes("RGBA", 4 * image.width), np.uint8).reshape(image.height, -1, 4)[::-1]
        left, top, width, height = self.pixel_of(area or self.window.match_view.layout.whole)
        return rows[top : top + height, left : left + width, :3].astype(int)

    def arena(self):
        return self.pixels(self.session.camera.viewport)
