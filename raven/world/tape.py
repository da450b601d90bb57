"""Plays a world while noting where everything is, in few enough bits to keep. It only reads the world.

docs/formats.md gives the layout of the words, which stored replays depend on.
"""

from collections.abc import MutableSequence
from typing import Final, final

from mypy_extensions import i64

from raven.core.geometry import Vec, clamp
from raven.world.bot import Bot
from raven.world.combat import Projectile
from raven.world.world import World

ROW_TICKS: Final = 6
STEPS_A_PIXEL: Final = 16.0
PLACE_BITS: Final = 19  # for each of x and y
FACING_SHIFT: Final = 38
HEALTH_SHIFT: Final = 47
WEAPON_SHIFT: Final = 54
HUMAN_SHIFT: Final = 59
QUARTER_TURN: Final = 128
FULL: Final = 127  # health, or a door that is shut
OWNER_SHIFT: Final = 5
LAUNCH_SHIFT: Final = 16


@final
class Tape:
    """`rows` gets a row every ROW_TICKS. `flights` gets three words a projectile: its launch, origin and end."""

    def __init__(self, world: World, rows: MutableSequence[int], flights: MutableSequence[int]) -> None:
        self.world = world
        self.rows = rows
        self.flights = flights
        self._launched = world.combat.launched
        self._in_the_air: list[tuple[Projectile, int]] = []  # each with the index of its end in `flights`
        rows.extend(row_of(world))

    def play(self, count: int, past_the_end: bool) -> None:
        world = self.world
        for _ in range(count):
            if world.over() and not past_the_end:
                break
            world.step(1)
            if world.combat.launched != self._launched:
                self._note_launches()
            if world.tick % ROW_TICKS == 0:
                self.rows.extend(row_of(world))
        self._note_ends()

    def _note_launches(self) -> None:
        world = self.world
        for projectile in world.combat.projectiles:
            if projectile.number > self._launched:
                volley = projectile.volley
                launch = world.tick << LAUNCH_SHIFT | volley.owner.number << OWNER_SHIFT | volley.weapon.index
                self.flights.extend([launch, _place(volley.origin, world.arena.low), 0])
                self._in_the_air.append((projectile, len(self.flights) - 1))
        self._launched = world.combat.launched

    def _note_ends(self) -> None:
        """A projectile that has landed keeps its last position. One that has not ends, so far, where it is."""
        for projectile, index in self._in_the_air:
            self.flights[index] = _place(projectile.position, self.world.arena.low)
        flying = set(self.world.combat.projectiles)
        self._in_the_air = [entry for entry in self._in_the_air if entry[0] in flying]


def row_of(world: World) -> list[int]:
    """A word for each bot, then one for each door."""
    row = [_pose(bot, world.arena.low) for bot in world.bots]
    for leaf in world.space.leaves:
        row.append(int(leaf.shut * FULL + 0.5))
    return row


def _pose(bot: Bot, low: Vec) -> int:
    body = bot.body
    health: i64 = max(1, int(body.health_share() * FULL + 0.5)) if bot.alive else 0
    human: i64 = 1 if bot.human else 0
    word = _place(body.position, low) | _bearing(body.facing) << FACING_SHIFT | health << HEALTH_SHIFT
    return word | body.gun.weapon.index << WEAPON_SHIFT | human << HUMAN_SHIFT


def _place(point: Vec, low: Vec) -> i64:
    return _steps(point[0] - low[0]) | _steps(point[1] - low[1]) << PLACE_BITS


def _steps(pixels: float) -> i64:
    return int(clamp(pixels * STEPS_A_PIXEL + 0.5, 0.0, float((1 << PLACE_BITS) - 1)))


def _bearing(facing: Vec) -> i64:
    """How far round a diamond it points. Unlike an angle, that comes out the same on every machine."""
    rise = facing[1] / (abs(facing[0]) + abs(facing[1]))
    quarters = 4.0 + rise if facing[0] >= 0.0 else 2.0 - rise
    return int(quarters * QUARTER_TURN + 0.5) % (4 * QUARTER_TURN)
