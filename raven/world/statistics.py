"""How each bot played, added up from the events, and where it went."""

from typing import Final, final

from raven.core.arena import Arena
from raven.core.geometry import Vec, distance
from raven.world.events import Event, GoalChange, Hit, Kill, Pickup, Shot
from raven.world.world import World

CELLS_ACROSS: Final = 96
TICKS_BETWEEN_MARKS: Final = 75


@final
class WeaponUse:
    def __init__(self) -> None:
        self.shots = 0
        self.hits = 0
        self.kills = 0
        self.damage = 0.0
        self.total_range = 0.0  # px, over all shots


@final
class Play:
    """One bot's figures. `goal_ticks` is the time alive under each top-level goal."""

    def __init__(self, weapons: list[str]) -> None:
        self.weapons = {name: WeaponUse() for name in weapons}
        self.pickups: dict[str, int] = {}
        self.goal_ticks: dict[str, int] = {}
        self.goal_changes = 0
        self.flips = 0  # from one goal to another and back within a second
        self.goal = ""
        self.goal_since = 0
        self.previous_goal = ""

    def take_up(self, goal: str, tick: int) -> None:
        if self.goal:
            self.goal_ticks[self.goal] = self.goal_ticks.get(self.goal, 0) + tick - self.goal_since
        if goal and self.goal and goal != self.goal:
            self.goal_changes += 1
            if goal == self.previous_goal and tick - self.goal_since <= 60:
                self.flips += 1
        if goal != self.goal:
            self.previous_goal = self.goal
        self.goal, self.goal_since = goal, tick


def tally(events: list[Event], bots: int, weapons: list[str], last_tick: int) -> list[Play]:
    plays = [Play(weapons) for _ in range(bots)]
    for event in events:
        play = plays[event.bot]
        if isinstance(event, Shot):
            use = play.weapons[event.weapon]
            use.shots += 1
            use.total_range += distance(event.origin, event.aimed_at)
        elif isinstance(event, Hit):
            use = play.weapons[event.weapon]
            use.hits += 1 if event.first else 0
            use.damage += event.damage
        elif isinstance(event, GoalChange):
            play.take_up(event.goal, event.tick)
        elif isinstance(event, Pickup):
            play.pickups[event.kind] = play.pickups.get(event.kind, 0) + 1
        elif isinstance(event, Kill):
            play.weapons[event.weapon].kills += 1 if event.victim != event.bot else 0
            plays[event.victim].take_up("", event.tick)
    for play in plays:
        play.take_up("", last_tick)
    return plays


@final
class Tracks:
    """Where each bot went and died, as cells of a square grid laid over the arena and numbered row by row."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.cell = cell_size(world.arena)
        self.visits: list[list[int]] = [[] for _ in world.bots]

    def follow(self, marks: int) -> None:
        """Play on until the match is over, or everyone's place has been marked this many times."""
        for _ in range(marks):
            if self.world.over():
                break
            self.world.play(TICKS_BETWEEN_MARKS)
            for bot in self.world.living:
                self.visits[bot.number].append(self._cell_at(bot.body.position))

    def deaths(self) -> list[list[int]]:
        cells: list[list[int]] = [[] for _ in self.world.bots]
        for event in self.world.events:
            if isinstance(event, Kill):
                cells[event.victim].append(self._cell_at(event.position))
        return cells

    def _cell_at(self, position: Vec) -> int:
        low = self.world.arena.low
        column, row = int((position[0] - low[0]) / self.cell), int((position[1] - low[1]) / self.cell)
        return min(row, CELLS_ACROSS - 1) * CELLS_ACROSS + min(column, CELLS_ACROSS - 1)


def cell_size(arena: Arena) -> float:
    return max(arena.high[0] - arena.low[0], arena.high[1] - arena.low[1]) / CELLS_ACROSS
