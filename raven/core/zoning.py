"""Cuts an arena into zones: a line sweeps from left to right, and stops wherever a wall begins, ends or crosses one."""

from bisect import bisect_right
from itertools import pairwise
from typing import Final, final

from raven.core.geometry import FAR, Vec
from raven.core.walls import Wall
from raven.core.zones import Line, Opening, Zone, height_at

OUTSIDE: Final = 1e9  # px; the zones reach this far, so that every point is in one
STEPS_A_PIXEL: Final = 1048576.0  # x is rounded to these, which makes an almost upright wall upright
JUST_PAST: Final = 0.5 / STEPS_A_PIXEL
LEAST_OPENING: Final = 1e-7  # px; a smaller one comes of rounding

Span = tuple[float, float]  # from top to bottom


@final
class Slant:
    """A wall that is not upright, with the zone that the sweep is drawing below it."""

    def __init__(self, left: Vec, right: Vec) -> None:
        self.line: Line = (left[0], left[1], (right[1] - left[1]) / (right[0] - left[0]))
        self.right = right[0]
        self.height = 0.0  # just past the sweep
        self.zone: Zone | None = None
        self.next_below: Slant | None = None


@final
class Stop:
    """What the sweep meets at one x."""

    def __init__(self) -> None:
        self.starting: list[Slant] = []
        self.uprights: list[Span] = []


class TooIntricate(Exception):
    pass


def cut_into_zones(walls: list[Wall], most_zones: float = FAR, most_meetings: float = FAR) -> list[Zone]:
    """The memory needed grows with the zones, and the time with the walls that the line meets at all its stops."""
    stops = _stops(walls)
    zones: list[Zone] = []
    slants: list[Slant] = []
    meetings = 0
    for x, next_x in pairwise(sorted(stops)):
        stop = stops[x]
        while x < next_x:
            slants = _redraw(slants, stop, x, zones)
            meetings += len(slants)
            if len(zones) > most_zones or meetings > most_meetings:
                raise TooIntricate
            x, stop = _first_crossing(slants, x, next_x), Stop()
    return zones


def _stops(walls: list[Wall]) -> dict[float, Stop]:
    stops: dict[float, Stop] = {}
    for wall in [*walls, *[Wall((-OUTSIDE, y), (OUTSIDE, y)) for y in (-OUTSIDE, OUTSIDE)]]:
        left, right = sorted([_rounded(wall.start), _rounded(wall.end)])
        for x in (left[0], right[0]):
            if x not in stops:
                stops[x] = Stop()
        if left[0] < right[0]:
            stops[left[0]].starting.append(Slant(left, right))
        elif left[1] < right[1]:
            stops[left[0]].uprights.append((left[1], right[1]))
    return stops


def _rounded(point: Vec) -> Vec:
    return (float(round(point[0] * STEPS_A_PIXEL)) / STEPS_A_PIXEL, point[1])


def _redraw(before: list[Slant], stop: Stop, x: float, zones: list[Zone]) -> list[Slant]:
    """End the zones that cannot go on past `x`, and begin others. Returns the slants there, from the top down."""
    slants = [slant for slant in before if slant.right > x] + stop.starting
    for slant in slants:
        slant.height = height_at(slant.line, x + JUST_PAST)
    slants.sort(key=lambda slant: slant.height)

    uprights = _merged(stop.uprights)
    drawn = [slant.zone for slant in before if slant.zone is not None]
    for zone in drawn:
        zone.right = x
    begun: list[Zone] = []
    for index in range(len(slants) - 1):
        top, bottom = slants[index], slants[index + 1]
        span = (height_at(top.line, x), height_at(bottom.line, x))
        if top.zone is None or top.next_below is not bottom or _meets(uprights, span):
            top.zone, top.next_below = Zone(len(zones) + len(begun), x, top.line, bottom.line), bottom
            begun.append(top.zone)
        top.zone.right = OUTSIDE
    _join([zone for zone in drawn if zone.right == x], begun, uprights, x)
    zones += begun
    return slants


def _first_crossing(slants: list[Slant], x: float, limit: float) -> float:
    """Only neighbours can be the first to cross."""
    for index in range(len(slants) - 1):
        top, bottom = slants[index], slants[index + 1]
        closing = top.line[2] - bottom.line[2]
        if closing > 0.0 and height_at(top.line, limit) > height_at(bottom.line, limit) + LEAST_OPENING:
            limit = min(limit, x + JUST_PAST + (bottom.height - top.height) / closing)
    return limit


def _join(ended: list[Zone], begun: list[Zone], uprights: list[Span], x: float) -> None:
    """Open the way between zones that face each other. Both lists run from the top down."""
    on_left = on_right = 0
    while on_left < len(ended) and on_right < len(begun):
        left, right = ended[on_left], begun[on_right]
        left_top, left_bottom = left.span(x, x)
        right_top, right_bottom = right.span(x, x)
        for top, bottom in _gaps(uprights, (max(left_top, right_top), min(left_bottom, right_bottom))):
            left.rightwards = Opening(x, top, bottom, right, left.rightwards)
            right.leftwards = Opening(x, top, bottom, left, right.leftwards)
        if left_bottom < right_bottom:
            on_left += 1
        else:
            on_right += 1


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for top, bottom in sorted(spans):
        if merged and top <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(merged[-1][1], bottom))
        else:
            merged.append((top, bottom))
    return merged


def _meets(uprights: list[Span], span: Span) -> bool:
    first = _first_below(uprights, span[0] + LEAST_OPENING)
    return first < len(uprights) and uprights[first][0] < span[1] - LEAST_OPENING


def _gaps(uprights: list[Span], span: Span) -> list[Span]:
    """The parts of the span that no upright covers."""
    top, bottom = span
    gaps: list[Span] = []
    index = _first_below(uprights, top)
    while index < len(uprights) and uprights[index][0] < bottom:
        gaps.append((top, uprights[index][0]))
        top = uprights[index][1]
        index += 1
    return [gap for gap in [*gaps, (top, bottom)] if gap[1] - gap[0] > LEAST_OPENING]


def _first_below(uprights: list[Span], y: float) -> int:
    return bisect_right(uprights, y, key=_bottom_of) if uprights else 0


def _bottom_of(span: Span) -> float:
    return span[1]
