"""Points and directions as plain pairs, which mypyc keeps unboxed. Distances are pixels; y points down.

Only + - * / and sqrt are used, since those round alike on every machine. The busiest functions spell out x and y,
because compiled code checks for an error after every call.
"""

from math import sqrt
from typing import Final

Vec = tuple[float, float]

PI: Final = 3.141592653589793
FAR: Final = 1e18  # stands for "no limit" and "no way there"


def add(a: Vec, b: Vec) -> Vec:
    return (a[0] + b[0], a[1] + b[1])


def sub(a: Vec, b: Vec) -> Vec:
    return (a[0] - b[0], a[1] - b[1])


def scale(v: Vec, factor: float) -> Vec:
    return (v[0] * factor, v[1] * factor)


def advance(start: Vec, direction: Vec, amount: float) -> Vec:
    return (start[0] + direction[0] * amount, start[1] + direction[1] * amount)


def between(a: Vec, b: Vec, fraction: float) -> Vec:
    return advance(a, sub(b, a), fraction)


def dot(a: Vec, b: Vec) -> float:
    return a[0] * b[0] + a[1] * b[1]


def cross(a: Vec, b: Vec) -> float:
    """Positive when `b` points to the right of `a`, as seen on screen."""
    return a[0] * b[1] - a[1] * b[0]


def right_of(v: Vec) -> Vec:
    return (-v[1], v[0])


def length(v: Vec) -> float:
    return sqrt(v[0] * v[0] + v[1] * v[1])


def distance_squared(a: Vec, b: Vec) -> float:
    x, y = b[0] - a[0], b[1] - a[1]
    return x * x + y * y


def distance(a: Vec, b: Vec) -> float:
    x, y = b[0] - a[0], b[1] - a[1]
    return sqrt(x * x + y * y)


def within(a: Vec, b: Vec, reach: float) -> bool:
    x, y = b[0] - a[0], b[1] - a[1]
    return x * x + y * y <= reach * reach


def unit(v: Vec) -> Vec:
    """`v` at length 1. The zero vector stays zero."""
    size = sqrt(v[0] * v[0] + v[1] * v[1])
    return (v[0] / size, v[1] / size) if size > 1e-12 else (0.0, 0.0)


def towards(start: Vec, end: Vec) -> Vec:
    return unit(sub(end, start))


def truncate(v: Vec, limit: float) -> Vec:
    squared = v[0] * v[0] + v[1] * v[1]
    if squared <= limit * limit:
        return v
    share = limit / sqrt(squared)
    return (v[0] * share, v[1] * share)


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def rotate(v: Vec, turn: Vec) -> Vec:
    """Turn `v` by the angle whose (cosine, sine) is `turn`."""
    return (v[0] * turn[0] - v[1] * turn[1], v[0] * turn[1] + v[1] * turn[0])


def direction_at(angle: float) -> Vec:
    """(cosine, sine) of an angle within +-pi, to 1e-9: a short series for an eighth of it, doubled three times."""
    x = angle * 0.125
    xx = x * x
    turn = (
        1.0 - xx * (1 / 2 - xx * (1 / 24 - xx * (1 / 720 - xx * (1 / 40320)))),
        x * (1.0 - xx * (1 / 6 - xx * (1 / 120 - xx * (1 / 5040 - xx * (1 / 362880))))),
    )
    turn = rotate(turn, turn)
    turn = rotate(turn, turn)
    return rotate(turn, turn)


def nearest_on_segment(point: Vec, start: Vec, end: Vec) -> Vec:
    x, y = end[0] - start[0], end[1] - start[1]
    along = (point[0] - start[0]) * x + (point[1] - start[1]) * y
    if along <= 0.0:
        return start
    if along >= x * x + y * y:
        return end
    fraction = along / (x * x + y * y)
    return (start[0] + x * fraction, start[1] + y * fraction)


def near_segment(point: Vec, start: Vec, end: Vec, reach: float) -> bool:
    return distance_squared(point, nearest_on_segment(point, start, end)) < reach * reach


def crossing(start: Vec, end: Vec, a: Vec, b: Vec) -> float:
    """How far from `start` to `end` (0 to 1) the segment a-b is met, or FAR.

    Touching an end of a-b counts, so that nothing slips between two walls that share a corner.
    """
    ray_x, ray_y = end[0] - start[0], end[1] - start[1]
    a_x, a_y, b_x, b_y = a[0] - start[0], a[1] - start[1], b[0] - start[0], b[1] - start[1]
    side_a, side_b = ray_x * a_y - ray_y * a_x, ray_x * b_y - ray_y * b_x
    if side_a * side_b > 0.0 or side_a == side_b:
        return FAR
    fraction = (a_x * b_y - a_y * b_x) / (side_b - side_a)
    return fraction if 0.0 <= fraction <= 1.0 else FAR


def segments_near(start: Vec, end: Vec, a: Vec, b: Vec, reach: float) -> bool:
    return (
        crossing(start, end, a, b) <= 1.0
        or near_segment(a, start, end, reach)
        or near_segment(b, start, end, reach)
        or near_segment(start, a, b, reach)
        or near_segment(end, a, b, reach)
    )


def circle_entry(start: Vec, direction: Vec, centre: Vec, radius: float) -> float:
    """How far a ray goes along a unit direction before it enters a circle: 0 from inside, FAR for a miss."""
    x, y = centre[0] - start[0], centre[1] - start[1]
    outside = x * x + y * y - radius * radius
    if outside <= 0.0:
        return 0.0
    along = x * direction[0] + y * direction[1]
    depth_squared = along * along - outside
    return along - sqrt(depth_squared) if along > 0.0 and depth_squared >= 0.0 else FAR


def inside_polygon(point: Vec, corners: list[Vec]) -> bool:
    inside = False
    previous = corners[-1]
    for corner in corners:
        if (corner[1] > point[1]) != (previous[1] > point[1]):
            fraction = (point[1] - corner[1]) / (previous[1] - corner[1])
            if point[0] < corner[0] + fraction * (previous[0] - corner[0]):
                inside = not inside
        previous = corner
    return inside
