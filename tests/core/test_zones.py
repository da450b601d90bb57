import random

import pytest

from raven.core.arena import HEALTH, Arena, Door, ItemSpot
from raven.core.geometry import FAR, crossing, direction_at, dot, sub, within
from raven.core.space import Space
from raven.core.walls import Wall
from raven.core.zone_index import ZoneIndex
from raven.files.rules import load_rules
from raven.world.sight import ALL_ROUND, Sight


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


def space_of(walls, doors=(), items=()):
    arena = Arena("test", walls, (-90.0, -90.0), (490.0, 490.0), 8.0)
    arena.doors = [Door(index, door.start, door.end, []) for index, door in enumerate(doors)]
    arena.items = [ItemSpot(index, HEALTH, point) for index, point in enumerate(items)]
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
@pytest.mark.parametrize("field", ["half", "all round"])
def test_a_look_finds_once_each_thing_in_its_field_with_a_clear_line_and_no_other(layout, field):
    draw = random.Random(5)
    walls, doors, points = layout(draw), layout(draw)[:2], [anywhere(draw) for _ in range(100)]
    space = space_of(walls, doors, points)
    sight = Sight(space, [[] for _ in space.zones.all], load_rules("classic"))
    for _ in range(20):
        eye, facing = anywhere(draw), direction_at(draw.uniform(-3, 3))
        sight.look(space.zones.at(eye), eye, facing, 0.0 if field == "half" else ALL_ROUND)
        noticed = [p for p in points if field != "half" or dot(facing, sub(p, eye)) >= 0 or within(p, eye, 16)]
        clear = [point for point in noticed if first_of(walls + doors, eye, point) == FAR]
        assert sorted(item.position for item in sight.items) == sorted(clear)


def test_a_look_reaches_down_a_hall_of_thousands_of_zones():
    teeth = [(step / 10, 10.0 + step % 2) for step in range(4001)]
    space = space_of(list(map(Wall, teeth, teeth[1:])), items=[(399.0, 100.0)])
    sight = Sight(space, [[] for _ in space.zones.all], load_rules("classic"))
    sight.look(space.zones.at((1.0, 100.0)), (1.0, 100.0), (1.0, 0.0), 0.0)
    assert [item.position for item in sight.items] == [(399.0, 100.0)]
