import math
import random

import pytest
from shapely import LineString

from raven.core.chance import Random
from raven.core.geometry import FAR, circle_entry, crossing, direction_at
from raven.core.walls import Wall, WallIndex


def test_direction_at_agrees_with_the_platforms_trigonometry():
    for step in range(-100, 101):
        angle = math.pi * step / 100
        assert direction_at(angle) == pytest.approx((math.cos(angle), math.sin(angle)), abs=1e-9)


def test_a_line_through_the_corner_of_two_walls_meets_one_of_them():
    draw = random.Random(1)
    for _ in range(2000):
        corner = (draw.uniform(0, 100), draw.uniform(0, 100))
        slope = draw.uniform(-0.5, 0.5)
        start, end = (corner[0] - 10, corner[1] - 10 * slope), (corner[0] + 10, corner[1] + 10 * slope)
        above, below = (corner[0] + 3, corner[1] - 20), (corner[0] + 1, corner[1] + 20)
        assert min(crossing(start, end, above, corner), crossing(start, end, corner, below)) == pytest.approx(0.5)


@pytest.mark.parametrize(("centre", "entry"), [((10, 0), 8), ((10, 2.5), FAR), ((-10, 0), FAR), ((1, 0), 0)])
def test_a_ray_enters_a_circle_ahead_and_misses_one_aside_or_behind(centre, entry):
    assert circle_entry((0, 0), (1, 0), centre, 2) == entry


def test_the_wall_index_answers_as_shapely_does_for_all_the_walls():
    draw = random.Random(2)

    def point():
        return (draw.uniform(0, 400), draw.uniform(0, 400))

    walls = [
        Wall(start, (start[0] + draw.uniform(-60, 60), start[1] + draw.uniform(-60, 60)))
        for start in (point() for _ in range(25))
    ]
    index = WallIndex(walls, (-60, -60), (460, 460), 16)
    shapes = [LineString([wall.start, wall.end]) for wall in walls]
    for _ in range(500):
        start, end = point(), point()
        line = LineString([start, end])
        met = [line.project(line.intersection(shape), normalized=True) for shape in shapes if line.intersects(shape)]
        assert index.cast(start, end) == pytest.approx(min(met, default=FAR))
        assert index.clear(start, end) == index.clear(end, start) == (not met)
        assert index.fits_along(start, end, 8) == (min(line.distance(shape) for shape in shapes) >= 8)


def test_random_numbers_are_even_and_neighbouring_streams_unrelated():
    streams = [Random(7, 0), Random(7, 1), Random(8, 0)]
    draws = [[stream.below(10) for _ in range(5000)] for stream in streams]
    for numbers in draws:
        assert all(430 < numbers.count(digit) < 570 for digit in range(10))
    for other in draws[1:]:
        assert 430 < sum(a == b for a, b in zip(draws[0], other, strict=True)) < 570
