"""Picking some bots out of many, quickly."""

from typing import final

from mypy_extensions import i64

from raven.world.bot import Bot


@final
class Shortlist:
    """Writes down every bot offered, and counts only the wanted ones, so that the next overwrites the rest.

    In a crowd, `if wanted: append` is a branch that the processor often guesses wrong, and a list that keeps growing.
    """

    def __init__(self) -> None:
        self._places: list[Bot] = []
        self._taken: i64 = 0

    def offer(self, bot: Bot, wanted: bool) -> None:
        if self._taken == len(self._places):
            self._places.append(bot)
        self._places[self._taken] = bot
        self._taken += i64(wanted)

    def take(self) -> list[Bot]:
        """The wanted ones; then it begins again."""
        count, self._taken = self._taken, 0
        return self._places[:count]
