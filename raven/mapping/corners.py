"""Expanded geometry: grow the walls by a body's radius, and put a node on each corner that sticks out.

A shortest path turns only at such corners, so joining those that see each other gives a small graph of short paths.
"""

from collections import defaultdict

from raven.core.geometry import Vec, add, advance, cross, dot, right_of, scale, towards, unit
from raven.core.walls import Wall
from raven.mapping.nodes import lay_node
from raven.navigation.floor import Floor
from raven.navigation.graph import Graph


def lay_corners(graph: Graph, floor: Floor) -> None:
    ground = graph.ground
    slow_borders = ground.slow_borders.all if ground.slow_borders else []
    for corner in grown_corners(ground.barriers.all, ground.clearance) + grown_corners(slow_borders, 1.0):
        lay_node(graph, floor, corner)


def grown_corners(walls: list[Wall], margin: float) -> list[Vec]:
    ways_out: dict[Vec, list[Vec]] = defaultdict(list)
    for wall in walls:
        ways_out[wall.start].append(towards(wall.start, wall.end))
        ways_out[wall.end].append(towards(wall.end, wall.start))
    return [advance(point, mitre, margin) for point, ways in ways_out.items() for mitre in _mitres(ways)]


def _mitres(ways: list[Vec]) -> list[Vec]:
    """From a point where walls leave in these directions: to its grown corners, for a margin of 1."""
    leftmost = rightmost = ways[0]
    for way in ways:
        leftmost = way if cross(leftmost, way) < 0.0 else leftmost
        rightmost = way if cross(rightmost, way) > 0.0 else rightmost
    for way in ways:
        opposed = min(dot(leftmost, way), dot(way, rightmost)) < -1.0 + 1e-12
        if opposed or cross(leftmost, way) < 0.0 or cross(way, rightmost) < 0.0:
            return []  # the walls do not fit in a half circle, so nothing sticks out
    left_face, right_face = scale(right_of(leftmost), -1.0), right_of(rightmost)
    if dot(left_face, right_face) > -0.2:
        return [_mitre(left_face, right_face)]
    # One mitre would lie far off a sharp tip.
    tip = unit(scale(add(leftmost, rightmost), -1.0))
    return [_mitre(left_face, tip), _mitre(tip, right_face)]


def _mitre(face: Vec, next_face: Vec) -> Vec:
    return scale(add(face, next_face), 1.0 / (1.0 + dot(face, next_face)))
