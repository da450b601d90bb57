"""How sure a win rate is. docs/lab.md gives the method."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import erfc, hypot, sqrt

Z = 1.959964  # 95% of a normal distribution lies within this many deviations
ONE_SIDED_Z = 1.644854
FALSE_ALARMS = 0.05


@dataclass(frozen=True)
class Estimate:
    """A value and its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%})"

    def covers(self, value: float) -> bool:
        return self.low <= value <= self.high

    def minus(self, other: "Estimate") -> "Estimate":
        """Newcombe's interval for the difference of two rates."""
        difference = self.value - other.value
        below = hypot(self.value - self.low, other.high - other.value)
        above = hypot(self.high - self.value, other.value - other.low)
        return Estimate(difference, difference - below, difference + above)


@dataclass
class Rate:
    """Results from 0 to 1, one from each independent round."""

    rounds: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, result: float) -> None:
        self.rounds += 1
        self.total += result
        self.squares += result * result

    @property
    def mean(self) -> float:
        return self.total / self.rounds

    @property
    def worth(self) -> float:
        """How many plain wins and losses would tell as much.

        A draw, or a round against several rivals, varies less than a coin does. An imagined win and an imagined
        loss, each adding 1/4 to both spreads, keep a short run of draws from looking like certainty.
        """
        spread = self.squares - self.total * self.mean
        spread_of_a_coin = self.total * (1 - self.mean)
        return self.rounds * (spread_of_a_coin + 0.5) / (spread + 0.5)

    def estimate(self) -> Estimate:
        """Wilson's interval, which stays honest near 0 and 1."""
        rate, pull = self.mean, Z * Z / self.worth
        centre = (rate + pull / 2) / (1 + pull)
        half = sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull)
        return Estimate(rate, max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half)))

    def chance_if_even(self) -> float:
        """The p-value: how often equals would end at least this far from a half."""
        return erfc(abs(self.mean - 0.5) * sqrt(2 * self.worth))


def beyond_noise(rates: Sequence[Rate]) -> list[bool]:
    """Which are not a half. By Holm's rule the chance of any false claim stays at 5%, however many are judged."""
    verdicts = [False] * len(rates)
    for place, (chance, index) in enumerate(sorted((rate.chance_if_even(), i) for i, rate in enumerate(rates))):
        if chance > FALSE_ALARMS / (len(rates) - place):
            break
        verdicts[index] = True
    return verdicts


def all_alike(rates: Sequence[Rate]) -> bool:
    """Whether one true rate could lie behind them all, by the chi-squared test."""
    worth = sum(rate.worth for rate in rates)
    pooled = sum(rate.mean * rate.worth for rate in rates) / worth
    scatter = sum(rate.worth * (rate.mean - pooled) ** 2 for rate in rates)
    # Wilson and Hilferty's formula for the value that chi-squared passes one time in twenty.
    freedom = len(rates) - 1
    critical = freedom * (1 - 2 / (9 * freedom) + ONE_SIDED_Z * sqrt(2 / (9 * freedom))) ** 3
    return scatter <= critical * pooled * (1 - pooled) + 1e-12
