"""A point for an enemy; one off for yourself or a friend."""

from typing import final

from raven.world.bot import Bot


@final
class Scoreboard:
    """`best` is the highest score that any team, or bot without one, has reached."""

    def __init__(self) -> None:
        self.teams: dict[str, int] = {}
        self.best = 0

    def record(self, killer: Bot, victim: Bot) -> None:
        points = -1 if killer.is_ally(victim) else 1
        victim.deaths += 1
        killer.score += points
        if killer is victim:
            killer.suicides += 1
        else:
            killer.kills += 1
        if killer.team:
            self.teams[killer.team] = self.team_score(killer.team) + points
        self.best = max(self.best, self.team_score(killer.team) if killer.team else killer.score)

    def team_score(self, team: str) -> int:
        return self.teams.get(team, 0)
