"""Grid maps from Sturtevant's Moving AI benchmarks. They have only walls, so spawn points and items are added."""

import re
from collections import defaultdict
from itertools import cycle
from math import sqrt

from raven.core.arena import HEALTH
from raven.core.rules import Rules
from raven.files.errors import InputError, Problem, brief
from raven.files.maps.blueprint import Blueprint
from raven.files.maps.grid import TILE_RADII, Tile, add_walls, centre, spread, tiles_of
from raven.files.maps.size import check_tiles

OPEN = ".GS"  # swamp is passable; water cannot be entered from land
BLOCKED = "@OTW"
MOST_ISLANDS = 2_000
AS_BITS = str.maketrans(OPEN + BLOCKED, "1" * len(OPEN) + "0" * len(BLOCKED))


def read_movingai_map(text: str, plan: Blueprint, rules: Rules) -> None:
    plan.scale = TILE_RADII * rules.body.radius
    rows = _read_rows(text, plan)
    add_walls(plan, rows)
    largest, *others = _areas(rows) or [[]]
    _furnish(plan, largest, [weapon.name for weapon in rules.weapons if weapon.rounds > 0])
    plan.islands = [centre(area[0], plan.scale) for area in others[:MOST_ISLANDS]]


def _read_rows(text: str, plan: Blueprint) -> list[str]:
    def fail(line: int | None, message: str) -> InputError:
        return InputError(Problem(plan.file, line, message))

    lines = ((number, line.strip()) for number, line in enumerate(text.upper().split("\n"), 1) if line.strip())
    size: dict[str, int] = {}
    for number, line in lines:
        if line == "MAP":
            break
        if found := re.fullmatch(r"(HEIGHT|WIDTH)\s+([0-9]{1,9})", line):
            size[found[1]] = int(found[2])
        elif line.split() != ["TYPE", "OCTILE"]:
            raise fail(number, f"{brief(line.lower())} should be `type octile`, `height N`, `width N` or `map`.")
    if len(size) < 2 or 0 in size.values():
        raise fail(1, "the header needs a `height` and a `width` of at least 1.")
    check_tiles(plan, size["WIDTH"], size["HEIGHT"], 1)

    rows: list[str] = []
    for number, line in lines:
        if len(rows) == size["HEIGHT"]:
            raise fail(number, f"there are more rows than the height of {size['HEIGHT']}.")
        if len(line) != size["WIDTH"]:
            raise fail(number, f"this row has {len(line)} tiles, but the width is {size['WIDTH']}.")
        if odd := re.search(f"[^{OPEN}{BLOCKED}]", line):
            raise fail(number, f"{odd[0]} in column {odd.start() + 1} is no tile. Use one of {OPEN}{BLOCKED}.")
        rows.append(line.translate(AS_BITS))
    if len(rows) < size["HEIGHT"]:
        raise fail(text.rstrip().count("\n") + 1, f"the map ends after {len(rows)} of its {size['HEIGHT']} rows.")
    return rows


def _areas(rows: list[str]) -> list[list[Tile]]:
    tiles = tiles_of(rows, "1")
    left = set(tiles)
    return sorted((spread([tile], left) for tile in tiles if tile in left), key=len, reverse=True)


def _furnish(plan: Blueprint, area: list[Tile], weapons: list[str]) -> None:
    """One thing in the middle of each square block of tiles; two in five are spawn points."""
    side = max(1, min(16, int(sqrt(len(area) / 24))))
    blocks: dict[Tile, list[Tile]] = defaultdict(list)
    for x, y in area:
        blocks[y // side, x // side].append((x, y))
    things, arms = cycle(("spawn", "weapon", "spawn", HEALTH, "weapon")), cycle(weapons or [HEALTH])
    for _, tiles in sorted(blocks.items()):
        if 4 * len(tiles) < side * side and plan.spawns:
            continue
        x, y = (sum(axis) // len(tiles) for axis in zip(*tiles, strict=True))
        place = centre(min((abs(a - x) + abs(b - y), (a, b)) for a, b in tiles)[1], plan.scale)
        if (thing := next(things)) == "spawn":
            plan.spawns.append(place)
        else:
            plan.add_item(next(arms) if thing == "weapon" else thing, place)
