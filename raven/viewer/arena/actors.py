"""Bots, items, doors and graves."""

from collections.abc import Sequence

from raven.core.geometry import Vec, between
from raven.replay.track import Pose
from raven.viewer import theme
from raven.viewer.arena.icons import draw_icon
from raven.viewer.cast import Cast
from raven.viewer.paint.layer import Color, Layer
from raven.world.events import Kill

GRAVE_TICKS = 480
LOW_HEALTH = 0.3
ITEM_RADIUS = 9.0
BARRELS = {"bolt": (1.5, 0.36), "spray": (1.55, 0.62), "beam": (2.15, 0.3), "rocket": (1.75, 0.8)}  # in radii


def draw_items(layer: Layer, cast: Cast, returns: Sequence[int], absences: Sequence[int], time: float) -> None:
    """An item that is away has a ring that fills as its return nears."""
    for spot, returns_at, absence in zip(cast.arena.items, returns, absences, strict=True):
        look = cast.look_named.get(spot.kind)
        color, place = theme.HEALTH if look is None else look.color, spot.position
        if returns_at <= time:
            layer.disc(place, ITEM_RADIUS, theme.mix(theme.FLOOR, color, 0.18))
            layer.ring(place, ITEM_RADIUS, 0.9, color, 0.55)
            draw_icon(layer, look, place, 5.6)
        else:
            layer.ring(place, ITEM_RADIUS, 1.3, color, 0.5, sweep=max(0.0, 1 - (returns_at - time) / max(1, absence)))
            draw_icon(layer, look, place, 5.0, 0.25)


def draw_doors(layer: Layer, cast: Cast, shut: Sequence[float]) -> None:
    for door, share in zip(cast.arena.doors, shut, strict=True):
        layer.line(door.start, between(door.start, door.end, share), 3.5, theme.DOOR)


def draw_graves(layer: Layer, cast: Cast, kills: Sequence[Kill], time: float) -> None:
    size = 0.5 * cast.radius
    for kill in kills:
        (x, y), strength = kill.position, min(0.5, 1.5 * (1 - (time - kill.tick) / GRAVE_TICKS))
        color = theme.mix(theme.FLOOR, cast.colors[kill.victim], strength)
        layer.line((x - size, y - size), (x + size, y + size), 0.45 * size, color)
        layer.line((x - size, y + size), (x + size, y - size), 0.45 * size, color)


def draw_trail(layer: Layer, cast: Cast, number: int, places: Sequence[Vec]) -> None:
    """From the newest place to the oldest."""
    for index in reversed(range(len(places) - 1)):
        fading = 1 - index / (len(places) - 1)
        color = theme.mix(theme.FLOOR, cast.colors[number], 0.06 + 0.2 * fading)
        layer.line(places[index], places[index + 1], cast.radius * (0.15 + 0.6 * fading), color)


def draw_bot(layer: Layer, cast: Cast, pose: Pose, color: Color, radius: float, ringed: bool) -> None:
    """A body, the gun in its hands, and its health as a ring."""
    place, look = pose.position, cast.looks[pose.weapon]
    if ringed:
        layer.ring(place, 1.9 * radius, radius / 8, theme.WHITE, 0.9)
    length, width = BARRELS[look.form]
    x, y = pose.facing[0] * radius, pose.facing[1] * radius
    muzzle = (place[0] + x * length, place[1] + y * length)
    layer.ring(
        place, 1.4 * radius, 0.22 * radius, theme.DANGER if pose.health < LOW_HEALTH else color, 0.8, pose.health
    )
    layer.line(place, muzzle, width * radius, look.color)
    layer.disc(place, radius, color)
    layer.disc((place[0] + 0.4 * x, place[1] + 0.4 * y), 0.34 * radius, theme.BACKGROUND, 0.85)
