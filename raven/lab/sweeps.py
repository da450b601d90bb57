"""Vary one or two traits over a grid, and see what each value does."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass, field
from itertools import product
from math import ceil, prod
from pathlib import Path
from typing import Any

import numpy as np

from raven.files.errors import InputError
from raven.files.limits import MAX_RULE_LENGTH, MAX_SWEEP_POINTS
from raven.lab.behaviour import Behaviour
from raven.lab.dials import find_dial, varied, written
from raven.lab.intervals import Estimate, all_alike
from raven.lab.lab import Job, Lab, check_matches
from raven.lab.ratings import Floats
from raven.lab.rows import Rows
from raven.lab.schedule import Schedule
from raven.lab.trials import Names, Opposition, run_trials

PLOT_SUFFIXES = (".png", ".svg", ".pdf")


@dataclass(frozen=True)
class Point:
    """`best` is the row of the match in which this variant was furthest ahead."""

    traits: dict[str, float]
    win_rate: Estimate
    behaviour: Behaviour
    best: dict[str, Any] = field(repr=False)

    def __str__(self) -> str:
        return _label(self.traits)


@dataclass(frozen=True)
class Sweep:
    """`axes` has each trait's values, and `current` the personality's own. In `points` the last trait varies fastest.

    Some point is always highest, if only by luck: `flat` says that the win rates are within the noise of one another.
    """

    personality: str
    opposition: str
    matches: int
    axes: dict[str, list[float]]
    current: dict[str, float]
    points: list[Point]
    flat: bool
    rows: Rows = field(repr=False)

    def __str__(self) -> str:
        return f"{self.personality} {self.opposition}: {self.matches // len(self.points):,} matches at each point"

    def array(self, figure: Callable[[Point], float] = lambda point: point.win_rate.value) -> Floats:
        """A figure of every point, with an axis for each trait."""
        return np.array([figure(point) for point in self.points]).reshape([len(each) for each in self.axes.values()])

    @property
    def best(self) -> Point:
        return max(self.points, key=lambda point: point.win_rate.value)

    def to_json(self) -> dict[str, Any]:
        figures = {"personality": self.personality, "matches": self.matches, "axes": self.axes}
        return {"version": 1, **figures, "flat": self.flat, "points": [asdict(point) for point in self.points]}

    def write_plot(self, path: str | Path) -> None:
        """As PNG, SVG or PDF, by the file's suffix."""
        from raven.lab.sweep_plots import write_plot

        write_plot(self, path)


def sweep(
    lab: Lab,
    name: str,
    traits: Mapping[str, Iterable[float]],
    against: Names = None,
    roster: Names = None,
    count: int | None = None,
    matches: int = 100,
) -> Sweep:
    """`traits` is such as `{"weights.attack": [0.5, 1, 2]}`. `matches` is for each point.

    It plays duels `against` each of some personalities, or else takes its seat in the roster's free-for-all.
    """
    check_matches(matches)
    job = Job(lab)
    original = job.bots.personality(name)
    opposition = Opposition.of(job.bots, original, against, roster, count)
    dials = [find_dial(trait, job.rules) for trait in traits]
    axes = {
        dial.name: sorted({dial.checked(value) for value in values})
        for dial, values in zip(dials, traits.values(), strict=True)
    }
    if not 1 <= len(axes) == len(traits) <= 2:
        raise InputError("A sweep varies one trait, or two different ones.")
    if min(map(len, axes.values())) < 2 or prod(map(len, axes.values())) > MAX_SWEEP_POINTS:
        raise InputError(
            f"A sweep needs at least 2 values of each trait, and at most {MAX_SWEEP_POINTS} points in all."
        )

    grid = [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]
    stem = original.name[: MAX_RULE_LENGTH // 4]
    variants = [
        varied(original, f"{stem} {_label(point)}", written(zip(dials, point.values(), strict=True))) for point in grid
    ]
    stage = job.stage([*variants, *opposition.personalities])
    schedule = Schedule(stage, opposition.lineups(variants), range(ceil(matches / len(opposition.groups))), lab.seed)
    with job.running(len(schedule)) as runner:
        trials = run_trials(runner, schedule)
    rows = Rows(job, schedule)
    points = [
        Point(point, trial.rate.estimate(), trial.habits.behaviour(), rows.row(trial.extremes[1][1]))
        for point, trial in zip(grid, trials, strict=True)
    ]
    current = {dial.name: dial.read(original) for dial in dials}
    flat = all_alike([trial.rate for trial in trials])
    return Sweep(original.name, str(opposition), len(schedule), axes, current, points, flat, rows)


def _label(traits: Mapping[str, float]) -> str:
    return " ".join(f"{trait}={value:.12g}" for trait, value in traits.items())
