"""Below the arena: the timeline with its kill marks, and the switches for the overlays."""

from raven.core.geometry import clamp
from raven.replay import Timeline
from raven.viewer import theme
from raven.viewer.keys import OVERLAYS
from raven.viewer.paint.layer import CENTRE, RIGHT, Layer, Rect
from raven.viewer.panels.widgets import PADDING, bar, button
from raven.viewer.session import Session
from raven.viewer.wording import clock

LEAST_SPAN = 5 * 3600  # ticks
MOST_MARKS = 300


def track_in(area: Rect) -> Rect:
    return Rect(area.x + 150, area.y + 20, max(1, area.width - 150 - 128), 4)


def span_of(timeline: Timeline) -> int:
    """The ticks that the track stands for. For a long live match it doubles, as the match needs more."""
    played, recorder = timeline.replay.ticks, timeline.recorder
    if recorder is None or recorder.match.over:
        return max(1, played)
    return min(recorder.world.time_limit, LEAST_SPAN << (played // LEAST_SPAN).bit_length())


def time_at(x: float, area: Rect, timeline: Timeline) -> float:
    track = track_in(area)
    return clamp((x - track.x) / track.width, 0.0, 1.0) * span_of(timeline)


def draw_transport(layer: Layer, area: Rect, session: Session) -> None:
    timeline, track = session.timeline, track_in(area)
    y, left = track.centre[1], area.x + PADDING
    if session.paused:
        layer.triangle([(left + 6, y - 6), (left + 6, y + 6), (left + 16, y)], theme.TEXT)
        layer.path([(left + 6, y - 6), (left + 6, y + 6), (left + 16, y), (left + 6, y - 6)], 2, theme.TEXT)
    else:
        for x in (left + 7, left + 14):
            layer.line((x, y - 5), (x, y + 5), 3.5, theme.TEXT)
    layer.buttons.append((Rect(left - 4, y - 14, 28, 28), "space"))
    button(layer, (left + 30, y), "\N{MINUS SIGN}", "-")
    layer.text((left + 76, y), f"{session.speed:g}\N{MULTIPLICATION SIGN}", 13, theme.TEXT, align=CENTRE)
    button(layer, (left + 96, y), "+", "+")
    _draw_track(layer, track, session)
    words = f"tick {timeline.tick:,}" if session.paused or session.scrubbing else clock(span_of(timeline))
    layer.text((track.right + 14, y), words, 12, theme.MUTED)
    if timeline.recorder and not session.paused and not session.scrubbing and not timeline.recorder.match.over:
        color = theme.DANGER if timeline.is_live else theme.FAINT
        layer.disc((area.right - PADDING - 36, y), 3.5, color)
        layer.text((area.right - PADDING, y), "LIVE", 11, color, bold=True, align=RIGHT)
        layer.buttons.append((Rect(area.right - 60, y - 12, 50, 24), "end"))

    for name, overlay in OVERLAYS.items():
        if session.chosen is not None or name in ("labels", "graph"):
            left = button(
                layer, (left, y + 34), f"{overlay.key.upper()}  {name}", overlay.key, name in session.shown, 11
            )
    if session.chosen is None:
        layer.text((left + 8, y + 34), "Click a bot to see what it is thinking.", 12, theme.MUTED)


def _draw_track(layer: Layer, track: Rect, session: Session) -> None:
    timeline, span, y = session.timeline, span_of(session.timeline), track.centre[1]
    layer.box(track, theme.CARD, corner=2)
    bar(layer, track, timeline.replay.ticks / span, theme.WALL)
    bar(layer, track, timeline.time / span, theme.ACCENT)
    marks = {
        kill.tick * MOST_MARKS // span: kill for kill in timeline.ledger.kills if session.chosen in (None, kill.bot)
    }
    for kill in marks.values():
        x = track.x + track.width * kill.tick / span
        layer.box(Rect(round(x) - 1, y - 12, 2, 7), session.cast.colors[kill.bot], 0.9)
    for kill in timeline.ledger.kills:
        if kill.victim == session.chosen:
            layer.box(Rect(round(track.x + track.width * kill.tick / span) - 1, y + 5, 2, 7), theme.MUTED)
    layer.disc((track.x + track.width * timeline.time / span, y), 6, theme.TEXT)
    layer.buttons.append((Rect(track.x - 8, y - 16, track.width + 16, 32), "scrub"))
