import random

import pytest

from raven.core.arena import Arena, Door
from raven.core.geometry import FAR, crossing, dot, sub
from raven.core.space import Space
from raven.core.view import View, in_wedge
from raven.core.walls import Wall
from raven.core.zone_index import ZoneIndex


def scattered(draw):
    starts = [(draw.uniform(0, 400), draw.uniform(0, 400)) for _ in range(30)]
    return [Wall((x, y), (x + draw.uniform(-90, 90), y + draw.uniform(-90, 90))) for x, y in starts]


def on_a_lattice(draw):
    """They share ends, meet in a T, overlap and cross three at a point."""
    starts = [(40.0 * draw.randrange(10), 40.0 * draw.randrange(10)) for _ in range(45)]
    return [Wall((x, y), (x + 40.0 * draw.randint(-2, 2), y + 40.0 * draw.randint(-2, 2))) for x, y in starts]


def almost_upright(draw):
    lean = [0.0, 1e-13, -1e-9, 1e-6, -1e-3]
    return [Wall(wall.start, (wall.end[0] + draw.choice(lean), wall.end[1])) for wall in on_a_lattice(draw)]


def anywhere(draw):
    """Often on a cut, or straight above another such point."""
    x = draw.uniform(-150, 550) if draw.random() < 0.8 else 20.0 + 40.0 * draw.randrange(10)
    return (x, draw.uniform(-150, 550))


def space_of(walls, doors=()):
    arena = Arena("test", walls, (-90.0, -90.0), (490.0, 490.0), 8.0)
    arena.doors = [Door(index, door.start, door.end, []) for index, door in enumerate(doors)]
    return Space(arena, ZoneIndex(arena))


def first_of(walls, start, end):
    return min(crossing(start, end, wall.start, wall.end) for wall in walls)


@pytest.mark.parametrize("layout", [scattered, on_a_lattice, almost_upright])
@pytest.mark.parametrize("seed", range(4))
def test_a_line_stops_at_the_first_of_all_the_walls_and_doors(layout, seed):
    draw = random.Random(seed)
    walls, doors = layout(draw), layout(draw)[:4]
    space = space_of(walls, doors)
    for _ in range(400):
        start, end = anywhere(draw), anywhere(draw)
        assert space.cast(start, end) == pytest.approx(first_of(walls + doors, start, end), abs=1e-6)


def test_a_line_along_a_cut_passes_and_one_through_a_shared_corner_does_not():
    space = space_of([Wall((0.0, 0.0), (100.0, 100.0)), Wall((100.0, 100.0), (200.0, 0.0))])
    assert space.cast((100.0, 150.0), (100.0, 300.0)) == FAR
    assert space.cast((100.0, 300.0), (150.0, 300.0)) == space.cast((100.0, 300.0), (50.0, 300.0)) == FAR
    assert space.cast((100.0, 150.0), (100.0, 50.0)) == 0.5
    assert space.cast((90.0, 150.0), (110.0, 50.0)) == 0.5


@pytest.mark.parametrize("layout", [scattered, on_a_lattice, almost_upright])
def test_a_view_meets_once_each_point_ahead_that_has_a_clear_line_and_no_hidden_one(layout):
    draw = random.Random(5)
    walls = layout(draw)
    zones = space_of(walls).zones
    points = [anywhere(draw) for _ in range(100)]
    homes = {point: zones.at(point) for point in points}

    class Finder(View):
        def meet(self, zone, wedge):
            found.extend(p for p in points if homes[p] is zone and in_wedge(wedge, self.eye, p))

    for _ in range(20):
        eye, facing, found = anywhere(draw), (draw.uniform(-1, 1), draw.uniform(-1, 1)), []
        Finder(1000.0, 0.0).spread(zones.at(eye), eye, facing)
        clear = {point for point in points if first_of(walls, eye, point) == FAR}
        assert len(found) == len(set(found))
        assert {point for point in clear if dot(facing, sub(point, eye)) > 0} <= set(found) <= clear
