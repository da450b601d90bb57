"""Seeded maps of any size, as the text of a YAML file: a grid of rooms, every one reachable from every other.

map_from_text(generate_map(seed=3, rooms=40), rules)

Each room has a spawn point, an item and a waypoint, and suits one or two bots.
"""

import random
from dataclasses import dataclass, field
from math import ceil, cos, sin, sqrt, tau

import yaml

KINDS = ["health", "shotgun", "health", "railgun", "rocket_launcher"]
PITCH = 11  # tiles from one room's wall to the next
TILE = 20


@dataclass
class Opening:
    """In the wall after `room`, to its right or below it; `start` and `width` are tiles along that wall."""

    room: tuple
    upright: bool
    kind: str
    start: int
    width: int

    def point(self, along, across=0.0):
        x, y = (PITCH * each for each in self.room)
        return (x + PITCH + 0.5 + across, y + along) if self.upright else (x + along, y + PITCH + 0.5 + across)


@dataclass
class Layout:
    """In tiles. Walls are the columns and rows at multiples of PITCH."""

    columns: int
    rows: int
    openings: list = field(default_factory=list)
    pillars: list = field(default_factory=list)  # their top left tiles
    things: dict = field(default_factory=dict)


def generate_map(seed, rooms=6, form="tiles", special=True):
    """`form` is "tiles" or "polygons". `special` adds doors, drops, teleporters and slow ground."""
    chance = random.Random(seed)
    columns = ceil(sqrt(rooms))
    layout = Layout(columns, ceil(rooms / columns))
    _open_walls(layout, chance, special)
    _furnish(layout, chance, special)
    shape, unit = (_as_tiles(layout), 1) if form == "tiles" else (_as_polygons(layout, chance), TILE)
    return shape + yaml.safe_dump(_scaled(layout.things, unit), default_flow_style=None, width=200)


def _open_walls(layout, chance, special):
    """A spanning tree of two-way openings keeps all rooms joined. The other walls may get loops, or drops."""
    rooms = [(x, y) for y in range(layout.rows) for x in range(layout.columns)]
    group = {room: [room] for room in rooms}
    walls = [((x, y), up, (x + up, y + 1 - up)) for x, y in rooms for up in (0, 1) if (x + up, y + 1 - up) in group]
    chance.shuffle(walls)
    for room, upright, other in walls:
        kinds = ["gap"] * 4 + ["door"] * special
        small, large = sorted((group[room], group[other]), key=len)
        if small is large:
            kinds += ["wall"] * 2 + ["drop"] * special
        else:
            large += small
            group.update(dict.fromkeys(small, large))
        kind, width = chance.choice(kinds), chance.choice([1, 2, 2, 3, 3, 4])
        if kind != "wall":
            layout.openings.append(Opening(room, bool(upright), kind, chance.randint(3, PITCH - 2 - width), width))


def _furnish(layout, chance, special):
    things = layout.things = {"spawns": [], "items": {kind: [] for kind in KINDS}, "waypoints": []}
    things |= {"doors": [], "drops": [], "teleporters": [], "slow_ground": []}
    pads = []
    for index in range(layout.columns * layout.rows):
        x, y = PITCH * (index % layout.columns), PITCH * (index // layout.columns)
        corners = [(x + across, y + down) for across in (2.5, 9.5) for down in (2.5, 9.5)]
        chance.shuffle(corners)
        things["spawns"].append(corners[0])
        things["items"][KINDS[index % len(KINDS)]].append(corners[1])
        things["waypoints"].append(corners[2])
        if chance.random() < 0.7:
            layout.pillars.append((x + chance.randint(4, 6), y + chance.randint(4, 6)))
        if special and chance.random() < 0.2:
            area = [(x + chance.randint(1, 4), y + chance.randint(1, 4)), (x + chance.randint(6, 11), y + 8)]
            things["slow_ground"].append({"area": area, "speed": str(chance.choice([0.3, 0.5, 0.8]))})
        if special and chance.random() < 0.2:
            pads.append(corners[3])
    things["teleporters"] = [{"from": a, "to": b} for a, b in zip(pads[::2], pads[1::2], strict=False)]
    for each in layout.openings:
        line = {"from": each.point(each.start), "to": each.point(each.start + each.width)}
        if each.kind == "door":
            things["doors"].append(line | {"switches": [each.point(each.start - 0.5, side) for side in (-1, 1)]})
        elif each.kind == "drop":
            things["drops"].append(line | {"low_side": each.point(each.start, chance.choice([-1, 1]))})


def _as_tiles(layout):
    width, height = PITCH * layout.columns + 1, PITCH * layout.rows + 1
    rows = [["." if x % PITCH and y % PITCH else "#" for x in range(width)] for y in range(height)]
    for each in layout.openings:
        for along in range(each.start, each.start + each.width):
            x, y = each.point(along)
            rows[int(y)][int(x)] = "."
    for x, y in layout.pillars:
        rows[y][x : x + 2] = rows[y + 1][x : x + 2] = "##"
    return "tiles: |\n" + "".join(f"  {''.join(row)}\n" for row in rows)


def _as_polygons(layout, chance):
    """Thin walls, and pillars at odd angles, some of them with sharp tips."""
    openings = {(each.room, each.upright): each for each in layout.openings}
    walls = []
    for room in [(x, y) for y in range(layout.rows) for x in range(layout.columns)]:
        for upright in (False, True):
            if room[not upright] < (layout.columns if upright else layout.rows) - 1:
                each = openings.get((room, upright)) or Opening(room, upright, "wall", 5, 0)
                walls.append([each.point(0.5), each.point(each.start)])
                walls.append([each.point(each.start + each.width), each.point(PITCH + 0.5)])
    obstacles = []
    for x, y in layout.pillars:
        sides, turn = chance.randint(3, 6), chance.random()
        spokes = [(tau * (turn + side / sides), chance.uniform(0.6, 2.0)) for side in range(sides)]
        obstacles.append([(x + 1 + cos(angle) * size, y + 1 + sin(angle) * size) for angle, size in spokes])
    outline = [(0.5, 0.5), (PITCH * layout.columns + 0.5, PITCH * layout.rows + 0.5)]
    shape = {"outline": outline, "walls": walls, "obstacles": obstacles}
    return yaml.safe_dump(_scaled(shape, TILE), default_flow_style=None, width=200)


def _scaled(value, unit):
    if isinstance(value, dict):
        return {key: _scaled(each, unit) for key, each in value.items()}
    if isinstance(value, (list, tuple)):
        return [_scaled(each, unit) for each in value]
    return value if isinstance(value, str) else round(value * unit, 1)
