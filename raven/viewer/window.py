"""The pyglet window: its events go to the controls, and the view's picture comes back."""

import signal
import sys

import pyglet
from pyglet.window import key, mouse

from raven.core.geometry import Vec
from raven.viewer import theme
from raven.viewer.controls import Controls
from raven.viewer.paint.screen import ScreenPainter
from raven.viewer.session import Session
from raven.viewer.view import View

SIZE = (1360, 860)
SMALLEST = (800, 500)
FRAMES_A_SECOND = 60
# These come by key. Any other comes as the letter that it types, which holds on every keyboard layout.
NAMED_KEYS = {
    key.SPACE: "space",
    key.TAB: "tab",
    key.ESCAPE: "escape",
    key.HOME: "home",
    key.END: "end",
    key.LEFT: "left",
    key.RIGHT: "right",
    key.UP: "up",
    key.DOWN: "down",
    key.W: "w",
    key.A: "a",
    key.S: "s",
    key.D: "d",
    key.R: "r",
}


class Window(pyglet.window.Window):  # type: ignore[misc]
    def __init__(self) -> None:
        screen = pyglet.display.get_display().get_default_screen()
        scale = self.density = screen.get_scale()  # pixels to one unit of the picture
        unit = scale if sys.platform == "darwin" else 1.0  # macOS measures screens and limits in points
        width = min(SIZE[0] * scale, 0.95 * screen.width * unit)
        height = min(SIZE[1] * scale, 0.9 * screen.height * unit)
        config = pyglet.gl.Config(double_buffer=True, major_version=3, minor_version=3, red_size=8, sample_buffers=0)  # type: ignore[abstract]
        super().__init__(int(width), int(height), "Raven", resizable=True, visible=False, config=config)
        self.set_minimum_size(int(SMALLEST[0] * scale / unit), int(SMALLEST[1] * scale / unit))
        self.painter = ScreenPainter()

    def show(self, session: Session) -> None:
        self.session = session
        self.match_view = View(session)
        self.controls = Controls(self.match_view)
        self.set_visible()

    def run(self) -> None:
        """Returns when the window is closed. Ctrl-C closes it too, between two ticks, so the match can be saved."""
        interrupt = signal.signal(signal.SIGINT, lambda *_: self.on_close())
        pyglet.clock.schedule_interval(self.next_frame, 1 / FRAMES_A_SECOND)
        try:
            pyglet.app.run(None)
        finally:
            signal.signal(signal.SIGINT, interrupt)
            pyglet.clock.unschedule(self.next_frame)
            self.close()

    def next_frame(self, seconds: float) -> None:
        self.controls.update(seconds)
        self.switch_to()
        self.on_draw()
        self.flip()

    def on_draw(self) -> None:
        size = self.get_framebuffer_size()
        if 0 in size:  # minimised
            return
        picture = self.match_view.draw(size[0] / self.density, size[1] / self.density)
        self.painter.paint(picture, theme.BACKGROUND, size, self.density)

    def on_scale(self, scale: float, dpi: int) -> None:
        """It has been dragged to another screen."""
        self.density = self.screen.get_scale() if sys.platform == "darwin" else dpi / 96

    def on_close(self) -> None:
        pyglet.app.exit()

    def _point(self, x: int, y: int) -> Vec:
        return (x / self.density, (self.get_framebuffer_size()[1] - y) / self.density)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        name = NAMED_KEYS.get(symbol)
        if name is None:
            return
        if modifiers & key.MOD_ACCEL:
            self.controls.key(f"ctrl+{name}")
        else:
            self.controls.held.add(name)
            self.controls.key(f"shift+{name}" if modifiers & key.MOD_SHIFT else name)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.controls.held.discard(NAMED_KEYS.get(symbol, ""))

    def on_text(self, text: str) -> None:
        if text.lower() not in NAMED_KEYS.values():
            self.controls.key(text.lower())

    def on_deactivate(self) -> None:
        self.controls.held.clear()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.controls.press(self._point(x, y), right=button == mouse.RIGHT)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button != mouse.RIGHT:
            self.controls.release()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.controls.move(self._point(x, y))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.controls.move(self._point(x, y))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.controls.wheel(self._point(x, y), scroll_y)
