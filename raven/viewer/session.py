"""The state of the viewer, and all that a person can do to it. It knows nothing of windows or of drawing."""

from collections.abc import Collection

from raven.core.clock import TICKS_PER_SECOND
from raven.core.geometry import Vec, between
from raven.files.errors import InputError
from raven.replay import Replay, Timeline
from raven.viewer.arena.stage import Stage
from raven.viewer.cast import Cast
from raven.viewer.piloting import Piloting
from raven.viewer.series import Series

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0)
LONGEST_FRAME = 0.1  # seconds; after a stall the match does not leap ahead
ENGINE_SECONDS = 0.012  # of each frame, at most
ENGINE_SECONDS_PAUSED = 0.05
POLL_SECONDS = 0.2
NOTICE_SECONDS = 5.0
FOLLOWING_ZOOM = 2.2


class Session:
    def __init__(self, source: Series | Replay, tick: int | None = None) -> None:
        self.series = source if isinstance(source, Series) else None
        self.speed = 1.0
        self.shown = {"labels", "view", "memory", "path"}
        self.helping = False
        self.seconds = 0.0  # for which it has been open
        self.notice = ""
        self._notice_until = self._next_poll = 0.0
        self._begin(Timeline(source.recorder if isinstance(source, Series) else source))
        if tick is not None:
            self.timeline.advance(tick)
            self.paused = True

    def _begin(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.cast = Cast(timeline.replay)
        self.stage = Stage(timeline, self.cast)
        self.camera = self.stage.camera
        self.frame = timeline.frame()
        self.paused = self.scrubbing = self.following = self.results_dismissed = False
        self.pilot: Piloting | None = None
        self.scroll = 0.0  # of the side panel

    @property
    def chosen(self) -> int | None:
        return self.timeline.focus

    @property
    def error(self) -> str:
        return self.series.tuning.error if self.series and self.series.tuning else ""

    @property
    def shows_results(self) -> bool:
        return self.timeline.has_ended and not self.results_dismissed and not self.scrubbing

    def update(self, seconds: float, held: Collection[str] = (), pointer: Vec | None = None) -> None:
        """Let so much time pass on the wall clock."""
        timeline, running = self.timeline, not self.paused and not self.scrubbing
        self.seconds += seconds
        if self.seconds >= self._notice_until:
            self.notice = ""
        if self.series and self.series.tuning and self.seconds >= self._next_poll:
            self._next_poll = self.seconds + POLL_SECONDS
            if news := self.series.tuning.poll(self.series.recorder):
                self.tell(news)
        if self.pilot and timeline.is_live:
            self.pilot.steer(held, None if pointer is None else self.camera.to_map(pointer))
        if running:
            timeline.advance(min(seconds, LONGEST_FRAME) * TICKS_PER_SECOND * self.speed, ENGINE_SECONDS)
        timeline.catch_up(ENGINE_SECONDS_PAUSED if self.paused else ENGINE_SECONDS)
        self.results_dismissed &= timeline.has_ended
        self.frame = timeline.frame()
        if self.following and self.chosen is not None:
            place = self.frame.poses[self.chosen].position
            self.camera.look_at(between(self.camera.centre, place, min(1.0, 8 * seconds * max(1.0, self.speed))))

    def tell(self, notice: str) -> None:
        self.notice, self._notice_until = notice, self.seconds + NOTICE_SECONDS

    def toggle(self, overlay: str) -> None:
        self.shown ^= {overlay}
        if overlay in self.shown - {"labels", "graph"} and self.chosen is None:
            self.tell("Click a bot to see this for it.")

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)]

    def step(self, ticks: int) -> None:
        self.paused = True
        self.timeline.seek(self.timeline.tick)
        self.timeline.advance(ticks)

    def skip(self, seconds: float) -> None:
        self.timeline.seek(self.timeline.tick + seconds * TICKS_PER_SECOND)

    def choose(self, bot: int | None) -> None:
        if self.pilot and bot != self.pilot.bot:
            self.toggle_pilot()
        self.timeline.focus, self.scroll = bot, 0.0
        self.following &= bot is not None
        self.results_dismissed |= bot is not None

    def choose_next(self, step: int) -> None:
        self.choose(0 if self.chosen is None else (self.chosen + step) % len(self.cast.names))

    def toggle_follow(self) -> None:
        if self.chosen is None:
            self.choose(0)
        self.following = not self.following
        if not self.following:
            self.camera.show_all()
        elif self.camera.zoom < FOLLOWING_ZOOM:
            self.camera.magnify(FOLLOWING_ZOOM / self.camera.zoom, self.camera.viewport.centre)

    def show_all(self) -> None:
        self.following = False
        self.camera.show_all()

    def toggle_pilot(self) -> None:
        if self.pilot:
            self.pilot.recorder.hand_back(self.pilot.bot)
            self.pilot, self.notice = None, ""
        elif self.series is None or self.series.recorder.match.over:
            self.tell("This match has been played: it can only be watched.")
        elif self.chosen is None:
            self.tell("Click a bot first.")
        else:
            self.timeline.seek(self.timeline.replay.ticks)
            self.pilot, self.speed = Piloting(self.series.recorder, self.chosen), min(self.speed, 1.0)
            self.tell("W A S D to move, click to fire, right-click to walk there, 1 to 9 for weapons. T hands it back.")

    def send_to(self, place: Vec) -> None:
        if self.pilot is None:
            self.toggle_pilot()
        if self.pilot and self.timeline.is_live:
            self.pilot.recorder.send(self.pilot.bot, place)

    def rematch(self, same_seed: bool = False) -> None:
        """A replay starts again."""
        if self.series is None:
            self.timeline.seek(0)
            self.paused = False
            return
        try:
            self.series.rematch(same_seed)
        except InputError as error:
            self.tell(str(error))
        else:
            self._begin(Timeline(self.series.recorder))

    def save(self) -> None:
        try:
            self.tell(f"Saved {self.series.save()}" if self.series else "This is a saved replay already.")
        except InputError as error:
            self.tell(str(error))

    def back_out(self) -> None:
        if self.helping:
            self.helping = False
        elif self.shows_results:
            self.results_dismissed = True
        elif self.pilot:
            self.toggle_pilot()
        else:
            self.choose(None)

    def toggle_help(self) -> None:
        self.helping = not self.helping
