"""Where two recordings of a match first part, and how."""

import os
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, fields
from itertools import zip_longest
from pathlib import Path

from raven.core.clock import TICKS_PER_SECOND
from raven.files.errors import printable
from raven.files.plugins import loaded_plugins
from raven.files.replay import Replay
from raven.files.replay.columns import WHOLE, pack_events, unpack_events
from raven.match import Match
from raven.replay.recorder import Recorder
from raven.replay.rerun import setup_of
from raven.replay.track import Pose, Track
from raven.world.events import Event
from raven.world.tape import ROW_TICKS

MOST_PARTS_NAMED = 6


@dataclass(frozen=True)
class Difference:
    tick: int
    what: str
    engines: tuple[int, int]  # the versions that played the stored match and the new one

    def __str__(self) -> str:
        text = f"First difference at tick {self.tick} ({self.tick / TICKS_PER_SECOND:.2f} s): {printable(self.what)}."
        if self.engines[0] != self.engines[1]:
            text += "\nThe engine has changed: version {} recorded the match, and this is {}.".format(*self.engines)
        return text


def command_to_open(path: str | Path, tick: int) -> str:
    plugins = [word for plugin in loaded_plugins() for word in ("--plugin", plugin.file)]
    file = os.path.join(".", path) if str(path).startswith("-") else str(path)
    return printable(shlex.join(["raven", "replay", file, "--tick", str(tick), *plugins]))


def verify(replay: Replay) -> Difference | None:
    """Play the match again, and compare. Raises CannotRerun if it needs a plugin that is not loaded."""
    recorder = Recorder(Match(setup=setup_of(replay), seed=replay.seed))
    recorder.replay.inputs += replay.inputs
    recorder.step(replay.ticks)
    return first_difference(replay, recorder.finish())


def first_difference(stored: Replay, new: Replay) -> Difference | None:
    finders = (_in_cast, _in_events, _in_rows, _in_checks, _in_ending)
    found = [first for finder in finders if (first := next(finder(stored, new), None))]
    if not found:
        return None
    tick, what = min(found, key=lambda each: each[0])
    return Difference(tick, what, (stored.engine, new.engine))


def _in_cast(stored: Replay, new: Replay) -> Iterator[tuple[int, str]]:
    was, now = ([player.name for player in replay.players] for replay in (stored, new))
    if was != now:
        yield 0, f"the bots were {', '.join(was)}, and are now {', '.join(now)}"
    if stored.seed != new.seed:
        yield 0, f"the seed was {stored.seed}, and is now {new.seed}"


def _in_events(stored: Replay, new: Replay) -> Iterator[tuple[int, str]]:
    for was, now in zip_longest(_as_stored(stored.events), _as_stored(new.events)):
        if was != now:
            tick = min(event.tick for event in (was, now) if event is not None)
            if tick <= min(stored.ticks, new.ticks):
                yield tick, f"the next event was {_describe(was, stored)}, and is now {_describe(now, new)}"
            return


def _as_stored(events: list[Event]) -> list[Event]:
    return unpack_events(*pack_events(events), dict.fromkeys(WHOLE, 2**31))


def _describe(event: Event | None, replay: Replay) -> str:
    if event is None:
        return "none"
    values = event.values()
    for name in {"bot", "victim"} & values.keys():
        values[name] = replay.players[getattr(event, name)].name
    return f"{type(event).__name__}({', '.join(f'{name}={_short(value)}' for name, value in values.items())})"


def _short(value: object) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(map(_short, value))})"
    return f"{value:.7g}" if isinstance(value, float) else str(value)


def _in_rows(stored: Replay, new: Replay) -> Iterator[tuple[int, str]]:
    old_track, new_track = Track(stored), Track(new)
    for tick in range(0, min(stored.ticks, new.ticks) + 1, ROW_TICKS):
        pairs = zip(old_track.row_at(tick), new_track.row_at(tick), strict=False)
        for number, (was, now) in enumerate(pairs):
            if was == now:
                continue
            if number >= old_track.bots:
                yield tick, f"door {number - old_track.bots} is not as far open as it was"
                continue
            for name in (each.name for each in fields(Pose)):
                old, fresh = getattr(old_track.pose(was), name), getattr(new_track.pose(now), name)
                if old != fresh:
                    yield tick, f"{stored.players[number].name}'s {name} was {_short(old)}, and is now {_short(fresh)}"


def _in_checks(stored: Replay, new: Replay) -> Iterator[tuple[int, str]]:
    names = {f"bot {number}": f"{player.name}'s" for number, player in enumerate(stored.players)}
    for tick in sorted(stored.checks.keys() & new.checks.keys()):
        now = dict(zip(new.parts, new.checks[tick], strict=True))
        differing = []
        for part, was in zip(stored.parts, stored.checks[tick], strict=True):
            if now.get(part, was) != was:
                owner = " ".join(part.split()[:2])
                differing.append(part.replace(owner, names.get(owner, owner), 1))
        if differing:
            more = f", and {len(differing) - MOST_PARTS_NAMED} more" if len(differing) > MOST_PARTS_NAMED else ""
            yield tick, f"the digests differ for {', '.join(differing[:MOST_PARTS_NAMED])}{more}"


def _in_ending(stored: Replay, new: Replay) -> Iterator[tuple[int, str]]:
    if stored.ticks != new.ticks:
        yield min(stored.ticks, new.ticks), f"the match lasted {stored.ticks} ticks, and now lasts {new.ticks}"
    elif stored.digest != new.digest:
        yield stored.ticks, f"the final digest was {stored.digest}, and is now {new.digest}"
