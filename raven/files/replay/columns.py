"""Events as columns of numbers, one for each field of each kind. Fractions keep about seven digits."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, islice
from operator import attrgetter
from typing import Any

from raven.world.events import Event

Columns = dict[str, "array[Any]"]

KINDS = {kind.__name__: kind for kind in Event.__subclasses__()}
WHOLE = ("tick", "bot", "victim", "item")
TEXT = ("weapon", "kind", "goal", "previous")
FRACTIONS = ("damage", "radius")
PLACES = ("origin", "aimed_at", "source", "position")
FARTHEST = 1e7


def pack_events(events: Sequence[Event]) -> tuple[Columns, list[str]]:
    """The columns, and the words that some of their numbers stand for."""
    words: dict[str, int] = defaultdict(count().__next__)
    by_kind: dict[type[Event], list[Event]] = {kind: [] for kind in KINDS.values()}
    for event in events:
        by_kind[type(event)].append(event)
    numbers = {kind: words[kind.__name__] for kind in by_kind}
    columns: Columns = {"events": array("B", bytes(map(numbers.__getitem__, map(type, events))))}
    for kind, alike in by_kind.items():
        for field in kind.FIELDS:
            name, values = f"{kind.__name__}.{field}", list(map(attrgetter(field), alike))
            if field == "ends":
                columns[f"{name}.count"] = array("B", bytes(map(len, values)))
                values = list(chain.from_iterable(values))
            if field in (*PLACES, "ends"):
                columns[name] = array("f", list(chain.from_iterable(values)))
            elif field in TEXT:
                columns[name] = array("i", list(map(words.__getitem__, values)))
            else:
                columns[name] = array("f" if field in FRACTIONS else "B" if field == "first" else "i", values)
    return columns, list(words)


def unpack_events(columns: Columns, words: list[str], bounds: dict[str, int]) -> list[Event]:
    """`bounds` has what each WHOLE field must be below. Faulty columns raise ValueError or LookupError."""
    order = _checked(columns["events"], "B", 0, len(words))
    streams: dict[int, Iterator[Event]] = {}
    for number in set(order):
        kind = KINDS[words[number]]
        fields = [_unpack_field(columns, kind.__name__, field, words, bounds) for field in kind.FIELDS]
        streams[number] = map(kind, *fields)
    events = list(map(next, map(streams.__getitem__, order)))
    if len(events) < len(order):
        raise ValueError("some events are missing")
    ticks = [event.tick for event in events]
    if ticks != sorted(ticks):
        raise ValueError("the events are out of order")
    return events


def _unpack_field(columns: Columns, kind: str, field: str, words: list[str], bounds: dict[str, int]) -> Iterable[Any]:
    column = columns[f"{kind}.{field}"]
    if field in WHOLE:
        return _checked(column, "i", 0, bounds[field])
    if field in TEXT:
        return map(words.__getitem__, _checked(column, "i", 0, len(words)))
    if field == "first":
        return map(bool, column)
    if field in FRACTIONS:
        return _checked(column, "f", 0, FARTHEST)
    numbers = iter(_checked(column, "f", -FARTHEST, FARTHEST))
    places = zip(numbers, numbers, strict=True)
    if field == "ends":
        return (tuple(islice(places, each)) for each in _checked(columns[f"{kind}.ends.count"], "B", 0, 256))
    return places


def _checked(column: "array[Any]", code: str, low: float, high: float) -> "array[Any]":
    if column.typecode != code or not all(low <= number < high for number in column):
        raise ValueError("an event has a value that is out of range")
    return column
