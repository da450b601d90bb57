"""All that is in sight of a point, found by following wedges of light from zone to zone.

The work grows with what can be seen. Whatever is behind a wall is never looked at.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from raven.core.geometry import FAR, Vec
from raven.core.zones import Opening, Zone

HAIR: Final = 1e-9  # px; keeps a line that is dead upright from having no slope

Wedge = tuple[float, float]  # the least and the greatest slope: y for each pixel of x away from the eye


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Fork:
    """An opening to come back to. A line of sight can cross thousands of zones, too many for recursion."""

    def __init__(self, opening: Opening, wedge: Wedge, earlier: Fork | None) -> None:
        self.opening: Final = opening
        self.wedge: Final = wedge
        self.earlier: Final = earlier


class View:
    """Extend it with `meet`, which is called for each wedge in each zone that the light enters."""

    def __init__(self, reach: float, all_round: float) -> None:
        self.reach: Final = reach
        self.all_round: Final = all_round  # this near, even what is behind the eye is met
        self.eye = (0.0, 0.0)
        self.facing = (0.0, 0.0)

    def meet(self, zone: Zone, wedge: Wedge) -> None:
        raise NotImplementedError

    def spread(self, zone: Zone, eye: Vec, facing: Vec) -> None:
        """Wedges wholly behind `facing` may be left out. With a facing of (0, 0), none are."""
        self.eye, self.facing = eye, facing
        self.meet(zone, (-FAR, FAR))
        self._pass_on(zone, 1.0)
        self._pass_on(zone, -1.0)

    def _pass_on(self, zone: Zone, way: float) -> None:
        opening, wedge = zone.lowest_opening(way > 0.0), (-FAR, FAR)
        fork: Fork | None = None
        while opening is not None:
            run = (opening.x - self.eye[0]) * way + HAIR
            per_run = 1.0 / run
            least = max(wedge[0], (opening.top - self.eye[1]) * per_run)
            greatest = min(wedge[1], (opening.bottom - self.eye[1]) * per_run)
            foremost = self.facing[0] * way + max(self.facing[1] * least, self.facing[1] * greatest)
            if least < greatest and run <= self.reach and (foremost >= 0.0 or run <= self.all_round):
                if opening.following is not None and wedge[0] < least:  # some of the light passes above
                    fork = Fork(opening.following, wedge, fork)
                wedge = (least, greatest)
                self.meet(opening.beyond, wedge)
                opening = opening.beyond.lowest_opening(way > 0.0)
            else:
                opening = opening.following
            if opening is None and fork is not None:
                opening, wedge, fork = fork.opening, fork.wedge, fork.earlier


def in_wedge(wedge: Wedge, eye: Vec, point: Vec) -> bool:
    """For a point in the wedge's zone: whether the eye has a clear line to it."""
    run, fall = abs(point[0] - eye[0]) + HAIR, point[1] - eye[1]
    return (wedge[0] * run <= fall) & (fall < wedge[1] * run)
