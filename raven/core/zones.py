"""The space between the walls, cut into convex zones, so that a line of sight need meet no wall that is not in its way.

An upright cut runs from each corner to the walls above and below it. What lies between two cuts is a trapezoid:

    ──────┬───────┬──────        Two points in one zone always see each other. A line leaves a zone by an
          :   b   :              opening in its left or right side, or else it has met a wall.
      a   ┌───────┐   d
          └───────┘
          :   c   :
    ──────┴───────┴──────
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from raven.core.arena import Door, Drop, ItemSpot
from raven.core.geometry import FAR, Vec

Line = tuple[float, float, float]  # the x and y of a point on it, and its slope


def height_at(line: Line, x: float) -> float:
    return line[1] + (x - line[0]) * line[2]


@final
class Opening:
    """A part of a zone's side that is no wall, and the zone `beyond` it. `following` is the next one above."""

    def __init__(self, x: float, top: float, bottom: float, beyond: Zone, following: Opening | None) -> None:
        self.x: Final = x
        self.top: Final = top
        self.bottom: Final = bottom
        self.beyond: Final = beyond
        self.following: Final = following


@final
class Zone:
    def __init__(self, index: i64, left: float, top: Line, bottom: Line) -> None:
        self.index: Final = index
        self.left: Final = left
        self.right = left
        self.top: Final = top
        self.bottom: Final = bottom
        self.leftwards: Opening | None = None
        self.rightwards: Opening | None = None
        self.items: tuple[ItemSpot, ...] = ()
        self.doors: tuple[Door, ...] = ()  # those in it, or near enough to matter to a body that is
        self.drops: tuple[Drop, ...] = ()  # likewise

    def holds(self, point: Vec) -> bool:
        x, y = point
        return self.left <= x < self.right and height_at(self.top, x) <= y <= height_at(self.bottom, x)

    def span(self, left: float, right: float) -> tuple[float, float]:
        """The least and the greatest y of the part between two x."""
        left, right = max(left, self.left), min(right, self.right)
        top = min(height_at(self.top, left), height_at(self.top, right))
        return (top, max(height_at(self.bottom, left), height_at(self.bottom, right)))

    def lowest_opening(self, rightwards: bool) -> Opening | None:
        return self.rightwards if rightwards else self.leftwards

    def beyond(self, rightwards: bool, y: float) -> Zone | None:
        opening = self.lowest_opening(rightwards)
        while opening is not None:
            if opening.top <= y <= opening.bottom:
                return opening.beyond
            opening = opening.following
        return None

    def wall_across(self, start: Vec, end: Vec) -> float:
        """How far from `start` to `end` (0 to 1) a line goes out through the top or the bottom, or FAR."""
        below_top = end[1] - height_at(self.top, end[0])
        above_bottom = height_at(self.bottom, end[0]) - end[1]
        first = FAR
        if below_top < 0.0:
            first = _runs_out(start[1] - height_at(self.top, start[0]), below_top)
        if above_bottom < 0.0:
            first = min(first, _runs_out(height_at(self.bottom, start[0]) - start[1], above_bottom))
        return first


def _runs_out(room_at_start: float, room_at_end: float) -> float:
    return max(0.0, room_at_start / (room_at_start - room_at_end)) if room_at_start > room_at_end else FAR
