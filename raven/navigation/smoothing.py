"""Cutting a path's corners. A cut must fit the body, cross no door or ledge, and save time on slow ground too."""

from typing import Final

from raven.core.geometry import FAR, Vec
from raven.navigation.ground import Ground
from raven.navigation.trip import Passage, Step

SMOOTHINGS: Final = ("quick", "precise", "none")


def smooth(ground: Ground, start: Vec, steps: list[Step], smoothing: str) -> list[Step]:
    """Quick smoothing gives up at the first step that it cannot reach. Precise smoothing looks past it."""
    if smoothing == "none":
        return steps
    gives_up = smoothing == "quick"
    smoothed: list[Step] = []
    first = 0
    while first < len(steps):
        best = first
        the_long_way = best_cost = steps[first].cost
        if steps[first].passage is Passage.WALK:
            for later in range(first + 1, len(steps)):
                step = steps[later]
                if step.passage is not Passage.WALK:
                    break
                the_long_way += step.cost
                cost = ground.cost(start, step.to) if ground.can_walk(start, step.to) else FAR
                if cost <= the_long_way + 0.01:
                    best, best_cost = later, cost
                elif gives_up:
                    break
        kept = steps[best]
        kept.cost = best_cost
        smoothed.append(kept)
        start, first = kept.to, best + 1
    return smoothed


def walk_through(ground: Ground, start: Vec, points: list[Vec]) -> list[Step]:
    steps: list[Step] = []
    for point in points:
        steps.append(Step(point, ground.cost(start, point), Passage.WALK))
        start = point
    return steps
