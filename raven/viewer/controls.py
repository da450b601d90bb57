"""Keys and the pointer, in the picture's own units, become what they mean."""

from math import dist

from raven.core.geometry import Vec, clamp, sub
from raven.viewer.keys import ACTIONS
from raven.viewer.panels.transport import time_at
from raven.viewer.piloting import MOVES
from raven.viewer.view import View

CLICK_SLACK = 4.0  # a press that moves less than this is a click, not a drag
PICK_REACH = 16.0
WHEEL_ZOOM = 1.15
WHEEL_SCROLL = 40.0


class Controls:
    def __init__(self, view: View) -> None:
        self.view = view
        self.session = view.session
        self.held: set[str] = set()
        self.pointer: Vec | None = None
        self._pressed_at: Vec | None = None  # on the map
        self._panning = False

    def update(self, seconds: float) -> None:
        self.session.update(seconds, self.held, self.pointer)

    def key(self, name: str) -> None:
        pilot = self.session.pilot
        if pilot and name.isdecimal():
            pilot.choose_weapon(int(name) - 1)
        elif name in ACTIONS and not (pilot and name in MOVES):
            ACTIONS[name](self.session)

    def press(self, at: Vec, right: bool = False) -> None:
        session, action = self.session, self.view.button_at(at)
        self.pointer = at
        if right:
            if action is None and session.camera.viewport.holds(at):
                session.send_to(session.camera.to_map(at))
        elif action == "scrub":
            session.scrubbing = True
            self.move(at)
        elif action is not None and action.startswith("bot "):
            session.choose(int(action.removeprefix("bot ")))
        elif action is not None:
            self.key(action)
        elif session.pilot and session.camera.viewport.holds(at):
            session.pilot.pull_trigger()
        elif session.camera.viewport.holds(at):
            self._pressed_at = at

    def move(self, to: Vec) -> None:
        session, before, self.pointer = self.session, self.pointer or to, to
        if session.scrubbing:
            session.timeline.seek(round(time_at(to[0], self.view.layout.transport, session.timeline)))
        elif self._pressed_at is not None and (self._panning or dist(to, self._pressed_at) > CLICK_SLACK):
            self._panning, session.following = True, False
            session.camera.pan(sub(to, before))

    def release(self) -> None:
        session = self.session
        if self._pressed_at is not None and not self._panning:
            session.choose(self._bot_at(self._pressed_at))
        if session.pilot:
            session.pilot.trigger_held = False
        self._pressed_at, self._panning, session.scrubbing = None, False, False

    def wheel(self, at: Vec, clicks: float) -> None:
        session = self.session
        if self.view.layout.side.holds(at):
            session.scroll = clamp(session.scroll - clicks * WHEEL_SCROLL, 0.0, self.view.most_scroll)
        else:
            session.camera.magnify(WHEEL_ZOOM**clicks, session.camera.viewport.centre if session.following else at)

    def _bot_at(self, at: Vec) -> int | None:
        """The nearest within reach, or else the one whose label it is."""
        session, camera = self.session, self.session.camera
        gaps = [
            (dist(camera.to_screen(pose.position), at), n) for n, pose in enumerate(session.frame.poses) if pose.health
        ]
        if gaps and min(gaps)[0] <= max(PICK_REACH, 1.5 * session.cast.radius * camera.zoom):
            return min(gaps)[1]
        labels = session.stage.labels.bounds.items() if "labels" in session.shown else ()
        return next((n for n, (a, b, c, d) in labels if a <= at[0] <= c and b <= at[1] <= d), None)
