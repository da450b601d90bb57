"""What the lab's tests share."""

from pathlib import Path

import raven
from raven.lab import Lab

SECONDS = 20 if raven.COMPILED else 3
LOITERER = """\
from raven.plugin import Goal, Status, register


@register("loiter")
class Loiter(Goal):
    def process(self, mind):
        return Status.ACTIVE
"""
LOITERERS = "personalities: {idler: {weights: {loiter: 10}}}"


def quick_lab(**settings):
    """It saves in the working folder, so tests use the `write` fixture to move to an empty one."""
    return Lab(**{"maps": "duel", "seconds": SECONDS, "workers": 1} | settings)


def all_of(result):
    """Every figure and row of a tournament, but for the folder that it was saved in."""
    heat = {key: (each.visits.tolist(), each.deaths.tolist()) for key, each in result.heat.items()}
    folder = Path(result.standings[0].best["command"].split("--bots ")[1].split()[0]).parent
    return repr([result.to_json(), list(result.rows), heat]).replace(f"--bots {folder}", "")
