"""Fuzzy logic."""

from typing import final


@final
class FuzzyModule:
    def evaluate(self, inputs: list[float]) -> float:
        raise NotImplementedError
