"""The two searches of `tune`, over dials that each run from 0 to 1."""

from collections.abc import Callable, Sequence

import numpy as np

from raven.lab.ratings import Floats
from raven.lab.trials import Trial

FIRST_STEP = 0.2
POPULATION = 16
MOST_GENERATIONS = 40
FEWEST_MATCHES = 4  # for a candidate: CMA-ES averages over its population, so it does best with many noisy looks
PROBES = 12

# Plays each position about this many matches, on seeds that no earlier call has used.
Measure = Callable[[Sequence[Floats], int], list[Trial]]


def climb(
    measure: Measure, start: Floats, budget: int, each: int, seed: int, target: float = 1.0, sign: int = 1
) -> Floats:
    """CMA-ES towards more wins, or fewer if `sign` is -1, until the budget is spent or `target` is well passed.

    `each` is the fewest matches that a position can be given. The answer is the centre of the search, never its
    best candidate, which is mostly the luckiest.
    """
    from cmaes import SepCMA

    generations = min(MOST_GENERATIONS, budget // (POPULATION * each))
    matches = budget // (generations * POPULATION)
    # The library needs two dimensions at least. An extra one, which nothing reads, does no harm.
    size = len(start)
    mean = np.resize(start, max(2, size))
    optimiser = SepCMA(mean, FIRST_STEP, seed=seed % 2**32, population_size=POPULATION)
    for _ in range(generations):
        candidates = [optimiser.ask() for _ in range(POPULATION)]
        trials = measure([candidate[:size].clip(0, 1) for candidate in candidates], matches)
        # Past the end of a dial nothing changes, so only this toll keeps the search from wandering off there.
        tolls = [np.square(candidate - candidate.clip(0, 1)).sum() for candidate in candidates]
        optimiser.tell([(x, toll - sign * t.edge) for x, t, toll in zip(candidates, trials, tolls, strict=True)])
        if sign * (np.mean([trial.rate.mean for trial in trials]) - target) > 0.1:
            break
    centre: Floats = optimiser.mean[:size].clip(0, 1)
    return centre


def balance(measure: Measure, start: Floats, budget: int, each: int, seed: int, target: float) -> Floats:
    """Climb or descend past the target, and then find the point on the way there that meets it."""
    matches = max(each, budget // (2 * (PROBES + 1)))
    sign = 1 if measure([start], matches)[0].rate.mean < target else -1
    far = climb(measure, start, budget - (PROBES + 1) * matches, each, seed, target, sign)
    # Robbins and Monro's search: step by the error, and less boldly each time that it changes sign.
    share, turns, last_error = 0.5, 1, 0.0
    for _ in range(PROBES):
        error = sign * (target - measure([start + share * (far - start)], matches)[0].rate.mean)
        turns += error * last_error < 0
        share, last_error = min(1.0, max(0.0, share + 1.5 * error / turns)), error
    return start + share * (far - start)


def smallest_budget(each: int) -> int:
    return 2 * (POPULATION + PROBES + 1) * each
