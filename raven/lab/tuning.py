"""Let the machine search a personality's traits, and check what it finds on seeds that it has not seen."""

import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np

from raven.ai.personality import Personality
from raven.files.errors import InputError, Problem
from raven.files.text import write_whole
from raven.lab.behaviour import Behaviour
from raven.lab.bots_files import extending, usable_names
from raven.lab.dials import Dial, find_dial, temperament, varied, written
from raven.lab.intervals import Estimate
from raven.lab.lab import Job, Lab, Source, check_matches
from raven.lab.ratings import Floats
from raven.lab.rows import check_output
from raven.lab.schedule import Schedule, Stage
from raven.lab.searching import FEWEST_MATCHES, balance, climb, smallest_budget
from raven.lab.trials import Names, Opposition, Trial, run_trials

CHECK_SHARE = 0.1  # of the matches, for each of the two personalities in a check


@dataclass(frozen=True)
class Check:
    """The original and the tuned personality, each over `matches` matches on seeds that the search never played."""

    maps: list[str]
    matches: int
    before: Estimate
    after: Estimate
    gain: Estimate
    behaviour_before: Behaviour
    behaviour_after: Behaviour

    def __str__(self) -> str:
        gain = self.gain
        points = f"{100 * gain.value:+.1f} points ({100 * gain.low:+.1f} to {100 * gain.high:+.1f})"
        noise = ", which is within the noise" if gain.covers(0) else ""
        return f"On {', '.join(self.maps)}: from {self.before} to {self.after}, {points}{noise}."


@dataclass(frozen=True)
class Tuning:
    """`changes` has each changed trait's old and new value. `text` is a bots file with the new personality, `name`.

    The first of `checks` is on the maps that it was tuned on, and a second on the `check_maps`.
    """

    name: str
    opposition: str
    matches: int
    target: float | None
    changes: dict[str, tuple[float, float]]
    checks: list[Check]
    text: str = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        return {"version": 1, **asdict(self)}

    def write(self, path: str | Path) -> None:
        check_new(path)
        write_whole(path, self.text)


def check_new(path: str | Path) -> None:
    if os.path.lexists(path):
        raise InputError(Problem(str(path), None, "already exists, and tune never writes over a file. Name a new one."))
    check_output(path, (".yaml", ".yml"))


def tune(
    lab: Lab,
    name: str,
    against: Names = None,
    roster: Names = None,
    count: int | None = None,
    traits: Sequence[str] = (),
    target: float | None = None,
    check_maps: Source | Sequence[Source] = (),
    matches: int = 2000,
) -> Tuning:
    """Search `traits`, by default the temperament, for the most wins or for a `target` win rate such as 0.5.

    It plays duels `against` each of some personalities, or else takes its seat in the roster's free-for-all.
    `matches` is the most that it plays, its checks included.
    """
    if target is not None and not 0 < target < 1:
        raise InputError(f"The target is {target:g}, but must be a win rate between 0 and 1, such as 0.5 or 50%.")
    job = Job(lab)
    original = job.bots.personality(name)
    opposition = Opposition.of(job.bots, original, against, roster, count)
    named = {dial.name: dial for dial in (find_dial(trait, job.rules) for trait in traits)}
    dials = list(named.values()) or temperament(original, job.rules)
    rivals = len(opposition.groups)
    each = rivals * ceil(FEWEST_MATCHES / rivals)
    check_matches(matches, fewest=smallest_budget(each))

    (new_name,) = usable_names([f"{original.name}_tuned"], [*job.bots.recipes]).values()
    start = np.array([dial.position_of(dial.read(original)) for dial in dials])

    def changes_at(position: Floats) -> list[tuple[Dial, float]]:
        moved = [
            (dial, dial.value_at(now)) for dial, now, was in zip(dials, position, start, strict=True) if now != was
        ]
        return [(dial, value) for dial, value in moved if value != dial.read(original)]

    def variant(position: Floats) -> Personality:
        return varied(original, new_name, written(changes_at(position)))

    everyone = [variant(start + 0.1), *opposition.personalities]
    stages = [job.stage(everyone), *([job.stage(everyone, check_maps)] if check_maps else [])]
    # The checks take the first rounds, and so the first seeds. The search has the rest, and uses each once.
    check_rounds = range(max(1, int(CHECK_SHARE * matches / rivals)))
    budget, next_round = matches - 2 * len(stages) * len(check_rounds) * rivals, check_rounds.stop

    with job.running(matches) as runner:

        def play(stage: Stage, variants: list[Personality], rounds: range) -> list[Trial]:
            return run_trials(runner, Schedule(stage, opposition.lineups(variants), rounds, lab.seed))

        def measure(positions: Sequence[Floats], matches_each: int) -> list[Trial]:
            nonlocal next_round
            rounds = range(next_round, next_round + matches_each // rivals)
            next_round = rounds.stop
            return play(stages[0], [variant(position) for position in positions], rounds)

        search = (measure, start, budget, each, lab.seed)
        found = climb(*search) if target is None else balance(*search, target)
        checks = [_check(stage, *play(stage, [original, variant(found)], check_rounds)) for stage in stages]
        played = runner.progress.played + runner.progress.reused

    comments = [f"{original.name}, tuned {opposition}. Win rates on unseen seeds:", *map(str, checks)]
    comments += [f"Needs --plugin {plugin.file}" for plugin in stages[0].plugins]
    text = extending(original, new_name, written(changes_at(found)), opposition.personalities, job.rules, comments)
    changes = {dial.name: (dial.read(original), value) for dial, value in changes_at(found)}
    return Tuning(new_name, str(opposition), played, target, changes, checks, text)


def _check(stage: Stage, original: Trial, tuned: Trial) -> Check:
    before, after = original.rate.estimate(), tuned.rate.estimate()
    behaviours = original.habits.behaviour(), tuned.habits.behaviour()
    return Check(stage.sources, original.habits.matches, before, after, after.minus(before), *behaviours)
