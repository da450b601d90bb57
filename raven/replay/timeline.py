"""A place in a match, live or recorded, that can move either way.

The picture of any moment comes at once from the recording. The bots' minds are not recorded: to see them, the
match is played again up to that tick, a little in each frame.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from time import perf_counter

from raven import COMPILED
from raven.core.geometry import clamp
from raven.files.replay import Replay
from raven.match import Match, Setup
from raven.replay.ledger import Ledger
from raven.replay.recorder import Recorder
from raven.replay.rerun import CannotRerun, Rerun, setup_of
from raven.replay.track import Flight, Pose, Track
from raven.world.digest import ENGINE_VERSION
from raven.world.tape import ROW_TICKS, row_of
from raven.world.world import World

HISTORY_TICKS = 480
HISTORY_STEP = 2 * ROW_TICKS
MOST_HISTORIES = 16  # in a larger crowd, only the bot in focus has one
BOT_TICKS_AT_ONCE = 8000 if COMPILED else 300  # between looks at the clock


@dataclass
class Frame:
    """`time` is in ticks, and may lie between two."""

    time: float
    poses: list[Pose]
    doors: list[float]
    flights: list[Flight]
    goals: list[str]
    returns: list[int]


class Timeline:
    def __init__(self, source: Recorder | Replay) -> None:
        self.recorder = source if isinstance(source, Recorder) else None
        self.replay = source.replay if isinstance(source, Recorder) else source
        self.track = Track(self.replay)
        self.ledger = Ledger(self.replay)
        self.time = 0.0
        self.focus: int | None = None
        self.no_minds = ""  # why the match cannot be played again, if it cannot
        self._setup: Setup | None = self.recorder.match.setup if self.recorder else None
        self._past: Rerun | None = None
        self._rows: dict[int, Sequence[int]] = {}  # exact ones, around the present
        self._scores: dict[int, dict[int, dict[str, float]]] = {}  # by tick, bot and evaluator
        if self.replay.engine != ENGINE_VERSION:
            self.no_minds = f"This was recorded by engine version {self.replay.engine}, and this is {ENGINE_VERSION}."

    @property
    def tick(self) -> int:
        return math.ceil(self.time)

    @property
    def is_live(self) -> bool:
        """Whether this is the newest tick of a match that is still going on."""
        return self.recorder is not None and self.tick == self.replay.ticks and not self.recorder.match.over

    @property
    def has_ended(self) -> bool:
        return self.time == self.replay.ticks and not self.is_live

    @property
    def world(self) -> World | None:
        """The engine at this very tick, once `catch_up` has got there. Only read it."""
        for player in (self.recorder, self._past):
            if player is not None and player.world.tick == self.tick:
                return player.world
        return None

    def seek(self, time: float) -> None:
        """Go anywhere in what has been played."""
        self.time = clamp(float(time), 0.0, float(self.replay.ticks))

    def advance(self, ticks: float, seconds: float = math.inf) -> None:
        """Go forward, playing a live match on for at most so many `seconds` of the wall clock."""
        time = self.time + ticks
        if self.recorder is not None and time > self.replay.ticks:
            self._play(self.recorder, math.ceil(time), perf_counter() + seconds)
            self.ledger.read_on()
        self.seek(time)

    def catch_up(self, seconds: float = math.inf) -> None:
        """Work towards having `world`, for at most about so long."""
        if self.no_minds or self.world is not None:
            return
        try:
            self._setup = self._setup or setup_of(self.replay)
            if self._past is None or self._past.world.tick > self.tick:
                self._past = Rerun(Match(setup=self._setup, seed=self.replay.seed), self.replay.inputs)
                self._check(self._past.world)
            self._play(self._past, self.tick, perf_counter() + seconds)
        except CannotRerun as error:
            self.no_minds, self._past, self._rows = str(error), None, {}

    def _play(self, player: Recorder | Rerun, target: int, deadline: float) -> None:
        world = player.world
        self._rows = {tick: row for tick, row in self._rows.items() if target - 1 <= tick <= target}
        self._scores = {tick: each for tick, each in self._scores.items() if 0 <= target - tick < HISTORY_TICKS}
        for stop in _stops(world.tick, target, max(1, BOT_TICKS_AT_ONCE // len(world.bots))):
            if world.tick == target - 1:
                self._rows[world.tick] = row_of(world)
            if isinstance(player, Recorder):
                player.step(stop - world.tick, past_the_end=False)
            else:
                player.step(stop - world.tick)
                self._check(world)
                world.events.clear()
            if world.tick % HISTORY_STEP == 0 and target - world.tick < HISTORY_TICKS:
                self._note_scores(world)
            if world.tick < stop or perf_counter() > deadline:
                break
        self._rows[world.tick] = row_of(world)

    def _check(self, world: World) -> None:
        recorded = world.tick % ROW_TICKS == 0 or world.tick == self.replay.ticks
        if recorded and row_of(world) != list(self.track.row_at(world.tick)):
            raise CannotRerun("Played again, the match turns out differently: it was staged, or the code has changed.")

    def _note_scores(self, world: World) -> None:
        crowded = len(world.bots) > MOST_HISTORIES
        bots = world.bots if not crowded else [] if self.focus is None else [world.bots[self.focus]]
        self._scores[world.tick] = {
            bot.number: {line.name: line.score for line in bot.mind.brain.explain(bot.mind)}
            for bot in bots
            if bot.alive
        }

    def history(self, bot: int) -> list[dict[str, float]]:
        """The scores that its brain gave its options, every HISTORY_STEP ticks up to now."""
        last = self.tick - self.tick % HISTORY_STEP
        ticks = range(last - HISTORY_TICKS + HISTORY_STEP, last + 1, HISTORY_STEP)
        return [self._scores.get(tick, {}).get(bot, {}) for tick in ticks]

    def frame(self) -> Frame:
        time, track, tick = self.time, self.track, int(self.time)
        if tick in self._rows and self.tick in self._rows:
            start, end, before, after = tick, self.tick, self._rows[tick], self._rows[self.tick]
        else:
            start, end = track.ticks_around(time)
            before, after = track.row_at(start), track.row_at(end)
        share = (time - start) / max(1, end - start)
        poses, doors = track.poses(before, after, share), track.doors(before, after, share)
        return Frame(time, poses, doors, track.flights(time), self.ledger.goals(tick), self.ledger.returns(tick))


def _stops(start: int, target: int, stride: int) -> Iterator[int]:
    """Long strides; then each tick of the history; then the last two ticks, to draw the bots between them."""
    history = max(start, target - HISTORY_TICKS) // HISTORY_STEP * HISTORY_STEP
    stops = chain(range(start, history, stride), range(history, target - 1, HISTORY_STEP), (target - 1, target))
    return (stop for stop in stops if stop > start)
