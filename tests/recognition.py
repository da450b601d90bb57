"""Naming a bot's temperament from one match's statistics, by the nearest centroid."""

import numpy as np

from raven import Match, Setup

TEMPERAMENTS = ["berserker", "sniper", "survivor", "stalker", "hoarder", "tactician"]
NO_GOALS = slice(0, 8)  # the columns that can be counted with no look into a bot's head


def traces(match):
    """What a watcher could count, for each bot: its shots, range, pickups, deaths, and time under each goal."""
    rows = []
    for play, result in zip(match.statistics(), match.result().bots, strict=True):
        shots, alive = max(1, result.shots), max(1, sum(play.goal_ticks.values()))
        goals = ["attack", "hunt", "retreat", "ambush", "health", "weapon", "race"]
        rows.append(
            [
                *(use.shots / shots for use in play.weapons.values()),
                sum(use.total_range for use in play.weapons.values()) / shots,
                play.pickups.get("health", 0),
                sum(play.pickups.values()) - play.pickups.get("health", 0),
                result.deaths,
                *(play.goal_ticks.get(goal, 0) / alive for goal in goals),
            ]
        )
    return rows


def recognition_rate(map, seeds, columns=slice(None)):
    """Learn from the first `seeds` seeds, and give the share named rightly in as many others."""
    setup = Setup.load(map, roster=[f"{name}+regular" for name in TEMPERAMENTS])

    def play(seed):
        match = Match(setup=setup, seed=seed)
        match.run(seconds=300)
        return traces(match)

    seen, unseen = np.split(np.array([play(seed) for seed in range(2 * seeds)])[:, :, columns], 2)
    centroids = seen.mean(axis=0)
    spread = (seen - centroids).std(axis=(0, 1)) + 1e-9
    gaps = np.linalg.norm((unseen[:, :, None, :] - centroids) / spread, axis=-1)
    return float((gaps.argmin(axis=-1) == np.arange(len(TEMPERAMENTS))).mean())
