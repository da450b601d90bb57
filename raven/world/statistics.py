"""How each bot played, added up from the events."""

from typing import final

from raven.core.geometry import distance
from raven.world.events import Event, GoalChange, Hit, Kill, Pickup, Shot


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
