"""Plays a match and records it. A person's part in the match goes through here too, so that it can be repeated."""

from pathlib import Path
from zlib import crc32

from raven.ai.personality import Personality, Seat
from raven.core.geometry import Vec
from raven.files.replay import Input, Player, Replay, save_replay
from raven.files.replay.columns import FARTHEST
from raven.files.seats import pack_seats
from raven.match import Match, Result
from raven.replay.rerun import Rerun
from raven.world.digest import ENGINE_VERSION, state_of
from raven.world.tape import Tape, row_of

CHECK_TICKS = 600


class Recorder:
    """Step the recorder in place of its match. Inputs take effect as the next tick begins."""

    def __init__(self, match: Match) -> None:
        if match.tick:
            raise ValueError(f"a match is recorded from its start, and this one is at tick {match.tick}")
        setup = match.setup
        players = [Player(seat.name, seat.personality.name, seat.team) for seat in setup.seats]
        self.match = match
        self.world = match.world
        self.replay = Replay(ENGINE_VERSION, match.seed, setup.atlas, setup.rules, pack_seats(setup.seats), players)
        self.replay.events = match.events
        self.replay.last_row = row_of(match.world)
        self._tape = Tape(match.world, self.replay.rows, self.replay.flights)
        self._rerun = Rerun(match, self.replay.inputs, self._play)
        self._past_the_end = False
        self._check()

    def step(self, ticks: int = 1, past_the_end: bool = True) -> None:
        """Play exactly this many ticks or, if not `past_the_end`, stop at the time or frag limit."""
        self._expect_no_gap()
        self._past_the_end = past_the_end
        if past_the_end or not self.match.over:
            self._rerun.step(ticks)

    def run(self) -> Result:
        """Play to the match's time or frag limit."""
        self.step(self.world.time_limit - self.world.tick, past_the_end=False)
        return self.match.result()

    def _play(self, ticks: int) -> None:
        world, end = self.world, self.world.tick + ticks
        while world.tick < end and (self._past_the_end or not world.over()):
            self._tape.play(min(end - world.tick, CHECK_TICKS - world.tick % CHECK_TICKS), self._past_the_end)
            self.replay.ticks, self.replay.last_row = world.tick, row_of(world)
            if world.tick % CHECK_TICKS == 0:
                self._check()

    def _check(self) -> None:
        state = state_of(self.world)
        self.replay.parts = list(state)
        self.replay.checks[self.world.tick] = [crc32(repr(part).encode()) for part in state.values()]

    def _expect_no_gap(self) -> None:
        if self.world.tick != self.replay.ticks:
            raise ValueError("the match was played without its recorder: call step() and run() on the recorder")

    def finish(self) -> Replay:
        """The replay, with the digests of the present tick. Recording may go on afterwards."""
        self._expect_no_gap()
        self._check()
        self.replay.digest = self.match.digest()
        return self.replay

    def save(self, path: str | Path) -> None:
        save_replay(self.finish(), path)

    def take_over(self, bot: int) -> None:
        self._note(Input(self.world.tick, bot, "take over"))

    def hand_back(self, bot: int) -> None:
        self._note(Input(self.world.tick, bot, "hand back"))

    def steer(self, bot: int, move: Vec, aim_at: Vec | None = None, firing: bool = False, weapon: int = 0) -> None:
        """Set the controls of a bot that has been taken over. They hold until set again. Places are in pixels."""
        point = None if aim_at is None else _floats(aim_at)
        self._note(Input(self.world.tick, bot, "steer", _floats(move), point, firing, weapon))

    def send(self, bot: int, destination: Vec) -> None:
        """Have a bot that has been taken over walk there."""
        self._note(Input(self.world.tick, bot, "send", point=_floats(destination)))

    def retune(self, bot: int, personality: Personality) -> None:
        seat = Seat(self.replay.players[bot].name, personality)
        self._note(Input(self.world.tick, bot, "retune", seat=pack_seats([seat])[0]))

    def _note(self, given: Input) -> None:
        if given.bot not in range(len(self.world.bots)) or given.weapon not in range(len(self.world.rules.weapons)):
            raise ValueError(f"this match has no bot {given.bot}, or no weapon {given.weapon}")
        self.replay.inputs.append(given)


def _floats(point: Vec) -> Vec:
    """As they will be when read from a file."""
    if not all(abs(part) <= FARTHEST for part in point):
        raise ValueError(f"{point} is not a place or a direction on a map")
    return (float(point[0]), float(point[1]))
