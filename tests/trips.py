"""Help for tests of navigation: plan a trip, and check it against the bare walls, trusting no index."""

from raven.core.geometry import crossing, near_segment, segments_near, within
from raven.files.maps import map_from_tiles
from raven.files.rules import load_rules
from raven.navigation.planner import Planner
from raven.navigation.trip import Passage

RULES = load_rules("classic")
TILE = 20.0


def atlas_of(tiles, graph=None):
    return map_from_tiles(tiles, RULES, graph).atlas


def plan(atlas, start=None, goal=None, search="auto"):
    """By default, from spawn point 1 to spawn point 2."""
    planner = Planner(atlas, 1000)
    trip = planner.request(start or atlas.arena.spawns[0], goal or atlas.arena.spawns[1], search)
    while trip.pending:
        planner.work()
    return trip


def passages(trip):
    return [step.passage.value for step in trip.steps if step.passage is not Passage.WALK]


def assert_walkable(arena, trip):
    radius, here = arena.radius - 0.02, trip.start
    for number, step in enumerate(trip.steps):
        if step.passage is Passage.TELEPORT:
            assert (here, step.to) in [(pad.entry, pad.exit) for pad in arena.teleporters]
        else:
            assert not any(segments_near(here, step.to, wall.start, wall.end, radius) for wall in arena.walls.all)
            doors = [door for door in arena.doors if crossing(here, step.to, door.start, door.end) <= 1]
            drops = [drop for drop in arena.drops if crossing(here, step.to, drop.start, drop.end) <= 1]
            assert doors == ([step.door] if step.passage is Passage.DOOR else [])
            assert [drop.is_below(here) for drop in drops] == ([False] if step.passage is Passage.DROP else [])
            for door in arena.doors:
                assert not near_segment(step.to, door.start, door.end, radius)
                if door is step.door:
                    assert any(switch.pressed_from(step.switch, radius) for switch in door.switches)
                elif number > 0:  # a trip may start in an open doorway
                    assert not segments_near(here, step.to, door.start, door.end, radius)
        here = step.to
    assert within(here, trip.goal, 2 * arena.radius)
