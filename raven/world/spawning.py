"""Where a new life begins: away from enemies."""

from typing import Final

from raven.core.chance import Random
from raven.core.geometry import Vec, distance
from raven.navigation.atlas import Atlas
from raven.world.bot import Bot
from raven.world.crowd import Crowd

SAFE: Final = 400.0  # px; any spawn point this far from enemies is as good as another
PLACES_TRIED: Final = 8


def choose_spawn(bot: Bot, atlas: Atlas, crowd: Crowd, random: Random) -> Vec:
    """The safest of a few spawn points or, if all of those are crowded, of a few places round about them."""
    spawns, radius = atlas.arena.spawns, atlas.arena.radius
    first = random.below(len(spawns))
    points = min(len(spawns), PLACES_TRIED)
    best, best_room = spawns[first], -1.0
    for attempt in range(points + PLACES_TRIED):
        if best_room >= (SAFE if attempt < points else 6.0 * radius):
            break
        place = spawns[(first + attempt) % len(spawns)]
        if attempt >= points:
            place = atlas.place_near(place, SAFE, random)
        room = _room(bot, place, crowd, radius)
        if room > best_room:
            best, best_room = place, room
    return best


def _room(bot: Bot, place: Vec, crowd: Crowd, radius: float) -> float:
    """The distance to the nearest enemy, or to a friend who is in the way."""
    room = SAFE
    for group in crowd.along(place, place, SAFE):
        for other in group:
            gap = distance(place, other.body.position)
            if gap < room and (gap < 2.0 * radius or not bot.is_ally(other)):
                room = gap
    return room
