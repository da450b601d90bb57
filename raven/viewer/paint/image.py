"""Paints a picture with Pillow, with no display. It works at a larger size and shrinks that, for smooth edges."""

from collections.abc import Sequence
from math import cos, pi, sin

from PIL import Image, ImageDraw

from raven.viewer.paint.fonts import mask_of
from raven.viewer.paint.layer import CORNER_FLOATS, SHAPE_FLOATS, Color, Picture, Placed, Text

FINER = 3
BLUR_STEPS = 6
QUARTER = [(cos(step * pi / 8), sin(step * pi / 8)) for step in range(5)]
ROUND_A_BOX = [
    *((1, 1, x, y) for x, y in QUARTER),
    *((-1, 1, -y, x) for x, y in QUARTER),
    *((-1, -1, -x, -y) for x, y in QUARTER),
    *((1, -1, y, -x) for x, y in QUARTER),
]


class ImagePainter:
    """Keeps the picture's hindmost layer ready painted, since that is the map. Layers are not clipped."""

    def __init__(self, size: tuple[int, int], background: Color) -> None:
        self._blank = Image.new("RGB", (size[0] * FINER, size[1] * FINER), _ink(background, 1.0)[:3])
        self._back: tuple[Placed, Image.Image] | None = None

    def paint(self, picture: Picture) -> Image.Image:
        """All text goes in front of all shapes."""
        hindmost, *others = picture.values()
        if self._back is None or self._back[0] != hindmost:
            self._back = (hindmost, _draw(self._blank.copy(), hindmost))
        large = self._back[1].copy()
        for placed in others:
            _draw(large, placed)
        image = large.reduce(FINER)
        for placed in picture.values():
            for text in placed.layer.texts:
                _write(image, text)
        return image


def _ink(color: Sequence[float], alpha: float) -> tuple[int, ...]:
    return tuple(round(255 * part) for part in (*color, min(1.0, max(0.0, alpha))))


def _write(image: Image.Image, text: Text) -> None:
    mask = mask_of(text.words, text.size, text.bold)
    corner = (round(text.x - text.align * mask.width), round(text.y - mask.height / 2))
    image.paste(_ink(text.color, 1.0)[:3], corner, mask.point([round(level * text.alpha) for level in range(256)]))


def _draw(image: Image.Image, placed: Placed) -> Image.Image:
    pen, zoom = ImageDraw.Draw(image, "RGBA"), placed.zoom * FINER
    left, top = placed.offset[0] * FINER, placed.offset[1] * FINER
    corners, shapes = placed.layer.corners, placed.layer.shapes
    for at in range(0, len(corners), 3 * CORNER_FLOATS):
        starts = range(at, at + 3 * CORNER_FLOATS, CORNER_FLOATS)
        points = [(left + corners[each] * zoom, top + corners[each + 1] * zoom) for each in starts]
        pen.polygon(points, _ink(corners[at + 2 : at + 5], corners[at + 5]))
    for at in range(0, len(shapes), SHAPE_FLOATS):
        x, y, wide, high, axis_x, axis_y, corner, stroke, blur, sweep, *color, alpha = shapes[at : at + SHAPE_FLOATS]
        steps = BLUR_STEPS if blur else 1
        for step in range(steps):
            inset = blur * (step + 0.5) / steps
            size = ((wide - inset) * zoom, (high - inset) * zoom, max(0.0, corner - inset) * zoom)
            ink = _ink(color, alpha * (2 * step + 1) / steps**2)
            _shape(pen, (left + x * zoom, top + y * zoom), size, (axis_x, axis_y), stroke * zoom, sweep, ink)
    return image


def _shape(
    pen: ImageDraw.ImageDraw,
    centre: tuple[float, float],
    size: tuple[float, float, float],
    axis: tuple[float, float],
    stroke: float,
    sweep: float,
    ink: tuple[int, ...],
) -> None:
    (x, y), (wide, high, corner), width = centre, size, max(1, round(stroke))
    if wide <= 0 or high <= 0:
        return
    bounds = (x - wide, y - high, x + wide, y + high)
    if wide == high == corner:
        if stroke:
            pen.arc(bounds, -90, 360 * sweep - 90, ink, width)
        else:
            pen.ellipse(bounds, ink)
    elif stroke:
        pen.rounded_rectangle(bounds, corner, outline=ink, width=width)
    else:
        local = [(a * (wide - corner) + c * corner, b * (high - corner) + d * corner) for a, b, c, d in ROUND_A_BOX]
        pen.polygon([(x + u * axis[0] - v * axis[1], y + u * axis[1] + v * axis[0]) for u, v in local], ink)
