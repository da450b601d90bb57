"""Head-to-head records, and the Bradley-Terry ratings that explain them best."""

import math

import numpy as np
from numpy.typing import NDArray

from raven.lab.intervals import Estimate, Rate, Z
from raven.lab.schedule import Outcome

AVERAGE = 1500.0
POINTS_PER_LOG_ODDS = 400 / math.log(10)  # Elo's scale: 400 points ahead wins ten times for each loss

Floats = NDArray[np.float64]


class Records:
    """Each round, an entrant takes from 0 to 1 off each rival: the share of their meetings that it finished ahead in.

    Only sums are kept, so memory does not grow with the rounds.
    """

    def __init__(self, entrants: int) -> None:
        self.rounds = 0
        self.totals, self.squares, self.products, self.points, self.meetings = np.zeros((5, entrants, entrants))
        self.rivals = np.zeros((entrants, entrants), bool)

    def add(self, outcome: Outcome) -> None:
        lineup = outcome.fixture.lineup
        scores, sides, entrants = np.array([outcome.scores, lineup.sides, lineup.entrants])
        opposed = (sides[:, None] != sides) & (entrants[:, None] != entrants)
        pairs = entrants[:, None], entrants
        np.add.at(self.points, pairs, opposed * (np.sign(scores[:, None] - scores) + 1) / 2)
        np.add.at(self.meetings, pairs, opposed)

    def end_round(self) -> None:
        self.rivals = self.meetings > 0
        shares = self.points / np.maximum(self.meetings, 1)
        taken = shares.sum(axis=1)
        self.rounds += 1
        self.totals += shares
        self.squares += shares * shares
        self.products += taken[:, None] * taken
        self.points[:] = self.meetings[:] = 0

    def rate(self, entrant: int, rival: int) -> Rate:
        return Rate(self.rounds, float(self.totals[entrant, rival]), float(self.squares[entrant, rival]))

    def ratings(self) -> list[Estimate]:
        """One imagined draw for each pair keeps the rating of an unbeaten entrant finite."""
        games = self.rivals * (self.rounds + 1.0)
        taken = self.totals.sum(axis=1)
        strengths = np.zeros(len(games))
        for _ in range(100):  # Newton's method
            expected = 1 / (1 + np.exp(strengths - strengths[:, None]))
            inverse = np.linalg.pinv(_laplacian(games * expected * (1 - expected)), rcond=1e-10, hermitian=True)
            step = inverse @ (taken + (self.rivals / 2 - games * expected).sum(axis=1))
            strengths += step / max(1.0, np.abs(step).max())
            if np.abs(step).max() < 1e-9:
                break
        # The results of one free-for-all are not independent, so the errors come from how whole rounds varied.
        spread = self.products - taken[:, None] * taken / self.rounds + _laplacian(self.rivals / 4)
        errors = Z * np.sqrt(np.diag(inverse @ spread @ inverse))
        scaled = AVERAGE + POINTS_PER_LOG_ODDS * np.array([strengths, strengths - errors, strengths + errors])
        return [Estimate(*each) for each in scaled.T.round(1).tolist()]


def _laplacian(weights: Floats) -> Floats:
    laplacian: Floats = np.diag(weights.sum(axis=1)) - weights
    return laplacian
