"""The inspector's table of what a brain weighed: each option's score, its parts, and its recent history."""

from collections.abc import Sequence
from itertools import groupby
from math import isfinite

from raven.ai.brain import Consideration
from raven.core.geometry import clamp
from raven.viewer import theme
from raven.viewer.paint.fonts import width_of
from raven.viewer.paint.layer import Color, Layer, Rect
from raven.viewer.panels.widgets import Column, bar
from raven.viewer.wording import figure, figures, spoken

ROW = 31
NAME_WIDTH = 76
FIGURES_WIDTH = 104
HISTORY_WIDTH, HISTORY_HEIGHT = 60, 22
TIMES = "\N{MULTIPLICATION SIGN}"


def draw_options(column: Column, options: list[Consideration], history: list[dict[str, float]], color: Color) -> None:
    if not options:
        return
    column.heading("Why", "last 8 s")
    table = Column(column.layer, column.area._replace(width=column.area.width - HISTORY_WIDTH - 8, y=column.y - 2))
    table.aside(f"desire {TIMES} weight", 11, theme.FAINT, 0)
    past = [score for scores in history for score in scores.values()]
    top = max(filter(isfinite, [1.0, *past, *(option.score for option in options)]))
    for index, option in enumerate(options):
        y = column.y + 25 + ROW * index
        if option.chosen:
            column.layer.box(Rect(column.left - 6, y - ROW / 2, column.width + 10, ROW), color, 0.12, corner=5)
        table.y = y - 6
        _draw_option(table, option, top, color)
        chart = Rect(column.right - HISTORY_WIDTH, y - HISTORY_HEIGHT / 2, HISTORY_WIDTH, HISTORY_HEIGHT)
        shares = [scores.get(option.name, 0.0) / top for scores in history]
        _draw_history(column.layer, chart, shares, color if option.chosen else theme.WALL_EDGE)
    column.y += ROW * len(options)


def _draw_option(table: Column, option: Consideration, top: float, color: Color) -> None:
    name, shade = spoken(option.name), theme.TEXT if option.score else theme.FAINT
    table.write(name, 12, color if option.chosen else shade, bold=option.chosen)
    is_long = width_of(name, 12, True) > NAME_WIDTH - 6  # such as a rule: its figures go on the line below
    if not is_long:
        draw_product(table, NAME_WIDTH, (option.desirability, option.weight, option.score), top, color, option.chosen)
    table.y += 13
    room = table.width - (FIGURES_WIDTH if is_long else 0)
    table.write(figures(option.inputs), 10.5, theme.MUTED if option.score else theme.FAINT, room=room)
    if is_long:
        _write_product(table, (option.desirability, option.weight, option.score), option.chosen)


def draw_product(
    column: Column, indent: float, product: tuple[float, float, float], top: float, color: Color, chosen: bool
) -> None:
    """The bar is solid for the bare desire, pale for what the personality adds, and hollow for what it takes away."""
    desire, _, score = product
    track = Rect(column.left + indent, column.y - 3, max(0, column.width - indent - FIGURES_WIDTH), 6)
    color = color if chosen else theme.WALL_EDGE
    bar(column.layer, track, 1.0, theme.CARD)
    if score > desire:
        bar(column.layer, track, score / top, color, 0.45)
    elif desire > score:
        column.layer.box(track._replace(width=track.width * min(1.0, desire / top)), color, 0.6, corner=2, stroke=1)
    bar(column.layer, track, min(desire, score) / top, color)
    _write_product(column, product, chosen)


def _write_product(column: Column, product: tuple[float, float, float], chosen: bool) -> None:
    desire, weight, score = product
    bonus = " +" if score > 1.001 * desire * weight else ""  # for commitment to what it is doing
    column.aside(f"{figure(desire)} {TIMES} {weight:.3g}{bonus}", 11, theme.MUTED if score else theme.FAINT, 33)
    column.aside(figure(score), 12, theme.TEXT if score else theme.FAINT, bold=chosen)


def _draw_history(layer: Layer, chart: Rect, shares: Sequence[float], color: Color) -> None:
    layer.box(Rect(chart.x, round(chart.bottom), chart.width, 1), theme.RULE)
    heights = [round(chart.height * clamp(share, 0.0, 1.0)) if share > 0 else 0 for share in shares]
    x, step = chart.x, chart.width / len(shares)
    for height, run in groupby(heights):
        end = x + step * len(list(run))
        if height:
            layer.box(Rect(round(x), round(chart.bottom) - height, round(end) - round(x), height), color, 0.75)
        x = end
