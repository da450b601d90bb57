"""Graphs that cover the floor evenly: square cells, hex cells and flood fill."""

from math import sqrt

from raven.core.geometry import Vec
from raven.navigation.floor import Floor
from raven.navigation.graph import Graph, Node


def lay_squares(graph: Graph, floor: Floor) -> None:
    """Eight neighbours each. On a tile map the cells are the tiles."""
    _lay_lattice(graph, floor, (floor.cell, floor.cell), shift=0.0, above=((-1, 0, 1), (-1, 0, 1)))


def lay_hexes(graph: Graph, floor: Floor) -> None:
    """Six neighbours each, all equally far."""
    _lay_lattice(graph, floor, (floor.cell, floor.cell * sqrt(0.75)), shift=0.5, above=((-1, 0), (0, 1)))


def _lay_lattice(graph: Graph, floor: Floor, pitch: Vec, shift: float, above: tuple[tuple[int, ...], ...]) -> None:
    """Odd rows move right by `shift` cells. `above` gives the neighbours in the row before, for even and odd rows."""
    arena = graph.ground.arena
    (left, top), (right, bottom) = arena.low, arena.high
    last_row: dict[int, Node] = {}
    for row in range(int((bottom - top) / pitch[1]) + 1):
        this_row: dict[int, Node] = {}
        for column in range(int((right - left) / pitch[0]) + 1):
            centre = (left + (column + 0.5 + shift * (row % 2)) * pitch[0], top + (row + 0.5) * pitch[1])
            if floor.patch_for(centre) is None:
                continue
            node = this_row[column] = graph.node_at(centre)
            for other in (this_row.get(column - 1), *(last_row.get(column + side) for side in above[row % 2])):
                if other is not None:
                    graph.join(node, other)
        last_row = this_row


def lay_flood(graph: Graph, floor: Floor) -> None:
    """Spreads from the spawn points, and bends to fit the walls. The floor was flooded so, and has it all ready."""
    for patch in floor.patches:
        graph.node_at(patch.spot)
    for patch in floor.patches:
        for other in patch.links:
            graph.join(graph.node_at(patch.spot), graph.node_at(other.spot))
