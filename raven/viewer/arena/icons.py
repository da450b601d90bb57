"""The signs for health and for each form of weapon, on the map and in the panels."""

from raven.core.geometry import Vec
from raven.viewer import theme
from raven.viewer.paint.layer import Layer
from raven.viewer.theme import WeaponLook

Stroke = tuple[float, float, float, float, float]  # from, to and width, in a square from -1 to 1

STROKES: dict[str, list[Stroke]] = {
    "health": [(-0.65, 0, 0.65, 0, 0.5), (0, -0.65, 0, 0.65, 0.5)],
    "bolt": [(-0.8, 0, -0.4, 0, 0.3), (0.2, 0, 0.7, 0, 0.55)],
    "spray": [
        (x, y, x, y, 0.46) for x, y in ((-0.7, 0), (-0.1, -0.33), (-0.1, 0.33), (0.5, -0.66), (0.5, 0), (0.5, 0.66))
    ],
    "beam": [(0.4, -0.9, -0.45, 0.12, 0.3), (-0.45, 0.12, 0.45, -0.12, 0.3), (0.45, -0.12, -0.4, 0.9, 0.3)],
    "rocket": [(-0.1, 0.1, 0.5, -0.5, 0.65), (-0.1, -0.1, -0.8, 0.15, 0.26), (0.1, 0.1, -0.15, 0.8, 0.26)],
}


def draw_icon(layer: Layer, look: WeaponLook | None, centre: Vec, half: float, alpha: float = 1.0) -> None:
    """With no look, it is the sign for health."""
    (x, y), color = centre, theme.HEALTH if look is None else look.color
    if alpha < 1.0:  # strokes overlap, which would show if they were translucent
        color = theme.mix(theme.FLOOR, color, alpha)
    for a, b, c, d, width in STROKES["health" if look is None else look.form]:
        layer.line((x + a * half, y + b * half), (x + c * half, y + d * half), width * half, color)
