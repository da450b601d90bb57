"""The limits on a map's size, checked before any work that grows with it."""

from collections import Counter

from raven.core.arena import Door, Drop
from raven.core.geometry import Vec, distance
from raven.core.walls import CELL, Wall
from raven.core.zoning import TooIntricate, cut_into_zones
from raven.files import limits
from raven.files.errors import InputError, Problem, raise_errors
from raven.files.maps.blueprint import Blueprint


def check_amount(plan: Blueprint, amount: float, limit: int, what: str, line: int | None = None) -> None:
    if amount > limit:
        raise InputError(Problem(plan.file, line, f"the map has {amount:,.0f} {what}, but the limit is {limit:,}."))


def check_tiles(plan: Blueprint, columns: int, rows: int, line: int) -> None:
    check_amount(plan, max(columns, rows), limits.MAX_TILES_ACROSS, "tiles from side to side", line)


def check_size(plan: Blueprint) -> None:
    things = {
        "spawn points": len(plan.spawns),
        "items": len(plan.items),
        "doors": len(plan.doors),
        "switches": sum(len(door.switches) for door in plan.doors),
        "drops": len(plan.drops),
        "teleporters": len(plan.teleporters),
        "areas of slow ground": len(plan.slow_ground),
    }
    for what, count in things.items():
        check_amount(plan, count, limits.MAX_MAP_THINGS, what)

    lines: list[Wall | Door | Drop] = [*plan.walls, *plan.doors, *plan.drops]
    for ground in plan.slow_ground:
        lines += ring(ground.corners)
    check_amount(plan, len(lines), limits.MAX_WALLS, "walls")
    ends = [end for line in lines for end in (line.start, line.end)]
    places = [*ends, *plan.spawns, *(item.position for item in plan.items), *plan.waypoints.points]
    places += [switch.position for door in plan.doors for switch in door.switches]
    places += [end for pad in plan.teleporters for end in (pad.entry, pad.exit)]
    for x, y in places:
        if abs(x) > limits.MAX_MAP_COORDINATE or abs(y) > limits.MAX_MAP_COORDINATE:
            plan.report("point", (x, y), f"is beyond the limit of {limits.MAX_MAP_COORDINATE:,} px.", warning=False)
            raise_errors(plan.problems)

    (left, top), (right, bottom) = bounds(plan)
    check_amount(plan, max(right - left, bottom - top), limits.MAX_MAP_SIDE, "px from side to side")
    check_amount(plan, sum(distance(line.start, line.end) for line in lines), limits.MAX_WALL_LENGTH, "px of wall")
    together = max(Counter((x // CELL, y // CELL) for x, y in ends).values(), default=0)
    check_amount(plan, together, limits.MAX_WALLS_TOGETHER, f"ends of walls in one square of {CELL:g} px")
    try:
        cut_into_zones(plan.walls, limits.MAX_ZONES, limits.MAX_WALL_MEETINGS)
    except TooIntricate:
        cause = "the map's walls cross each other too often, or too many of them lie one above another."
        raise InputError(Problem(plan.file, None, f"{cause} It is past the limit on zones.")) from None


def bounds(plan: Blueprint) -> tuple[Vec, Vec]:
    ends = [end for wall in plan.walls for end in (wall.start, wall.end)] or plan.spawns
    xs, ys = [x for x, _ in ends], [y for _, y in ends]
    return (min(xs), min(ys)), (max(xs), max(ys))


def ring(corners: list[Vec]) -> list[Wall]:
    return list(map(Wall, corners, corners[1:] + corners[:1]))
