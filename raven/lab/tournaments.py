"""A free-for-all or a round robin of duels, and what can honestly be said of it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from itertools import combinations, pairwise
from math import ceil
from pathlib import Path
from typing import Any

from raven.ai.personality import Seat
from raven.files.errors import InputError
from raven.files.limits import MAX_ENTRANTS
from raven.lab.behaviour import Behaviour, Form, Heat
from raven.lab.intervals import Estimate, beyond_noise
from raven.lab.lab import Job, Lab, check_matches
from raven.lab.ratings import Records
from raven.lab.rows import Rows
from raven.lab.schedule import Lineup, Outcome, Schedule, Stage

REPORT_SUFFIXES = (".html", ".htm")
FEW_ENTRANTS = 4


@dataclass(frozen=True)
class Standing:
    """`win_rate` is the share of its matches that a bot finished first in, with a 95% interval from `low` to `high`.

    `best` and `worst` are the rows of the matches in which it was furthest ahead and furthest behind.
    """

    name: str
    personality: str
    win_rate: float
    low: float
    high: float
    rating: Estimate
    behaviour: Behaviour
    best: dict[str, Any] = field(repr=False)
    worst: dict[str, Any] = field(repr=False)


@dataclass(frozen=True)
class HeadToHead:
    """How often `name` finished ahead of `rival`. It is `clear` when that differs from a half beyond the noise."""

    name: str
    rival: str
    rate: Estimate
    clear: bool

    def __str__(self) -> str:
        if self.clear:
            return f"{self.name} beats {self.rival}: ahead in {self.rate} of their matches."
        return f"{self.name} against {self.rival} is within the noise: ahead in {self.rate} of their matches."


@dataclass(frozen=True)
class Tournament:
    """`standings` has the best first. `head_to_head` is keyed by two names, and `heat` by a map and a name."""

    matches: int
    duel: bool
    standings: list[Standing]
    head_to_head: dict[tuple[str, str], HeadToHead]
    heat: dict[tuple[str, str], Heat] = field(repr=False)
    rows: Rows = field(repr=False)
    stage: Stage = field(repr=False)

    def __str__(self) -> str:
        kind = "duels" if self.duel else "free-for-all matches"
        rules = self.stage.rules
        length = f"{rules.time_limit:g} s" + (f" or {rules.frag_limit} frags" if rules.frag_limit else "")
        return f"{self.matches:,} {kind} of {length} on {', '.join(self.stage.sources)}"

    def verdicts(self) -> list[HeadToHead]:
        """For every pair or, among many, for neighbours in the standings; seen from whichever did better."""
        names = [standing.name for standing in self.standings]
        pairs = combinations(names, 2) if len(names) <= FEW_ENTRANTS else pairwise(names)
        meetings = self.head_to_head
        return [
            meetings[a, b] if meetings[a, b].rate.value >= 0.5 else meetings[b, a]
            for a, b in pairs
            if (a, b) in meetings
        ]

    def to_json(self) -> dict[str, Any]:
        return {
            "version": 1,
            "matches": self.matches,
            "duel": self.duel,
            "maps": self.stage.sources,
            "standings": [asdict(standing) for standing in self.standings],
            "head_to_head": [asdict(each) for each in self.head_to_head.values()],
        }

    def write_report(self, path: str | Path) -> None:
        """One HTML page that needs no other file."""
        from raven.lab.report import write_report

        write_report(self, path)


def tournament(
    lab: Lab,
    roster: str | Sequence[str] | None = None,
    count: int | None = None,
    duel: bool = False,
    matches: int = 200,
) -> Tournament:
    """`matches` is the total. Duels round it up, so that every pair plays the same seeds."""
    check_matches(matches)
    job = Job(lab)
    entrants, lineups = _enter(job.bots.seats(roster, count), duel)
    stage = job.stage(seat.personality for seat in entrants)
    schedule = Schedule(stage, lineups, range(ceil(matches / len(lineups))), lab.seed)
    tally = _Tally(entrants, schedule)
    with job.running(len(schedule)) as runner:
        runner.run(schedule, tally.add)
    rows, head_to_head = Rows(job, schedule), _head_to_head(entrants, tally.records)
    return Tournament(len(schedule), duel, tally.standings(rows), head_to_head, dict(tally.heat), rows, stage)


def _enter(seats: list[Seat], duel: bool) -> tuple[list[Seat], list[Lineup]]:
    """Bots of one personality and team are one entrant, unless that would leave no other to compare it with."""
    if duel:
        seats = [Seat(seat.name, seat.personality) for seat in seats]
    if len({seat.team or number for number, seat in enumerate(seats)}) < 2:
        raise InputError("A tournament needs at least two bots that are not on one team.")
    names = [seat.personality.name + (f"@{seat.team}" if seat.team else "") for seat in seats]
    if len(set(names)) == 1:
        names = [seat.name for seat in seats]
    entrants = {name: Seat(name, seat.personality) for name, seat in zip(names, seats, strict=True)}
    if len(entrants) > MAX_ENTRANTS:
        raise InputError(f"A tournament has at most {MAX_ENTRANTS} entrants, not {len(entrants):,}.")
    entered = list(entrants.values())
    if duel:
        return entered, [Lineup([entered[a], entered[b]], [a, b]) for a, b in combinations(range(len(entered)), 2)]
    return entered, [Lineup(seats, [list(entrants).index(name) for name in names])]


class _Tally:
    def __init__(self, entrants: list[Seat], schedule: Schedule) -> None:
        self.entrants = entrants
        self.schedule = schedule
        self.forms = [Form() for _ in entrants]
        self.records = Records(len(entrants))
        self.heat: dict[tuple[str, str], Heat] = defaultdict(Heat)

    def add(self, outcome: Outcome) -> None:
        lineup, source = outcome.fixture.lineup, self.schedule.stage.sources[outcome.fixture.map_index]
        self.records.add(outcome)
        for seat, entrant in enumerate(lineup.entrants):
            self.forms[entrant].add(outcome, seat)
            self.heat[source, self.entrants[entrant].name].add(outcome.bots[seat])
        if lineup is self.schedule.lineups[-1]:
            self.records.end_round()
            for form in self.forms:
                form.end_round()

    def standings(self, rows: Rows) -> list[Standing]:
        standings = []
        for seat, form, rating in zip(self.entrants, self.forms, self.records.ratings(), strict=True):
            rate, (worst, best) = form.rate.estimate(), (rows.row(outcome) for _, outcome in form.extremes)
            figures = rate.value, rate.low, rate.high, rating, form.habits.behaviour()
            standings.append(Standing(seat.name, seat.personality.name, *figures, best, worst))
        return sorted(standings, key=lambda standing: (-standing.win_rate, -standing.rating.value))


def _head_to_head(entrants: list[Seat], records: Records) -> dict[tuple[str, str], HeadToHead]:
    pairs = [pair for pair in combinations(range(len(entrants)), 2) if records.rivals[pair]]
    table = {}
    for pair, clear in zip(pairs, beyond_noise([records.rate(*pair) for pair in pairs]), strict=True):
        for one, other in (pair, pair[::-1]):
            names = entrants[one].name, entrants[other].name
            table[names] = HeadToHead(*names, records.rate(one, other).estimate(), clear)
    return table
