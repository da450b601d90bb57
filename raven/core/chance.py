"""Seeded random numbers that are the same on every machine, compiled or not."""

from typing import Final, final

from mypy_extensions import i64

from raven.core.geometry import PI, Vec, direction_at

MASK: Final = 0xFFFFFFFF


@final
class Random:
    """One stream of Doty-Humphrey's "small fast counting" generator, which needs only 32-bit adds and shifts."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        self.a: i64 = seed & MASK
        self.b: i64 = (seed >> 32) & MASK
        self.c: i64 = stream & MASK
        self.counter: i64 = 1
        for _ in range(16):  # until neighbouring seeds have nothing in common
            self._next()

    def _next(self) -> i64:
        result = (self.a + self.b + self.counter) & MASK
        self.counter = (self.counter + 1) & MASK
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c + (self.c << 3)) & MASK
        self.c = (((self.c << 21) | (self.c >> 11)) + result) & MASK
        return result

    def fraction(self) -> float:
        """From 0 up to, but never, 1."""
        return float(self._next()) / 4294967296.0

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.fraction()

    def below(self, count: int) -> int:
        return int(self.fraction() * count)

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def spread(self, limit: float) -> float:
        """Within +-limit, and most often near 0."""
        return (self.fraction() - self.fraction()) * limit

    def direction(self) -> Vec:
        return direction_at(self.uniform(-PI, PI))

    def state(self) -> tuple[int, int, int, int]:
        return (int(self.a), int(self.b), int(self.c), int(self.counter))
