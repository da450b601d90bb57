"""The statistics, on made-up results whose truth is known."""

from types import SimpleNamespace

import numpy as np
import pytest

from raven.lab.intervals import Rate, all_alike, beyond_noise
from raven.lab.ratings import AVERAGE, POINTS_PER_LOG_ODDS, Records


def rate_of(results):
    results = np.asarray(results, float)
    return Rate(len(results), float(results.sum()), float(results @ results))


def rates(trials, rounds, win, draw=0.0, seed=0):
    random = np.random.default_rng(seed)
    return [rate_of(random.choice([1, 0.5, 0], rounds, p=[win, draw, 1 - win - draw])) for _ in range(trials)]


def records_of(rounds):
    records = Records(len(rounds[0]))
    seats = list(range(len(rounds[0])))
    for scores in rounds:
        lineup = SimpleNamespace(sides=seats, entrants=seats)
        records.add(SimpleNamespace(scores=scores, fixture=SimpleNamespace(lineup=lineup)))
        records.end_round()
    return records


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)]
)
def test_plain_wins_and_losses_get_wilsons_interval(wins, games, low, high):
    estimate = rate_of([1] * wins + [0] * (games - wins)).estimate()
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=1e-4)


@pytest.mark.parametrize(("win", "draw"), [(0.5, 0), (0.3, 0.4), (0.1, 0.8), (0.85, 0.1), (0.04, 0)])
def test_about_95_intervals_in_100_hold_the_truth_however_many_draws_there_are(win, draw):
    held = [rate.estimate().covers(win + draw / 2) for rate in rates(2000, 150, win, draw)]
    assert 0.93 < np.mean(held) < 0.975


def test_a_few_draws_are_not_certainty():
    estimate = rate_of([0.5] * 5).estimate()
    assert estimate.low < 0.35
    assert estimate.high > 0.65


@pytest.mark.parametrize("pairs", [1, 10])
def test_equals_are_called_different_about_one_time_in_twenty_however_many_pairs_are_judged(pairs):
    claims = [any(beyond_noise(rates(pairs, 100, 0.4, 0.2, seed))) for seed in range(1000)]
    assert 0.025 < np.mean(claims) < 0.07


def test_a_real_difference_is_told_from_the_noise_beside_it():
    even, uneven = rate_of([1] * 52 + [0] * 48), rate_of([1] * 30 + [0] * 70)
    assert beyond_noise([even, uneven, even]) == [False, True, False]
    assert not all_alike([even, uneven, even])


def test_the_points_of_a_flat_sweep_are_called_alike_about_95_times_in_100():
    assert 0.93 < np.mean([all_alike(rates(6, 100, 0.3, 0.2, seed)) for seed in range(1000)]) < 0.97
    assert all_alike([rate_of([0] * 10)] * 3)


def test_a_gain_gets_newcombes_interval():
    gain = rate_of([1] * 56 + [0] * 14).estimate().minus(rate_of([1] * 48 + [0] * 32).estimate())
    assert (gain.value, gain.low, gain.high) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_winning_ten_times_for_each_loss_is_400_points():
    ahead, behind = records_of([[1, 0]] * 1000 + [[0, 1]] * 100).ratings()
    assert ahead.value - behind.value == pytest.approx(400, abs=2)
    assert ahead.value + behind.value == pytest.approx(2 * AVERAGE)


def test_an_unbeaten_entrant_has_a_finite_rating_and_a_wide_interval():
    best = records_of([[2, 1, 0]] * 50).ratings()[0]
    assert AVERAGE < best.low < best.high < 4000
    assert best.high - best.low > 200


def test_ratings_from_a_free_for_all_hold_the_truth_about_95_times_in_100():
    strengths, random = np.array([0.6, 0.2, 0.0, -0.3, -0.5]), np.random.default_rng(0)
    held = []
    for _ in range(200):  # With Gumbel noise, each pair finishes as Bradley and Terry's model says.
        scores = (1e6 * (strengths + random.gumbel(size=(60, 5)))).astype(int).tolist()
        truths = AVERAGE + POINTS_PER_LOG_ODDS * strengths
        held += [rating.covers(truth) for rating, truth in zip(records_of(scores).ratings(), truths, strict=True)]
    assert 0.925 < np.mean(held) < 0.975
