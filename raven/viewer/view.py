"""Lays the window out, and keeps each panel's layer until what it shows has changed."""

from collections.abc import Callable
from typing import NamedTuple

from raven.core.geometry import Vec, clamp
from raven.viewer.paint.layer import Layer, Picture, Placed, Rect
from raven.viewer.panels import cards, header, inspector, standings, transport
from raven.viewer.session import Session

HEADER_HEIGHT = 46
TRANSPORT_HEIGHT = 78
REFRESHES_A_SECOND = 8  # of figures that change all the time, which nobody could read at every frame


class Layout(NamedTuple):
    whole: Rect
    header: Rect
    arena: Rect
    transport: Rect
    side: Rect


def lay_out(width: float, height: float) -> Layout:
    left = width - clamp(0.28 * width, 300, 380)
    return Layout(
        Rect(0, 0, width, height),
        Rect(0, 0, left, HEADER_HEIGHT),
        Rect(0, HEADER_HEIGHT, max(1, left), max(1, height - HEADER_HEIGHT - TRANSPORT_HEIGHT)),
        Rect(0, height - TRANSPORT_HEIGHT, left, TRANSPORT_HEIGHT),
        Rect(left, 0, width - left, height),
    )


class View:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.layout = lay_out(1280, 800)
        self.most_scroll = 0.0
        self.picture: Picture = {}
        self._kept: dict[str, tuple[object, Placed]] = {}

    def draw(self, width: float, height: float) -> Picture:
        session, timeline = self.session, self.session.timeline
        layout = self.layout = lay_out(width, height)
        session.camera.viewport = layout.arena
        self.picture = session.stage.picture(session.frame, session.shown, session.chosen)

        still = session.paused or session.scrubbing or timeline.has_ended
        beat = session.seconds * REFRESHES_A_SECOND
        modes = (session.paused, session.speed, session.chosen, session.following, session.pilot, *session.shown)
        # The two slow panels take turns, so that no one frame pays for both.
        now, offbeat = ((timeline.tick, timeline.world is None),) * 2 if still else (int(beat), int(beat + 0.5))
        self._panel("header", layout.header, (modes, offbeat), header.draw_header)
        self._panel("transport", layout.transport, (modes, offbeat), transport.draw_transport)
        self._panel("side", layout.side, (modes, now, session.scroll), self._draw_side)
        self._panel("notices", layout.arena, (session.notice, session.error, modes), cards.draw_notices)
        if session.helping:
            self._panel("card", layout.whole, "help", cards.draw_help)
        elif session.shows_results:
            self._panel("card", layout.arena, "results", cards.draw_results)
        return self.picture

    def _panel(self, name: str, area: Rect, state: object, draw: Callable[[Layer, Rect, Session], None]) -> None:
        state = (state, area, self.session.timeline)
        if name not in self._kept or self._kept[name][0] != state:
            layer = Layer()
            draw(layer, area, self.session)
            self._kept[name] = (state, Placed(layer, area))
        self.picture[name] = self._kept[name][1]

    def _draw_side(self, layer: Layer, area: Rect, session: Session) -> None:
        draw = standings.draw_side if session.chosen is None else inspector.draw_inspector
        bottom = draw(layer, area._replace(y=area.y - session.scroll), session) + session.scroll
        self.most_scroll = max(0.0, bottom - area.bottom)
        session.scroll = min(session.scroll, self.most_scroll)
        standings.draw_edge(layer, area, session.scroll, self.most_scroll)

    def button_at(self, point: Vec) -> str | None:
        for placed in reversed(self.picture.values()):
            for rect, action in reversed(placed.layer.buttons):
                if rect.holds(point) and placed.clip.holds(point):
                    return action
        return None
