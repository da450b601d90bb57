"""The few parts that all panels are made of."""

from raven.core.geometry import Vec, clamp
from raven.viewer import theme
from raven.viewer.paint.fonts import shortened, width_of
from raven.viewer.paint.layer import CENTRE, RIGHT, Color, Layer, Rect

PADDING = 16


def button(layer: Layer, at: Vec, words: str, action: str, lit: bool = False, size: float = 12) -> float:
    """`at` is the middle of its left side. Returns where the next one may start."""
    rect = Rect(at[0], at[1] - size + 1, width_of(words, size) + 18, 2 * size - 2)
    layer.box(rect, theme.mix(theme.CARD, theme.ACCENT, 0.22 if lit else 0.04), corner=6)
    layer.text(rect.centre, words, size, theme.TEXT if lit else theme.MUTED, align=CENTRE)
    layer.buttons.append((rect, action))
    return rect.right + 5


def bar(layer: Layer, rect: Rect, share: float, color: Color, alpha: float = 1.0) -> None:
    if share > 0:
        layer.box(rect._replace(width=max(2.0, rect.width * clamp(share, 0.0, 1.0))), color, alpha, corner=2)


class Column:
    """Writes lines down a panel. `y` is the middle of the present line."""

    def __init__(self, layer: Layer, area: Rect) -> None:
        self.layer = layer
        self.area = area
        self.left, self.right = area.x + PADDING, area.right - PADDING
        self.width = self.right - self.left
        self.y = area.y

    def heading(self, words: str, aside: str = "") -> None:
        self.y += 28
        self.layer.text((self.left, self.y), words.upper(), 10.5, theme.ACCENT, bold=True)
        self.aside(aside, 11, theme.FAINT)
        self.y += 2

    def write(
        self, words: str, size: float, color: Color, indent: float = 0, room: float = 0, bold: bool = False
    ) -> float:
        """Shortens it to `room`, or to the rest of the line. Returns the indent at which it ends."""
        words = shortened(words, size, max(1.0, room or self.width - indent), bold)
        self.layer.text((self.left + indent, self.y), words, size, color, bold=bold)
        return indent + width_of(words, size, bold)

    def aside(self, words: str, size: float, color: Color, inset: float = 0, bold: bool = False) -> None:
        self.layer.text((self.right - inset, self.y), words, size, color, bold=bold, align=RIGHT)
