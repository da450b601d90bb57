"""Reads back the words that `raven.world.tape` wrote: where the bots, doors and projectiles were."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from math import dist, hypot

from raven.core.clock import per_tick
from raven.core.geometry import Vec, between
from raven.files.replay import Replay
from raven.world import tape
from raven.world.tape import ROW_TICKS

PLACE_MASK = (1 << tape.PLACE_BITS) - 1
WEAPON_MASK = 31
OWNER_MASK = 2047


def _direction(bearing: int) -> Vec:
    quarters = bearing / tape.QUARTER_TURN
    x, y = abs(quarters - 2) - 1, 1 - abs((quarters + 1) % 4 - 2)
    return (x / hypot(x, y), y / hypot(x, y))


DIRECTIONS = [_direction(bearing) for bearing in range(4 * tape.QUARTER_TURN)]


@dataclass(slots=True)
class Pose:
    position: Vec
    facing: Vec
    health: float  # from 1 down to 0, which is dead
    weapon: int
    human: bool


@dataclass(slots=True)
class Flight:
    """A projectile in the air."""

    owner: int
    weapon: int
    position: Vec
    direction: Vec
    flown: float


class Track:
    def __init__(self, replay: Replay) -> None:
        arena, rules = replay.atlas.arena, replay.rules
        self.replay = replay
        self.low = arena.low
        self.bots = len(replay.players)
        self.width = self.bots + len(arena.doors)
        self.speeds = [per_tick(weapon.speed) for weapon in rules.weapons]
        reach = min(rules.sight_range, dist(arena.low, arena.high))
        self.longest_flight = max((reach / speed for speed in self.speeds if speed), default=0.0)
        self.longest_stride = 2 * ROW_TICKS * per_tick(rules.body.speed) + rules.body.radius  # from row to row

    def row_at(self, tick: int) -> Sequence[int]:
        """For the last tick, or a multiple of ROW_TICKS."""
        if tick == self.replay.ticks:
            return self.replay.last_row
        start = tick // ROW_TICKS * self.width
        return self.replay.rows[start : start + self.width]

    def ticks_around(self, time: float) -> tuple[int, int]:
        """The ticks of the rows on either side."""
        before = self.replay.ticks if time >= self.replay.ticks else int(time) // ROW_TICKS * ROW_TICKS
        return before, min(before + ROW_TICKS, self.replay.ticks)

    def place(self, word: int) -> Vec:
        x, y = word & PLACE_MASK, word >> tape.PLACE_BITS & PLACE_MASK
        return (self.low[0] + x / tape.STEPS_A_PIXEL, self.low[1] + y / tape.STEPS_A_PIXEL)

    def pose(self, word: int) -> Pose:
        return Pose(
            self.place(word),
            DIRECTIONS[(word >> tape.FACING_SHIFT) % len(DIRECTIONS)],
            (word >> tape.HEALTH_SHIFT & tape.FULL) / tape.FULL,
            (word >> tape.WEAPON_SHIFT & WEAPON_MASK) % len(self.speeds),
            bool(word >> tape.HUMAN_SHIFT & 1),
        )

    def poses(self, before: Sequence[int], after: Sequence[int], share: float) -> list[Pose]:
        """Part of the way between two rows. A bot that respawns or teleports does not glide."""
        poses = [self.pose(word) for word in before[: self.bots]]
        for pose, word in zip(poses, after if share else (), strict=False):
            place = self.place(word)
            if pose.health and dist(pose.position, place) <= self.longest_stride:
                pose.position = between(pose.position, place, share)
                x, y = between(pose.facing, DIRECTIONS[(word >> tape.FACING_SHIFT) % len(DIRECTIONS)], share)
                if size := hypot(x, y):
                    pose.facing = (x / size, y / size)
        return poses

    def past_poses(self, bot: int, time: float, count: int) -> list[Pose]:
        """From the latest rows, newest first."""
        newest = int(time) // ROW_TICKS
        return [self.pose(self.replay.rows[row * self.width + bot]) for row in range(newest, -1, -1)[:count]]

    def doors(self, before: Sequence[int], after: Sequence[int], share: float) -> list[float]:
        """How far shut each is, from 0 to 1."""
        pairs = zip(before[self.bots :], after[self.bots :], strict=True)
        return [((a & tape.FULL) * (1 - share) + (b & tape.FULL) * share) / tape.FULL for a, b in pairs]

    def flights(self, time: float) -> list[Flight]:
        words, found = self.replay.flights, []
        starts = range(0, len(words), 3)
        first = bisect_left(starts, time - self.longest_flight, key=lambda at: words[at] >> tape.LAUNCH_SHIFT)
        for at in starts[first:]:
            launch = words[at]
            age = time + 1 - (launch >> tape.LAUNCH_SHIFT)  # it flies in the tick of its launch too
            if age <= 0:
                break
            weapon = (launch & WEAPON_MASK) % len(self.speeds)
            origin, end = self.place(words[at + 1]), self.place(words[at + 2])
            flown, length = age * self.speeds[weapon], dist(origin, end)
            if length and flown <= length + 2 / tape.STEPS_A_PIXEL:
                direction = ((end[0] - origin[0]) / length, (end[1] - origin[1]) / length)
                owner = (launch >> tape.OWNER_SHIFT & OWNER_MASK) % self.bots
                found.append(Flight(owner, weapon, between(origin, end, flown / length), direction, flown))
        return found
