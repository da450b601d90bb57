"""A sweep as a picture: curves for one trait, and coloured grids for two."""

import warnings
from collections.abc import Callable
from pathlib import Path
from textwrap import fill

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from raven.files.text import replacing
from raven.lab.palette import goal_colours
from raven.lab.ratings import Floats
from raven.lab.rows import check_output
from raven.lab.sweeps import PLOT_SUFFIXES, Point, Sweep

STYLE = {"text.parse_math": False, "axes.spines.top": False, "axes.spines.right": False, "axes.titlelocation": "left"}
MOST_CELLS_LABELLED = 10  # along a side
BLUE = "#1f5fa8"


def write_plot(sweep: Sweep, path: str | Path) -> None:
    check_output(path, PLOT_SUFFIXES)
    with rc_context(STYLE), warnings.catch_warnings(), replacing(path) as draft:  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the bundled font has no Chinese, for one
        figure = Figure(figsize=(13, 7.5), layout="constrained")
        figure.suptitle(fill(str(sweep), 130, max_lines=2), fontweight="bold")
        (_draw_curves if len(sweep.axes) == 1 else _draw_grids)(sweep, list(figure.subplots(2, 3).flat))
        figure.savefig(draft, dpi=100)


def _win_title(sweep: Sweep) -> str:
    return f"Win rate: {'all within the noise' if sweep.flat else 'varies beyond the noise'}"


def _draw_curves(sweep: Sweep, panels: list[Axes]) -> None:
    ((trait, values),) = sweep.axes.items()
    wins, fights, accuracy, reach, goals, weapons = panels

    def curve(axes: Axes, figure: Callable[[Point], float], colour: str = BLUE, label: str = "") -> None:
        axes.plot(values, sweep.array(figure), "o-", color=colour, label=label, markersize=4)

    curve(wins, lambda point: point.win_rate.value)
    low, high = sweep.array(lambda point: point.win_rate.low), sweep.array(lambda point: point.win_rate.high)
    wins.fill_between(values, low, high, color=BLUE, alpha=0.2, linewidth=0, label="95% interval")
    curve(fights, lambda point: point.behaviour.kills, label="kills")
    curve(fights, lambda point: point.behaviour.deaths, "#e4572e", "deaths")
    curve(accuracy, lambda point: point.behaviour.accuracy)
    curve(reach, lambda point: point.behaviour.fighting_range)

    behaviours = [point.behaviour for point in sweep.points]
    colours = goal_colours(goal for each in behaviours for goal in each.goals if each.goals[goal] >= 0.005)
    if colours:
        shares = [[each.goals.get(goal, 0.0) for each in behaviours] for goal in colours]
        goals.stackplot(values, shares, labels=list(colours), colors=list(colours.values()))
    uses = {name: [each.weapons[name].use for each in behaviours] for name in behaviours[0].weapons}
    weapons.stackplot(values, list(uses.values()), labels=list(uses), alpha=0.75)

    titles = [
        _win_title(sweep),
        "In an average match",
        "Accuracy",
        "Fighting range (px)",
        "Time in each goal",
        "Shots by weapon",
    ]
    for axes, title in zip(panels, titles, strict=True):
        if values[0] <= sweep.current[trait] <= values[-1]:
            axes.axvline(
                sweep.current[trait], color="#444444", linestyle=":", label="its own value" if axes is wins else ""
            )
        axes.set(title=title, xlabel=trait, ylim=(0, 1 if axes in (goals, weapons) else 1.08 * axes.get_ylim()[1]))
    for axes in (wins, accuracy, goals, weapons):
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    for axes in (wins, fights):
        axes.legend(frameon=False)
    for axes in (goals, weapons) if colours else (weapons,):
        axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.16), ncols=3, frameon=False, fontsize="small")


def _draw_grids(sweep: Sweep, panels: list[Axes]) -> None:
    goals = {goal for point in sweep.points for goal in point.behaviour.goals}
    times = {goal: _time_in(sweep, goal) for goal in sorted(goals)} or {"any goal": _time_in(sweep, "")}
    most_changed = max(times, key=lambda goal: np.ptp(times[goal]))
    widest = max(max(p.win_rate.high - p.win_rate.value, p.win_rate.value - p.win_rate.low) for p in sweep.points)
    grids = [
        (f"{_win_title(sweep)} (±{widest:.0%})", sweep.array(), ".0%"),
        ("Kills in an average match", sweep.array(lambda point: point.behaviour.kills), ".1f"),
        ("Deaths in an average match", sweep.array(lambda point: point.behaviour.deaths), ".1f"),
        ("Accuracy", sweep.array(lambda point: point.behaviour.accuracy), ".0%"),
        ("Fighting range (px)", sweep.array(lambda point: point.behaviour.fighting_range), ".0f"),
        (f"Time in {most_changed}, the goal that moved most", times[most_changed], ".0%"),
    ]
    for axes, (title, grid, style) in zip(panels, grids, strict=True):
        image = axes.imshow(grid.T, origin="lower", aspect="auto", cmap="Greens" if axes is panels[0] else "Blues")
        axes.set_title(title, fontsize=11)
        for axis, (trait, values) in zip((axes.xaxis, axes.yaxis), sweep.axes.items(), strict=True):
            every = len(values) // 9 + 1
            axis.set_ticks(range(0, len(values), every), [f"{value:g}" for value in values[::every]])
            axis.set_label_text(trait)
        if max(grid.shape) > MOST_CELLS_LABELLED:
            axes.figure.colorbar(image, format=f"{{x:{style}}}")
            continue
        for (column, row), value in np.ndenumerate(grid):
            colour = "white" if value - grid.min() > 0.6 * np.ptp(grid) else "black"
            axes.text(column, row, format(value, style), ha="center", va="center", color=colour, fontsize=9)


def _time_in(sweep: Sweep, goal: str) -> Floats:
    return sweep.array(lambda point: point.behaviour.goals.get(goal, 0.0))
