"""Variants of one personality, each played against the same rivals on the same seeds."""

from collections.abc import Sequence
from dataclasses import dataclass

from raven.ai.personality import Personality, Seat
from raven.files.errors import InputError
from raven.files.personalities import Bots
from raven.lab.behaviour import Form
from raven.lab.running import Runner
from raven.lab.schedule import Lineup, Outcome, Schedule

Names = str | Sequence[str] | None


@dataclass(frozen=True)
class Opposition:
    """Each of `groups` is the other bots of one match: one rival in a duel, or the rest of the roster."""

    groups: list[list[Seat]]
    team: str = ""

    @staticmethod
    def of(bots: Bots, original: Personality, against: Names, roster: Names, count: int | None) -> "Opposition":
        """Duels `against` each of some; or else the roster's match, in which the variant takes its original's seat."""
        if against is not None:
            if roster is not None or count is not None:
                raise InputError("--against plays duels, and --roster and --count make a free-for-all. Keep one kind.")
            return Opposition([[Seat(seat.personality.name, seat.personality)] for seat in bots.seats(against)])
        seats = bots.seats(roster, count)
        own = next((seat for seat in seats if seat.personality.name == original.name), None)
        others, team = [seat for seat in seats if seat is not own] or seats, own.team if own else ""
        if team and all(seat.team == team for seat in others):
            raise InputError(f"{original.name} has no rival: all of the roster is on its team.")
        return Opposition([others], team)

    def __str__(self) -> str:
        names = ", ".join(dict.fromkeys(each.name for each in self.personalities))
        return f"in duels against {names}" if len(self.groups[0]) == 1 else f"in a free-for-all with {names}"

    @property
    def personalities(self) -> list[Personality]:
        return [seat.personality for group in self.groups for seat in group]

    def lineups(self, variants: Sequence[Personality]) -> list[Lineup]:
        """The variant comes first in each, and is the only entrant."""
        return [
            Lineup([Seat(variant.name, variant, self.team), *group], [number])
            for number, variant in enumerate(variants)
            for group in self.groups
        ]


class Trial(Form):
    """`edge` is the mean lead, scaled to lie between -1 and 1. It tells a near miss from a rout, as wins cannot."""

    def __init__(self) -> None:
        super().__init__()
        self._edges = 0.0

    def add(self, outcome: Outcome, seat: int) -> None:
        super().add(outcome, seat)
        score, lead = outcome.scores[seat], outcome.leads[seat]
        self._edges += lead / (abs(score) + abs(score - lead) + 4)  # 1 to 0 is no rout

    @property
    def edge(self) -> float:
        return self._edges / self.habits.matches


def run_trials(runner: Runner, schedule: Schedule) -> list[Trial]:
    """One for each variant of a schedule of `Opposition.lineups`."""
    last = schedule.lineups[-1]
    trials = [Trial() for _ in range(last.entrants[0] + 1)]

    def take(outcome: Outcome) -> None:
        trials[outcome.fixture.lineup.entrants[0]].add(outcome, 0)
        if outcome.fixture.lineup is last:
            for trial in trials:
                trial.end_round()

    runner.run(schedule, take)
    return trials
