"""The inspector's table of what a brain weighed: each option's score, its parts, and its recent history."""

from collections.abc import Sequence
from math import isfinite

from raven.ai.brain import Consideration
from raven.viewer import theme
from raven.viewer.paint.fonts import width_of
from raven.viewer.paint.layer import Color, Rect
from raven.viewer.panels.widgets import Column, bar
from raven.viewer.wording import figure, figures, spoken

BAR_AT = 84
FIGURES_WIDTH = 108
HISTORY_WIDTH = 64
TIMES = "\N{MULTIPLICATION SIGN}"


def draw_options(column: Column, options: list[Consideration], history: list[dict[str, float]], color: Color) -> None:
    if not options:
        return
    column.heading("Why", f"desire {TIMES} weight, and the last 8 s")
    past = [score for scores in history for score in scores.values()]
    top = max(filter(isfinite, [1.0, *past, *(option.score for option in options)]))
    column.y -= 11
    for option in options:
        column.y += 15 + 12
        name, shade = spoken(option.name), theme.TEXT if option.chosen else theme.MUTED if option.score else theme.FAINT
        if option.chosen:
            column.layer.box(Rect(column.left - 6, column.y - 9, column.width + 12, 28), color, 0.1, corner=4)
        if width_of(name, 12, True) > BAR_AT:  # a rule, which either applies or does not
            column.write(name, 12, shade, room=column.width - HISTORY_WIDTH, bold=option.chosen)
            column.aside("applies" if option.score else "", 11, shade)
        else:
            column.write(name, 12, shade, bold=option.chosen)
            product = (option.desirability, option.weight, option.score)
            draw_product(column, BAR_AT, product, top, color, option.chosen)
        column.y += 12
        column.write(
            figures(option.inputs),
            10.5,
            theme.MUTED if option.score else theme.FAINT,
            0,
            column.width - HISTORY_WIDTH - 6,
        )
        _draw_history(
            column, [scores.get(option.name, 0.0) / top for scores in history], color if option.chosen else theme.MUTED
        )
        column.y -= 12
    column.y += 10


def draw_product(
    column: Column, indent: float, product: tuple[float, float, float], top: float, color: Color, chosen: bool
) -> None:
    """The bar is solid for the bare desire, pale for what the personality adds, and hollow for what it takes away."""
    desire, weight, score = product
    track = Rect(column.left + indent, column.y - 3, column.width - indent - FIGURES_WIDTH, 6)
    color = color if chosen else theme.WALL_EDGE
    bar(column.layer, track, 1.0, theme.CARD)
    if score > desire:
        bar(column.layer, track, score / top, color, 0.45)
    elif desire > score:
        column.layer.box(track._replace(width=track.width * min(1.0, desire / top)), color, 0.6, corner=2, stroke=1)
    bar(column.layer, track, min(desire, score) / top, color)
    bonus = " +" if score > 1.001 * desire * weight else ""  # for commitment to what it is doing
    column.aside(f"{figure(desire)} {TIMES} {weight:.3g}{bonus}", 11, theme.MUTED if score else theme.FAINT, 36)
    column.aside(figure(score), 12, theme.TEXT if score else theme.FAINT, bold=chosen)


def _draw_history(column: Column, shares: Sequence[float], color: Color) -> None:
    left, floor, step = column.right - HISTORY_WIDTH, column.y + 5, HISTORY_WIDTH / len(shares)
    for index, share in enumerate(shares):
        if share > 0.02:
            x, top = left + index * step, floor - max(1.0, 10 * min(1.0, share))
            column.layer.triangle([(x, floor), (x, top), (x + step, top)], color, 0.55)
            column.layer.triangle([(x, floor), (x + step, top), (x + step, floor)], color, 0.55)
