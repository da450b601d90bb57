"""All that is in sight of a point, found by following wedges of light from zone to zone.

The work grows with what can be seen. Whatever is behind a wall is never looked at.
"""

from typing import Final

from raven.core.geometry import FAR, Vec
from raven.core.zones import Zone

HAIR: Final = 1e-9  # px; keeps a line that is dead upright from having no slope

Wedge = tuple[float, float]  # the least and the greatest slope: y for each pixel of x away from the eye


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
        self._pass_on(zone, (-FAR, FAR), 1.0)
        self._pass_on(zone, (-FAR, FAR), -1.0)

    def _pass_on(self, zone: Zone, wedge: Wedge, way: float) -> None:
        opening = zone.rightwards if way > 0.0 else zone.leftwards
        run = (zone.right - self.eye[0] if way > 0.0 else self.eye[0] - zone.left) + HAIR
        if opening is None or run > self.reach:
            return
        per_run = 1.0 / run
        while opening is not None:
            least = max(wedge[0], (opening.top - self.eye[1]) * per_run)
            greatest = min(wedge[1], (opening.bottom - self.eye[1]) * per_run)
            foremost = self.facing[0] * way + max(self.facing[1] * least, self.facing[1] * greatest)
            if least < greatest and (foremost >= 0.0 or run <= self.all_round):
                self.meet(opening.beyond, (least, greatest))
                self._pass_on(opening.beyond, (least, greatest), way)
            opening = opening.following


def in_wedge(wedge: Wedge, eye: Vec, point: Vec) -> bool:
    """For a point in the wedge's zone: whether the eye has a clear line to it."""
    run, fall = abs(point[0] - eye[0]) + HAIR, point[1] - eye[1]
    return (wedge[0] * run <= fall) & (fall < wedge[1] * run)
