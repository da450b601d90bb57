"""What one bot sees, remembers and means to do, drawn over the map."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import atan2, cos, dist, radians, sin, sqrt

from raven.ai.goals.edges import TraverseEdge
from raven.ai.goals.travel import FollowPath, MoveToPosition
from raven.ai.mind import Mind
from raven.core.geometry import Vec, advance, length, right_of, unit
from raven.navigation.atlas import Atlas
from raven.navigation.planner import Planner
from raven.navigation.trip import Passage, Trip
from raven.viewer import theme
from raven.viewer.cast import Cast
from raven.viewer.paint.layer import Color, Layer
from raven.world.events import Event, Shot

RAY_STEP = radians(5)
FINEST_RAY_STEP = radians(0.5)
CORNER_GAP = 8.0  # px
FORCE_LENGTH = 42.0  # px, of a force that takes the whole budget
SOUND_TICKS = 30
MOST_DOTS = 4000
FORCE_COLORS = {"goal": theme.HEALTH, "walls": theme.DOOR, "other bots": theme.PORTAL, "sum": theme.WHITE}
PASSAGE_COLORS = {Passage.DOOR: theme.DOOR, Passage.DROP: theme.DANGER, Passage.TELEPORT: theme.PORTAL}


@dataclass
class Subject:
    """The bot in question. `position` and `facing` are as drawn, which may be between two ticks."""

    number: int
    cast: Cast
    mind: Mind
    color: Color
    position: Vec
    facing: Vec
    events: Sequence[Event]
    time: float


def draw_view(layer: Layer, bot: Subject) -> None:
    mind, here = bot.mind, bot.position
    reach = min(mind.rules.sight_range, dist(mind.arena.low, mind.arena.high))

    def ray(angle: float) -> tuple[float, Vec]:
        direction = (cos(angle), sin(angle))
        return angle, advance(here, direction, reach * min(1.0, mind.space.cast(here, advance(here, direction, reach))))

    def fan(a: tuple[float, Vec], b: tuple[float, Vec]) -> None:
        """Where the two rays end far apart there is a corner between them, which more rays will find."""
        if b[0] - a[0] > FINEST_RAY_STEP and dist(a[1], b[1]) > CORNER_GAP:
            middle = ray((a[0] + b[0]) / 2)
            fan(a, middle)
            fan(middle, b)
        else:
            layer.triangle((here, a[1], b[1]), theme.mix(bot.color, theme.WHITE, 0.5), 0.085)

    width = radians(mind.personality.field_of_view)
    first, count = atan2(bot.facing[1], bot.facing[0]) - width / 2, int(width / RAY_STEP) + 1
    for a, b in pairwise(ray(first + width * index / count) for index in range(count + 1)):
        fan(a, b)


def draw_memory(layer: Layer, bot: Subject) -> None:
    """A ghost for each bot that it remembers but cannot see, and a sight on its target."""
    mind, radius = bot.mind, bot.cast.radius
    for contact in mind.memory.contacts:
        freshness = mind.memory.freshness(contact, mind.now)
        if not contact.in_sight and freshness:
            place, color = contact.likely_position(mind.now), bot.cast.colors[contact.bot]
            layer.disc(place, radius, color, 0.14 * freshness)
            layer.ring(place, radius, 1.0, color, 0.2 + 0.7 * freshness)
    if mind.target is not None:
        place = mind.target.likely_position(mind.now)
        for direction in ((0.7, 0.7), (-0.7, 0.7), (0.7, -0.7), (-0.7, -0.7)):
            layer.line(advance(place, direction, 1.7 * radius), advance(place, direction, 2.4 * radius), 1.5, bot.color)


def draw_sounds(layer: Layer, bot: Subject) -> None:
    """A ripple out to where this bot could hear each shot, and a line to those that it did hear."""
    loudness = {weapon.name: weapon.rules.sound_range for weapon in bot.mind.weapons}
    for shot in bot.events:
        if isinstance(shot, Shot) and (done := (bot.time - shot.tick) / SOUND_TICKS) < 1:
            earshot, color = loudness[shot.weapon] * bot.mind.personality.hearing, bot.cast.colors[shot.bot]
            contact = bot.mind.memory.recall(shot.bot)
            heard = (
                contact
                and contact.sensed_at >= shot.tick
                and dist(shot.origin, bot.position) <= earshot + bot.cast.radius
            )
            if heard:
                layer.line(shot.origin, bot.position, 0.8, color, 0.5 * (1 - done))
            ripple = [advance(shot.origin, way, earshot * done**0.5) for way in _CIRCLE]
            layer.path(ripple, 1.0, color, (0.5 if heard else 0.15) * (1 - done))


_CIRCLE = [(cos(radians(angle)), sin(radians(angle))) for angle in range(0, 361, 10)]


def draw_path(layer: Layer, bot: Subject) -> None:
    places = [bot.position]
    for goal in reversed(bot.mind.brain.stack()):
        if isinstance(goal, FollowPath):
            places += [step.to for step in goal.steps[max(0, goal.taken - 1) :]]
        elif isinstance(goal, TraverseEdge):
            places.append(goal.to)
    layer.path(places, 1.4, bot.color, 0.7)
    for place in places[1:]:
        layer.disc(place, 2.0, bot.color)
    if len(places) > 1:
        layer.ring(places[-1], 5.5, 1.2, bot.color)


def draw_forces(layer: Layer, bot: Subject) -> None:
    steering = bot.mind.steering
    for name, force in (steering.parts() | {"sum": steering.force}).items():
        size = FORCE_LENGTH * sqrt(length(force) / steering.budget)  # so that gentle forces show too
        if size > 2:
            way = unit(force)
            start = advance(bot.position, way, 1.5 * bot.cast.radius)
            tip, width = advance(start, way, size), 1.0 if name == "sum" else 2.2
            barbs = [advance(advance(tip, way, -4), right_of(way), side) for side in (-3, 3)]
            layer.path([start, tip, barbs[0], tip, barbs[1]], width, FORCE_COLORS[name])


def search_layer(mind: Mind) -> Layer | None:
    """The nodes that the search for its present path expanded, and the frontier that it left."""
    trips = [goal.trip for goal in mind.brain.stack() if isinstance(goal, MoveToPosition) and goal.trip]
    return _search_layer(mind.planner, trips[-1], trips[-1].expanded) if trips else None


@lru_cache(maxsize=1)
def _search_layer(planner: Planner, trip: Trip, progress: int) -> Layer:
    layer, (expanded, frontier) = Layer(), planner.explored(trip)
    for place in expanded[:MOST_DOTS]:
        layer.disc(place, 2.6, theme.ACCENT, 0.8)
    for place in frontier[:MOST_DOTS]:
        layer.ring(place, 3.4, 1.2, theme.DOOR)
    return layer


def graph_layer(atlas: Atlas) -> Layer:
    layer, lines = Layer(), atlas.graph.lines()
    alpha = min(0.35, 1.4 * len(atlas.graph.nodes) / max(1, len(lines)) + 0.03)
    for start, end, passage in lines:
        layer.line(
            start, end, 0.7, PASSAGE_COLORS.get(passage, theme.ACCENT), alpha if passage is Passage.WALK else 0.8
        )
    for node in atlas.graph.nodes:
        layer.disc(node.position, 1.3, theme.ACCENT, 0.7)
    return layer


OF_ONE_BOT: dict[str, Callable[[Layer, Subject], None]] = {
    "view": draw_view,
    "sounds": draw_sounds,
    "path": draw_path,
    "memory": draw_memory,
    "forces": draw_forces,
}
