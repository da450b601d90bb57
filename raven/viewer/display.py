"""Opens the window, or says why not. Importing this module needs no display."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import pyglet

from raven.files.errors import brief
from raven.viewer.session import Session

if TYPE_CHECKING:
    from raven.viewer.window import Window

pyglet.options.debug_gl = False
pyglet.options.shadow_window = False
pyglet.options.dpi_scaling = "real"  # sizes and the pointer come in the framebuffer's pixels on every system


class NoDisplay(Exception):
    pass


def open_window(make_session: Callable[[], Session]) -> Window:
    try:
        pyglet.display.get_display()
        from raven.viewer.window import Window

        window = Window()
    except Exception as error:  # each system, and each missing library, has its own kind
        no_server = type(error).__name__ == "NoSuchDisplayException"
        raise NoDisplay("there is no display" if no_server else brief(" ".join(str(error).split()))) from error
    window.show(make_session())
    return window
