"""Time is a count of ticks, 60 to the second."""

from typing import Final, final

from mypy_extensions import i64

Tick = i64  # to Python an int; compiled, a machine integer

TICKS_PER_SECOND: Final = 60
LONG_AGO: Final = -1_000_000_000
NEVER: Final = 1_000_000_000


def ticks(seconds: float) -> Tick:
    return int(seconds * 60.0 + 0.5)


def per_tick(per_second: float) -> float:
    return per_second / 60.0


def period(times_per_second: float) -> Tick:
    """The ticks between two runs of something that must run at least this often."""
    return max(1, int(60.0 / times_per_second))


@final
class Regulator:
    """Lets a job run a few times a second instead of at every tick."""

    def __init__(self, times_per_second: float) -> None:
        self.period = period(times_per_second)
        self.due: Tick = 0

    def ready(self, now: Tick) -> bool:
        if now < self.due:
            return False
        self.due = now + self.period
        return True

    def hurry(self) -> None:
        self.due = 0
