"""The scoreboard and the kill feed."""

from raven.replay import Timeline
from raven.replay.ledger import Tally, during
from raven.replay.timeline import Frame
from raven.viewer import theme
from raven.viewer.arena.icons import draw_icon
from raven.viewer.cast import Cast
from raven.viewer.paint.layer import RIGHT, Layer, Rect
from raven.viewer.panels.widgets import Column, bar
from raven.viewer.session import Session
from raven.viewer.wording import clock, spoken

ROW = 27
FEED_ROW = 23
FEED_TICKS = 60 * 60
FRESH_TICKS = 4 * 60
MOST_ROWS = 64
MOST_TEAMS = 8


def ranking(timeline: Timeline) -> list[tuple[int, Tally]]:
    """Each bot's number and tally, best first."""
    return sorted(enumerate(timeline.ledger.tallies(timeline.tick)), key=lambda each: (-each[1].score, each[1].deaths))


def draw_side(layer: Layer, area: Rect, session: Session) -> float:
    """Returns where it ends. In a crowd, the feed comes first."""
    column, timeline, cast = Column(layer, area), session.timeline, session.cast
    crowded = len(cast.names) * ROW > area.height - 10 * FEED_ROW
    if crowded:
        draw_feed(column, timeline, cast, 6)
    draw_scores(column, timeline, cast, session.frame, MOST_ROWS)
    if not crowded:
        spare = area.height - (column.y - area.y) - 100 - FEED_ROW * ((len(cast.looks) + 2) // 2)
        draw_feed(column, timeline, cast, max(3, int(spare // FEED_ROW)))
    _draw_legend(column, cast)
    return column.y + ROW


def _draw_legend(column: Column, cast: Cast) -> None:
    column.heading("On the map")
    for index, (name, look) in enumerate([*cast.look_named.items(), ("health", None)]):
        indent = index % 2 * column.width / 2
        column.y += 0 if indent else FEED_ROW
        draw_icon(column.layer, look, (column.left + indent + 7, column.y), 7)
        column.write(spoken(name), 12, theme.MUTED, indent + 22, column.width / 2 - 26)


def draw_edge(layer: Layer, area: Rect, scroll: float, most_scroll: float) -> None:
    layer.box(area._replace(width=1), theme.RULE)
    if most_scroll:
        share = area.height / (area.height + most_scroll)
        layer.box(Rect(area.right - 5, area.y + scroll * share, 3, area.height * share), theme.WALL, corner=2)


def draw_scores(column: Column, timeline: Timeline, cast: Cast, frame: Frame, most: int) -> None:
    layer, players, wide = column.layer, timeline.replay.players, column.width > 240
    column.heading("Score")
    for words, inset in (("kills", 86), ("deaths", 42)) if wide else ():
        layer.text((column.right - inset, column.y - 2), words, 11, theme.FAINT, align=RIGHT)
    teams = sorted(timeline.ledger.team_scores(timeline.tick).items(), key=lambda team: -team[1])
    for team, score in teams[:MOST_TEAMS]:
        column.y += ROW
        color = next(cast.colors[number] for number, player in enumerate(players) if player.team == team)
        column.write(team, 15, color, room=column.width - 50, bold=True)
        column.aside(str(score), 16, color, bold=True)
    for number, tally in ranking(timeline)[:most]:
        column.y += ROW
        pose, color, room = frame.poses[number], cast.colors[number], column.width - (165 if wide else 50)
        layer.disc((column.left + 6, column.y), 6, color, 1.0 if pose.health else 0.3)
        column.write(cast.names[number], 14, theme.TEXT if pose.health else theme.FAINT, 20, room)
        bar(layer, Rect(column.left + 20, column.y + 10, min(room, 110), 2), pose.health, color, 0.6)
        if wide:
            if pose.health:
                draw_icon(layer, cast.looks[pose.weapon], (column.right - 130, column.y), 7)
            column.aside(str(tally.kills), 13, theme.MUTED, 86)
            column.aside(str(tally.deaths), 13, theme.MUTED, 42)
        column.aside(str(tally.score), 15, theme.TEXT, bold=True)
        layer.buttons.append((Rect(column.left, column.y - ROW / 2, column.width, ROW), f"bot {number}"))
    column.y += 12


def draw_feed(column: Column, timeline: Timeline, cast: Cast, rows: int) -> None:
    """The newest first."""
    if rows < 1:
        return
    column.heading("Kills")
    bottom, wide = column.y + rows * FEED_ROW, column.width > 240
    room = (column.width - (66 if wide else 26)) / 2
    for kill in reversed(during(timeline.ledger.kills, timeline.tick - FEED_TICKS, timeline.tick)[-rows:]):
        column.y += FEED_ROW
        fading = 0.3 if timeline.tick - kill.tick > FRESH_TICKS else 0.0
        killer, victim = (theme.mix(cast.inks[each], theme.BACKGROUND, fading) for each in (kill.bot, kill.victim))
        end = column.write(cast.names[kill.bot], 13 if wide else 12, killer, room=room)
        draw_icon(column.layer, cast.look_named[kill.weapon], (column.left + end + 13, column.y), 7, 1 - fading)
        name = "itself" if kill.bot == kill.victim else cast.names[kill.victim]
        column.write(name, 13 if wide else 12, victim, end + 26, 2 * room - end)
        if wide:
            column.aside(clock(kill.tick), 11, theme.FAINT)
    column.y = bottom
