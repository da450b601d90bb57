"""What each key does. The help card and the buttons are made from this too."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from raven.viewer.session import Session


class Overlay(NamedTuple):
    key: str
    about: str


OVERLAYS = {
    "view": Overlay("v", "its field of view"),
    "memory": Overlay("m", "its target, and the enemies it remembers"),
    "sounds": Overlay("n", "the shots it could hear"),
    "path": Overlay("p", "its path"),
    "forces": Overlay("o", "its steering forces"),
    "search": Overlay("x", "its last search, and the frontier"),
    "belief": Overlay("b", "the map as it believes it to be"),
    "graph": Overlay("g", "the navigation graph"),
    "labels": Overlay("l", "names and goals"),
}


def _toggling(overlay: str) -> Callable[[Session], None]:
    return lambda session: session.toggle(overlay)


def _zooming(factor: float) -> Callable[[Session], None]:
    return lambda session: session.camera.magnify(factor, session.camera.viewport.centre)


ACTIONS: dict[str, Callable[[Session], None]] = {
    "space": lambda session: session.toggle_pause(),
    ".": lambda session: session.step(1),
    ",": lambda session: session.step(-1),
    "+": lambda session: session.change_speed(1),
    "=": lambda session: session.change_speed(1),
    "-": lambda session: session.change_speed(-1),
    "right": lambda session: session.skip(5),
    "left": lambda session: session.skip(-5),
    "home": lambda session: session.skip(-math.inf),
    "end": lambda session: session.skip(math.inf),
    "tab": lambda session: session.choose_next(1),
    "shift+tab": lambda session: session.choose_next(-1),
    "escape": lambda session: session.back_out(),
    "f": lambda session: session.toggle_follow(),
    "z": lambda session: session.show_all(),
    "up": _zooming(1.25),
    "down": _zooming(0.8),
    "t": lambda session: session.toggle_pilot(),
    "r": lambda session: session.rematch(),
    "shift+r": lambda session: session.rematch(same_seed=True),
    "ctrl+s": lambda session: session.save(),
    "?": lambda session: session.toggle_help(),
    **{overlay.key: _toggling(name) for name, overlay in OVERLAYS.items()},
}

HELP = {
    "Time": [
        ("Space", "pause"),
        ("Comma  Dot", "a tick back, a tick on"),
        ("Minus  Plus", "slower, faster"),
        ("Left  Right", "5 seconds back, on"),
        ("Home  End", "the start, the latest tick"),
        ("R", "rematch; with Shift, the same seed"),
        ("Ctrl S", "save a replay"),
    ],
    "Look": [
        ("Click  Tab", "inspect a bot; Esc lets go"),
        ("Wheel  Drag", "zoom, pan"),
        ("F", "follow the bot"),
        ("Z", "the whole map"),
    ],
    "Show": [(overlay.key.upper(), overlay.about) for overlay in OVERLAYS.values()],
    "Play": [
        ("T", "take the bot over, or hand it back"),
        ("W A S D", "move; the pointer aims, a click fires"),
        ("Right-click", "send it there"),
        ("1 to 9", "change weapon"),
    ],
}
