"""The line above the arena: the map, the seed and the clock."""

from raven.viewer import theme
from raven.viewer.paint.fonts import width_of
from raven.viewer.paint.layer import CENTRE, Layer, Rect
from raven.viewer.panels.standings import ranking
from raven.viewer.panels.widgets import Column, button
from raven.viewer.session import Session
from raven.viewer.wording import clock


def draw_header(layer: Layer, area: Rect, session: Session) -> None:
    timeline, column = session.timeline, Column(layer, area)
    middle, column.y = area.centre
    seed = f"seed {timeline.replay.seed}"
    room = max(1, middle - 70 - width_of(seed, 13))
    end = column.write(timeline.replay.atlas.arena.name, 17, theme.TEXT, room=room, bold=True)
    column.y += 1
    column.write(seed, 13, theme.MUTED, indent=end + 12)
    layer.text((middle, column.y), clock(timeline.time), 20, theme.TEXT, bold=True, align=CENTRE)
    keys_at = column.right - width_of("?  keys", 12) - 18
    button(layer, (keys_at, column.y), "?  keys", "?")
    if session.chosen is not None:  # the inspector has taken the scoreboard's place
        x = middle + 70
        for number, tally in ranking(timeline)[: max(0, int((keys_at - x) // 38))]:
            if number == session.chosen:
                layer.box(Rect(x - 10, column.y - 11, 38, 22), theme.RULE, corner=6)
            layer.disc((x, column.y), 4.5, session.cast.colors[number])
            layer.text((x + 8, column.y), str(tally.score), 12, theme.TEXT)
            layer.buttons.append((Rect(x - 10, area.y, 38, area.height), f"bot {number}"))
            x += 38
