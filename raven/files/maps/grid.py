"""From rows of tiles to straight walls, each as long as it can be."""

import re
from collections.abc import Iterator

from raven.core.geometry import Vec
from raven.files.maps.blueprint import Blueprint

TILE_RADII = 2.5  # a tile's side, unless the map says otherwise: one bot fits in a corridor one tile wide

Tile = tuple[int, int]  # column, row


def add_walls(plan: Blueprint, open_rows: list[str]) -> None:
    """The rows are equally long, with 1 for floor and 0 for wall. All beyond them is wall."""
    size = plan.scale
    for y, start, end in _borders(open_rows):
        plan.add_wall((start * size, y * size), (end * size, y * size))
    for x, start, end in _borders(columns_of(open_rows)):
        plan.add_wall((x * size, start * size), (x * size, end * size))


def _borders(rows: list[str]) -> Iterator[tuple[int, int, int]]:
    masks = [0, *(int(row, 2) for row in rows), 0]
    for line in range(len(masks) - 1):
        before, after = masks[line], masks[line + 1]
        for facing in (before & ~after, after & ~before):
            for run in re.finditer("1+", f"{facing:0{len(rows[0])}b}"):
                yield line, run.start(), run.end()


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
