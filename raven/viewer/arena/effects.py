"""Shots, blasts and sparks. Each is worked out from its event and its age alone, so rewinding shows it rightly."""

from collections.abc import Sequence
from math import cos, sin, tau

from raven.core.geometry import Vec, advance, between
from raven.replay.track import Flight
from raven.viewer import theme
from raven.viewer.cast import Cast
from raven.viewer.paint.layer import Color, Layer
from raven.world.events import Blast, Event, Hit, Kill, Pickup, Shot, Spawn, Teleported

LONGEST_EFFECT = 36  # ticks
FLASH_TICKS = 8


def draw_flights(layer: Layer, cast: Cast, flights: Sequence[Flight]) -> None:
    for flight in flights:
        look, head = cast.looks[flight.weapon], flight.position
        if look.form == "rocket":
            for puff in range(1, min(8, int(flight.flown / 7))):
                behind = advance(head, flight.direction, -7.0 * puff - 3)
                layer.disc(behind, 1.6 + 0.35 * puff, theme.mix(look.color, theme.MUTED, puff / 7), 0.5 - 0.06 * puff)
            layer.glow(advance(head, flight.direction, -6), 12, look.color, 0.9)
            layer.line(advance(head, flight.direction, -5), head, 4.0, theme.mix(look.color, theme.WHITE, 0.7))
        else:
            color = theme.mix(cast.colors[flight.owner], theme.WHITE, 0.35)
            layer.line(advance(head, flight.direction, -min(20.0, flight.flown)), head, 1.8, color, 0.3)
            layer.line(advance(head, flight.direction, -min(6.0, flight.flown)), head, 2.4, color)


def draw_effects(layer: Layer, cast: Cast, events: Sequence[Event], time: float) -> None:
    for event in events:
        age, radius = time - event.tick, cast.radius
        if isinstance(event, Shot):
            _draw_shot(layer, cast, event, age)
        elif isinstance(event, Hit) and age < 10:
            color = cast.look_named[event.weapon].color
            _draw_sparks(layer, event.position, event.tick, 3, min(16.0, 7 + event.damage / 3), color, age / 10)
        elif isinstance(event, Blast) and age < 24:
            _draw_blast(layer, event, cast.look_named[event.weapon].color, age / 24)
        elif isinstance(event, Kill):
            color, done = cast.colors[event.victim], age / LONGEST_EFFECT
            layer.glow(event.position, 3 * radius, color, (1 - done) ** 2)
            _draw_sparks(layer, event.position, event.tick, 9, 4.5 * radius, color, done)
        elif isinstance(event, Spawn) and age < 24:
            layer.ring(event.position, radius * (3.5 - 2.2 * _ease(age / 24)), 1.5, cast.colors[event.bot], age / 30)
        elif isinstance(event, Pickup) and age < 20:
            spot = cast.arena.items[event.item]
            color = cast.look_named[spot.kind].color if spot.kind in cast.look_named else theme.HEALTH
            layer.ring(spot.position, 9 + 13 * _ease(age / 20), 1.6, color, 1 - age / 20)
        elif isinstance(event, Teleported) and age < 24:
            layer.line(event.origin, event.position, 1.2, theme.PORTAL, 0.4 * (1 - age / 24))
            for end in (event.origin, event.position):
                layer.ring(end, radius * (1.5 + 2 * _ease(age / 24)), 2.0, theme.PORTAL, 1 - age / 24)


def flashes(events: Sequence[Event], time: float) -> dict[int, float]:
    """How white each bot that has just been hit is."""
    hits = (event for event in events if isinstance(event, Hit) and time - event.tick < FLASH_TICKS)
    return {hit.victim: min(1.0, 0.5 + hit.damage / 40) * (1 - (time - hit.tick) / FLASH_TICKS) for hit in hits}


def _ease(done: float) -> float:
    return 1 - (1 - done) ** 3


def _draw_shot(layer: Layer, cast: Cast, shot: Shot, age: float) -> None:
    look = cast.look_named[shot.weapon]
    if look.form == "beam" and age < 26:
        left = 1 - age / 26
        for end in shot.ends:
            layer.line(shot.origin, end, 3 + 7 * left, look.color, 0.7 * left, blur=1.5 + 3.5 * left)
            layer.line(shot.origin, end, 0.6 + 1.4 * left, theme.mix(look.color, theme.WHITE, left), left)
            layer.glow(end, 11, look.color, left)
    elif look.form == "spray" and age < 10:
        for end in shot.ends:
            # Pellets arrive at once. A streak that runs along their line reads better than the whole line.
            tail, head = between(shot.origin, end, age / 10), between(shot.origin, end, min(1.0, 0.3 + age / 6))
            layer.line(tail, head, 0.9, look.color, 0.75 * (1 - age / 10))


def _draw_blast(layer: Layer, blast: Blast, color: Color, done: float) -> None:
    reach = blast.radius * (0.35 + 0.65 * _ease(done))
    layer.disc(blast.position, reach, color, 0.3 * (1 - done))
    layer.glow(blast.position, 1.6 * reach, color, 1 - done)
    layer.glow(blast.position, reach, theme.WHITE, max(0.0, 1 - 2 * done))
    layer.ring(blast.position, reach, 0.5 + 1.5 * (1 - done), color, 1 - done)


def _draw_sparks(layer: Layer, centre: Vec, twist: int, count: int, reach: float, color: Color, done: float) -> None:
    for index in range(count):
        angle = twist + tau * index / count
        direction, far = (cos(angle), sin(angle)), reach * _ease(done) * (1.0 if index % 2 else 0.7)
        start = advance(centre, direction, far * (0.5 + 0.5 * done))
        layer.line(start, advance(centre, direction, far + 1), reach / 18 + 0.6, color, 1 - done)
