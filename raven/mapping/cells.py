"""Graphs that cover the floor evenly: square cells, hex cells and flood fill."""

from itertools import product
from math import sqrt

from raven.navigation.floor import Floor
from raven.navigation.graph import Graph, Node

STRIP = 8  # cells. Made strip by strip, neighbours lie close in memory too, and searches run much faster.

Cell = tuple[int, int]


def lay_squares(graph: Graph, floor: Floor) -> None:
    """Eight neighbours each. On a tile map the cells are the tiles."""
    around = [(across, down) for down in (-1, 0, 1) for across in (-1, 0, 1) if across or down]
    _lay_lattice(graph, floor, floor.cell, shift=0.0, around=(around, around))


def lay_hexes(graph: Graph, floor: Floor) -> None:
    """Six neighbours each, all equally far."""
    even, odd = ([(-1, 0), (1, 0), (0, -1), (0, 1), (side, -1), (side, 1)] for side in (-1, 1))
    _lay_lattice(graph, floor, floor.cell * sqrt(0.75), shift=0.5, around=(even, odd))


def _lay_lattice(graph: Graph, floor: Floor, height: float, shift: float, around: tuple[list[Cell], ...]) -> None:
    """Odd rows move right by `shift` cells. `around` gives a cell's neighbours, in even rows and in odd ones."""
    (left, top), (right, bottom) = graph.ground.arena.low, graph.ground.arena.high
    strips, rows = range(0, int((right - left) / floor.cell) + 1, STRIP), range(int((bottom - top) / height) + 1)
    nodes: dict[Cell, Node] = {}
    for strip, row, offset in product(strips, rows, range(STRIP)):
        column = strip + offset
        centre = (left + (column + 0.5 + shift * (row % 2)) * floor.cell, top + (row + 0.5) * height)
        if floor.patch_for(centre) is not None:
            node = nodes[column, row] = graph.node_at(centre)
            for across, down in around[row % 2]:
                if other := nodes.get((column + across, row + down)):
                    graph.join(node, other)


def lay_flood(graph: Graph, floor: Floor) -> None:
    """Spreads from the spawn points, and bends to fit the walls. The floor was flooded so, and has it all ready."""
    for patch in floor.patches:
        graph.node_at(patch.spot)
    for patch in floor.patches:
        for other in patch.links:
            graph.join(graph.node_at(patch.spot), graph.node_at(other.spot))
