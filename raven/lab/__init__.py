"""Many matches at once: find out whether a change helped, or let the machine tune it.

lab = Lab(maps=["duel", "foundry"], seconds=120)
for standing in tournament(lab, ["sniper", "berserker"], duel=True).standings:
    print(standing.name, standing.win_rate)
"""

from raven.lab.intervals import Estimate
from raven.lab.lab import Lab
from raven.lab.running import Progress
from raven.lab.sweeps import Sweep, sweep
from raven.lab.tournaments import Tournament, tournament
from raven.lab.tuning import Tuning, tune

__all__ = ["Estimate", "Lab", "Progress", "Sweep", "Tournament", "Tuning", "sweep", "tournament", "tune"]
