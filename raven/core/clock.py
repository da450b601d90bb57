"""Time is a count of ticks, 60 to the second."""

from typing import Final, final

from mypy_extensions import i64

from raven.core.rules import RateRules

Tick = i64  # to Python an int; compiled, a machine integer

TICKS_PER_SECOND: Final = 60
LONG_AGO: Final = -1_000_000_000
NEVER: Final = 1_000_000_000


def ticks(seconds: float) -> Tick:
    return int(seconds * 60.0 + 0.5)


def per_tick(per_second: float) -> float:
    return per_second / 60.0


def next_beat(now: Tick, period: Tick, phase: Tick) -> Tick:
    """The first tick after `now` that is a whole number of periods from `phase`."""
    return now + period - (now - phase) % period


def _period(times_per_second: float) -> Tick:
    """The ticks between two runs of something that must run at least this often."""
    return max(1, int(60.0 / times_per_second))


@final
class Periods:
    """The ticks between two runs of each job that need not run at every tick."""

    def __init__(self, rates: RateRules) -> None:
        self.sight = _period(rates.sight)
        self.tracking = _period(rates.tracking)
        self.targeting = _period(rates.targeting)
        self.arbitration = _period(rates.arbitration)
        self.weapon_choice = _period(rates.weapon_choice)
        self.triggers = _period(rates.triggers)
