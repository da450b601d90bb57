"""How a personality fared and what it did, added up over its matches."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import numpy as np

from raven.lab.intervals import Rate
from raven.lab.playing import COUNTS, WEAPON_COUNTS, unpack_cells
from raven.lab.schedule import Outcome
from raven.world.statistics import CELLS_ACROSS


@dataclass(frozen=True)
class WeaponFigures:
    """`use` is its share of the bot's shots. `kills` and `damage` are for one match."""

    use: float
    accuracy: float
    kills: float
    damage: float


@dataclass(frozen=True)
class Behaviour:
    """Counts are for one bot in one match. `fighting_range` is the mean length of a shot, in pixels.

    `goals` has the share of its time alive under each top-level goal, the largest first.
    """

    kills: float
    deaths: float
    suicides: float
    accuracy: float
    fighting_range: float
    weapons: dict[str, WeaponFigures]
    pickups: dict[str, float]
    goals: dict[str, float]


class Habits:
    """Running sums of one entrant's part in the records."""

    def __init__(self) -> None:
        self.matches = 0
        self.counts: Counter[str] = Counter()
        self.pickups: Counter[str] = Counter()
        self.goal_ticks: Counter[str] = Counter()
        self.weapons: dict[str, list[int]] = defaultdict(lambda: [0] * len(WEAPON_COUNTS))

    def add(self, bot: dict[str, Any]) -> None:
        self.matches += 1
        for name in COUNTS:
            self.counts[name] += bot[name]
        self.pickups.update(bot["pickups"])
        self.goal_ticks.update(bot["goal_ticks"])
        for name, counts in bot["weapons"].items():
            self.weapons[name] = [total + count for total, count in zip(self.weapons[name], counts, strict=True)]

    def behaviour(self) -> Behaviour:
        matches, all_shots, alive = self.matches, self.counts["shots"], self.goal_ticks.total()
        return Behaviour(
            kills=self.counts["kills"] / matches,
            deaths=self.counts["deaths"] / matches,
            suicides=self.counts["suicides"] / matches,
            accuracy=_share(self.counts["hits"], all_shots),
            fighting_range=_share(sum(total_range for *_, total_range in self.weapons.values()), all_shots),
            weapons={
                name: WeaponFigures(_share(shots, all_shots), _share(hits, shots), kills / matches, damage / matches)
                for name, (shots, hits, kills, damage, _) in self.weapons.items()
            },
            pickups={kind: count / matches for kind, count in sorted(self.pickups.items())},
            goals={goal: _share(ticks, alive) for goal, ticks in self.goal_ticks.most_common()},
        )


class Form:
    """All that is added up for one entrant, of a tournament or of a trial."""

    def __init__(self) -> None:
        self.rate = Rate()
        self.habits = Habits()
        self.wins_this_round: list[float] = []
        self.extremes: list[tuple[int, Outcome]] = []  # the worst and the best, each with its lead

    def add(self, outcome: Outcome, seat: int) -> None:
        self.habits.add(outcome.bots[seat])
        self.wins_this_round.append(outcome.wins[seat])
        candidates = [*self.extremes, (outcome.leads[seat], outcome)]
        self.extremes = [choose(candidates, key=lambda each: each[0]) for choose in (min, max)]

    def end_round(self) -> None:
        self.rate.add(fmean(self.wins_this_round))
        self.wins_this_round.clear()


class Heat:
    """How often one entrant was seen in, and died in, each cell of one map: arrays indexed by row, then column."""

    def __init__(self) -> None:
        self.visits, self.deaths = np.zeros((2, CELLS_ACROSS, CELLS_ACROSS), np.int64)

    def add(self, bot: dict[str, Any]) -> None:
        np.add.at(self.visits.reshape(-1), unpack_cells(bot["visits"]), 1)
        np.add.at(self.deaths.reshape(-1), unpack_cells(bot["died_at"]), 1)


def _share(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def in_order_of_use(tables: list[dict[str, float]]) -> list[str]:
    """The keys of several entrants' goals or pickups, as the columns of one table."""
    totals: dict[str, float] = defaultdict(float)
    for table in tables:
        for key, value in table.items():
            totals[key] += value
    return sorted(totals, key=lambda key: -totals[key])
