"""What floats over the arena: notices, a bad save's errors, the results and the keys."""

from raven.replay import result_of
from raven.viewer import theme
from raven.viewer.keys import HELP
from raven.viewer.paint.fonts import width_of, wrapped
from raven.viewer.paint.layer import Color, Layer, Rect
from raven.viewer.panels.standings import ranking
from raven.viewer.panels.widgets import PADDING, Column, button
from raven.viewer.session import Session

MOST_LINES = 7
MOST_RESULTS = 12


def draw_notices(layer: Layer, area: Rect, session: Session) -> None:
    top = area.y + 4
    if session.error:
        lines = [*_lines(session.error, area), "The match goes on with the last good values."]
        top = _banner(layer, area, top, lines, theme.DANGER)
    if "belief" in session.shown and session.chosen is not None:
        belief = f"The map as {session.cast.names[session.chosen]} believes it to be"
        top = _banner(layer, area, top, _lines(belief, area), theme.PORTAL)
    if session.notice:
        _banner(layer, area, top, _lines(session.notice, area), theme.ACCENT)


def _lines(text: str, area: Rect) -> list[str]:
    lines = [line for part in text.splitlines()[: MOST_LINES + 1] for line in wrapped(part[:600], 13, area.width - 80)]
    return lines if len(lines) <= MOST_LINES else [*lines[:MOST_LINES], "…"]


def _banner(layer: Layer, area: Rect, top: float, lines: list[str], color: Color) -> float:
    width = max(width_of(line, 13) for line in lines) + 28
    rect = Rect(area.centre[0] - width / 2, top, width, 19 * len(lines) + 12)
    layer.box(rect, theme.mix(theme.BACKGROUND, color, 0.16), corner=7)
    layer.box(rect, color, 0.7, corner=7, stroke=1)
    for index, line in enumerate(lines):
        layer.text((rect.x + 14, top + 15 + 19 * index), line, 13, theme.TEXT)
    return rect.bottom + 6


def _card(layer: Layer, area: Rect, width: float, height: float) -> Rect:
    """A click anywhere but on a button puts it away."""
    rect = Rect(area.centre[0] - width / 2, max(area.y, area.centre[1] - height / 2), width, height)
    layer.triangle(
        [(area.x, area.y), (area.x + 2 * area.width, area.y), (area.x, area.y + 2 * area.height)], theme.BACKGROUND, 0.6
    )
    layer.box(rect, theme.CARD, corner=12)
    layer.box(rect, theme.WALL, corner=12, stroke=1)
    layer.buttons.append((area, "escape"))
    return Rect(rect.x + 12, rect.y, rect.width - 24, rect.height)


def draw_help(layer: Layer, area: Rect, session: Session) -> None:
    card, sections = _card(layer, area, 760, 400), list(HELP.items())
    for side, half in enumerate((sections[:2], sections[2:])):
        column = Column(layer, Rect(card.x + side * card.width / 2, card.y + 4, card.width / 2, card.height))
        for title, keys in half:
            column.heading(title)
            for key, about in keys:
                column.y += 22
                column.write(key, 13, theme.TEXT, bold=True)
                column.write(about, 13, theme.MUTED, 92)
            column.y += 6
    layer.text((card.x + PADDING, card.bottom - 38), "Save the bots file, and the match takes it up.", 13, theme.TEXT)


def draw_results(layer: Layer, area: Rect, session: Session) -> None:
    result = result_of(session.timeline.replay)
    order = [number for number, _ in ranking(session.timeline)][: min(MOST_RESULTS, int(area.height - 170) // 26)]
    column = Column(layer, _card(layer, area, min(520, area.width), 26 * len(order) + 164))
    sides = {f"Team {team}": score for team, score in result.teams.items()}
    sides |= {bot.name: bot.score for bot in result.bots if not bot.team}
    best = [name for name, score in sides.items() if score == max(sides.values())]
    column.y += 40
    column.write(f"{best[0]} wins" if len(best) == 1 else f"A draw: {', '.join(best)}", 24, theme.TEXT, bold=True)
    column.y += 38
    insets = (190, 130, 65, 0)
    for words, inset in zip(("kills", "deaths", "accuracy", "score"), insets, strict=True):
        column.aside(words, 11, theme.FAINT, inset)
    for number in order:
        bot = result.bots[number]
        column.y += 26
        layer.disc((column.left + 6, column.y), 6, session.cast.colors[number])
        column.write(bot.name, 14, theme.TEXT, 22, column.width - 250)
        accuracy = f"{bot.hits / bot.shots:.0%}" if bot.shots else "-"
        for words, inset in zip((str(bot.kills), str(bot.deaths), accuracy), insets, strict=False):
            column.aside(words, 13, theme.MUTED, inset)
        column.aside(str(bot.score), 15, theme.TEXT, bold=True)
    column.y += 48
    x = button(layer, (column.left, column.y), "R  rematch" if session.series else "R  watch again", "r", True, 14)
    if session.series:
        x = button(layer, (x, column.y), "Ctrl S  save the replay", "ctrl+s", size=14)
    button(layer, (x, column.y), "Esc  look back", "escape", size=14)
