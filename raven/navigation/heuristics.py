"""Guesses at the cost of the way that is left. A* finds the shortest path if the guess is never too high."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from raven.core.geometry import Vec, distance
from raven.navigation.graph import Graph

NONE: Final = 0
EUCLIDEAN: Final = 1  # the straight line: never too high
OCTILE: Final = 2  # straight and diagonal moves: exact on open square cells, too high on other graphs
MANHATTAN: Final = 3  # no diagonals: too high on all our graphs, so quick but not always shortest

DIAGONAL_EXTRA: Final = 0.41421356237309515


def estimate(heuristic: i64, a: Vec, b: Vec) -> float:
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    if heuristic == EUCLIDEAN:
        return sqrt(across * across + down * down)
    if heuristic == OCTILE:
        return max(across, down) + DIAGONAL_EXTRA * min(across, down)
    return across + down if heuristic == MANHATTAN else 0.0


def best_heuristic(graph: Graph) -> int:
    """The highest guess that is too high for none of the graph's edges."""
    for node in graph.nodes:
        for edge in node.edges:
            if edge.cost < estimate(OCTILE, node.position, edge.target.position) - 1e-9:
                return EUCLIDEAN
    return OCTILE


def note_teleporters(graph: Graph) -> None:
    for teleporter in graph.ground.arena.teleporters:
        for node in graph.nodes:
            node.to_teleporter = min(node.to_teleporter, distance(node.position, teleporter.entry))
