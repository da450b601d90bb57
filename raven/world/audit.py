"""Plays a match tick by tick and counts what must not happen. It relies on neither zones nor sweeps."""

from typing import Final, final

from raven.ai.goal import Goal
from raven.ai.goals.basic import Dodge, Wait
from raven.core.geometry import Vec, between, crossing, distance, near_segment, within
from raven.core.grid import Grid
from raven.core.walls import Wall
from raven.world.bot import Bot
from raven.world.events import Hit, Spawn, Teleported
from raven.world.world import World

STUCK_TICKS: Final = 120
TOLERANCE: Final = 1e-4  # px
PIECE: Final = 32.0


@final
class Trail:
    """Where a bot has been for the last two seconds of travelling."""

    def __init__(self, position: Vec) -> None:
        self.position = position
        self.recent: list[Vec] = []
        self.is_stuck = False


@final
class Audit:
    """Counts are bot-ticks, except for crossings, passages and hits. `faults` says where the first few were."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.alive = 0
        self.stuck = 0
        self.in_walls = 0
        self.walls_crossed = 0  # shut doors, and drops upwards, count too
        self.hits_through_walls = 0
        self.out_of_bounds = 0  # a position that is not a number counts too
        self.door_passages = 0
        self.deepest_stack = 0
        self.faults: list[str] = []
        self._trails = [Trail(bot.body.position) for bot in world.bots]
        self._walls: Grid[Wall] = Grid(world.arena.low, world.arena.high, PIECE)
        for wall in world.arena.walls.all:
            self._walls.add_line(wall, wall.start, wall.end, PIECE + world.arena.radius)

    def violations(self) -> int:
        return self.in_walls + self.walls_crossed + self.hits_through_walls + self.out_of_bounds

    def stuck_share(self) -> float:
        return float(self.stuck) / float(max(1, self.alive))

    def step(self, count: int) -> None:
        world = self.world
        for _ in range(count):
            seen = len(world.events)
            world.step(1)
            for event in world.events[seen:]:
                if isinstance(event, (Spawn, Teleported)):
                    self._trails[event.bot] = Trail(world.bots[event.bot].body.position)
                elif isinstance(event, Hit) and self._wall_between(event.source, event.position):
                    self.hits_through_walls += 1
                    self._note(world.bots[event.victim], "was hit through a wall")
            for bot in world.living:
                self.alive += 1
                self._check_body(bot, self._trails[bot.number])
                self._check_progress(bot, self._trails[bot.number])

    def _check_body(self, bot: Bot, trail: Trail) -> None:
        arena, before, now = self.world.arena, trail.position, bot.body.position
        trail.position = now
        if not (arena.low[0] <= now[0] <= arena.high[0] and arena.low[1] <= now[1] <= arena.high[1]):
            self.out_of_bounds += 1
            self._note(bot, "is outside the map")
            return
        inside, drop = False, arena.drop_across(before, now)
        crossed = self._wall_between(before, now) or (drop is not None and drop.is_below(before))
        for wall in self._walls.at(now):
            inside = inside or near_segment(now, wall.start, wall.end, arena.radius - TOLERANCE)
        for leaf in self.world.space.leaves:
            if leaf.shut > 0.0:
                inside = inside or near_segment(now, leaf.start, leaf.tip, arena.radius - TOLERANCE)
                crossed = crossed or crossing(before, now, leaf.start, leaf.tip) <= 1.0
        self.door_passages += 0 if arena.door_across(before, now) is None else 1
        self.in_walls += 1 if inside else 0
        self.walls_crossed += 1 if crossed else 0
        if inside or crossed:
            self._note(bot, "is in a wall" if inside else "crossed a wall")

    def _check_progress(self, bot: Bot, trail: Trail) -> None:
        """Stuck: within one radius of where it was two seconds ago, all that time, and never there on purpose."""
        innermost: Goal = bot.mind.brain
        depth = 1
        while innermost.subgoal is not None:
            innermost, depth = innermost.subgoal, depth + 1
        self.deepest_stack = max(self.deepest_stack, depth)
        if isinstance(innermost, (Dodge, Wait)):
            trail.recent.clear()
            return
        trail.recent.append(trail.position)
        if len(trail.recent) > STUCK_TICKS:
            spot = trail.recent.pop(0)
            was_stuck, trail.is_stuck = trail.is_stuck, _all_within(trail.recent, spot, self.world.arena.radius)
            if trail.is_stuck:
                # The two seconds that it took to tell are stuck time too.
                self.stuck += 1 if was_stuck else STUCK_TICKS
                if not was_stuck:
                    self._note(bot, "is stuck")
        else:
            trail.is_stuck = False

    def _wall_between(self, start: Vec, end: Vec) -> bool:
        pieces = int(distance(start, end) / PIECE) + 1
        for piece in range(pieces):
            for wall in self._walls.at(between(start, end, float(piece) / float(pieces))):
                if crossing(start, end, wall.start, wall.end) <= 1.0:
                    return True
        return False

    def _note(self, bot: Bot, what: str) -> None:
        if len(self.faults) < 20:
            x, y = bot.body.position
            self.faults.append(
                f"tick {self.world.tick}: {bot.name} {what} at {x:.1f},{y:.1f} in {'>'.join(bot.goals())}"
            )


def _all_within(points: list[Vec], spot: Vec, radius: float) -> bool:
    for point in reversed(points):
        if not within(point, spot, radius):
            return False
    return True
