"""From rows of tiles to straight walls, each as long as it can be."""

import re
from itertools import pairwise

from raven.core.geometry import Vec
from raven.files.limits import MAX_WALLS
from raven.files.maps.blueprint import Blueprint
from raven.files.maps.size import check_amount

TILE_RADII = 2.5  # a tile's side, unless the map says otherwise: one bot fits in a corridor one tile wide

Tile = tuple[int, int]  # column, row


def add_walls(plan: Blueprint, open_rows: list[str]) -> None:
    """The rows are equally long, with 1 for floor and 0 for wall. All beyond them is wall."""
    size = plan.scale
    across, down = _borders(open_rows), _borders(columns_of(open_rows))
    check_amount(plan, sum(("0" + runs).count("01") for _, runs in across + down), MAX_WALLS, "walls")
    for y, runs in across:
        for run in re.finditer("1+", runs):
            plan.add_wall((run.start() * size, y * size), (run.end() * size, y * size))
    for x, runs in down:
        for run in re.finditer("1+", runs):
            plan.add_wall((x * size, run.start() * size), (x * size, run.end() * size))


def _borders(rows: list[str]) -> list[tuple[int, str]]:
    """For each line between rows, and each way that a wall there can face: a 1 wherever one does."""
    masks = [0, *(int(row, 2) for row in rows), 0]
    return [
        (line, f"{facing:0{len(rows[0])}b}")
        for line, (before, after) in enumerate(pairwise(masks))
        for facing in (before & ~after, after & ~before)
    ]


def columns_of(rows: list[str]) -> list[str]:
    return ["".join(column) for column in zip(*rows, strict=True)]


def centre(tile: Tile, size: float) -> Vec:
    return ((tile[0] + 0.5) * size, (tile[1] + 0.5) * size)


def spread(seeds: list[Tile], left: set[Tile]) -> list[Tile]:
    """The seeds, and all that joins them side by side. Takes those out of `left`."""
    found = list(seeds)
    left.difference_update(seeds)
    for x, y in found:
        for tile in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if tile in left:
                left.remove(tile)
                found.append(tile)
    return found


def tiles_of(rows: list[str], pattern: str) -> list[Tile]:
    return [(found.start(), y) for y, row in enumerate(rows) for found in re.finditer(pattern, row)]
