"""From a blueprint to an arena that keeps its promises: closed, within the limits, with room on every spawn point."""

from collections import Counter

from raven.core.arena import HEALTH, Arena, Door, ItemSpot
from raven.core.geometry import Vec, between, crossing, distance, near_segment, within
from raven.core.walls import Wall
from raven.files.errors import InputError, Problem, raise_errors
from raven.files.limits import MAX_MAP_COORDINATE
from raven.files.maps.blueprint import Blueprint
from raven.files.maps.size import bounds, check_size, ring
from raven.navigation.ground import Ground

MOST_RAY_TESTS = 2_000_000


def build_arena(plan: Blueprint, radius: float, weapons: list[str]) -> Arena:
    raise_errors(plan.problems)
    if not plan.spawns:
        raise InputError(Problem(plan.file, None, "the map has no spawn point."))
    check_size(plan)
    if not plan.is_closed:
        _close(plan, radius)
    arena = Arena(plan.name, plan.walls, *bounds(plan), radius, plan.scale)
    arena.drops, arena.slow_ground = plan.drops, plan.slow_ground
    for door in plan.doors:
        if door.start != door.end:
            arena.doors.append(Door(len(arena.doors), door.start, door.end, door.switches))
    for item in plan.items:
        if item.kind == HEALTH or item.kind in weapons:
            arena.items.append(ItemSpot(len(arena.items), item.kind, item.position, item.amount))
        else:
            plan.report(item.kind, item.position, "is left out: the rules have no such weapon.")
    _add_standing_places(plan, arena)
    return arena


def _close(plan: Blueprint, radius: float) -> None:
    """Make sure that walls surround every spawn point."""
    ends = Counter(end for wall in plan.walls for end in (wall.start, wall.end))
    are_loops = all(count % 2 == 0 for count in ends.values())
    if are_loops and len(plan.walls) * len(plan.spawns) <= MOST_RAY_TESTS:
        outside = {spawn for spawn in plan.spawns if not _is_in_loop(spawn, plan.walls)}
        if len(outside) < len(set(plan.spawns)):
            plan.buried |= outside
            return

    from raven.mapping.leaks import plug_leaks  # shapely is slow to import

    plugs = plug_leaks(plan.walls, plan.spawns)
    if plugs is None:
        xs, ys = zip(*bounds(plan), *plan.spawns, strict=True)
        left, top, right, bottom = (
            min(xs) - 3 * radius,
            min(ys) - 3 * radius,
            max(xs) + 3 * radius,
            max(ys) + 3 * radius,
        )
        plan.walls += ring([(left, top), (right, top), (right, bottom), (left, bottom)])
        plan.report("spawn point", plan.spawns[0], "is not enclosed: the map leaks. A wall is put round all of it.")
        check_size(plan)
    gaps: list[Wall] = []  # one gap may take several plugs
    for plug in sorted(plugs or [], key=lambda plug: -distance(plug.start, plug.end)):
        plan.walls.append(plug)
        middle = between(plug.start, plug.end, 0.5)
        if not any(near_segment(middle, gap.start, gap.end, 2 * radius) for gap in gaps):
            gaps.append(plug)
            plan.report("outer wall", middle, "has a gap, where the map leaks. It is treated as closed.")


def _is_in_loop(point: Vec, walls: list[Wall]) -> bool:
    """A ray from the floor crosses an odd number of walls."""
    far = (point[0] + 3.0 * MAX_MAP_COORDINATE, point[1] + 1.2345678 * MAX_MAP_COORDINATE)  # askew, to miss corners
    return sum(crossing(point, far, wall.start, wall.end) <= 1.0 for wall in walls) % 2 == 1


def _add_standing_places(plan: Blueprint, arena: Arena) -> None:
    """Bots appear on spawn points and teleporters, so those too near a wall are moved off it."""
    ground = Ground(arena)

    def standing_room(thing: str, point: Vec) -> Vec | None:
        place = point if ground.barriers.fits_at(point, arena.radius) else ground.make_room(point)
        has_room = ground.fits_at(place) and within(point, place, 2.0 * ground.clearance)
        if (
            has_room
            and point not in plan.buried
            and arena.walls.clear(point, place)
            and arena.walls.fits_at(point, 0.01)
        ):
            return place
        plan.report(thing, point, "is inside a wall, or has no room for a bot. It is left out.")
        return None

    arena.spawns = [place for spawn in plan.spawns if (place := standing_room("spawn point", spawn))]
    for pad in plan.teleporters:
        start, end = standing_room("teleporter", pad.entry), standing_room("teleporter", pad.exit)
        if start and end:
            pad.entry, pad.exit = start, end
            arena.teleporters.append(pad)
    if not arena.spawns:
        raise InputError(*plan.problems, Problem(plan.file, None, "the map has no spawn point that a bot fits on."))
