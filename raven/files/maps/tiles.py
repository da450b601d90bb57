"""Maps drawn in ASCII, one character a tile. Letter case does not matter."""

import re
from itertools import chain

from raven.core.arena import HEALTH, Door, Drop, SlowGround, Switch
from raven.core.geometry import Vec, between, distance_squared
from raven.files.errors import InputError, Problem
from raven.files.limits import MAX_MAP_THINGS, MAX_PROBLEMS
from raven.files.maps.blueprint import Blueprint
from raven.files.maps.grid import Tile, add_walls, centre, columns_of, spread, tiles_of
from raven.files.maps.size import check_amount, check_tiles

ITEMS = {"+": HEALTH, "G": "shotgun", "R": "railgun", "L": "rocket_launcher"}
FIXED = "#. S123456789~D!^V<>*"  # wall, floor, spawn points, slow ground, door, switch, drops, waypoint
SLOW_SPEED = 0.5


def upper(symbols: str) -> str:
    """Never changes the length, as `upper` does for ß."""
    return re.sub("[a-z]+", lambda found: found[0].upper(), symbols)


class Tiles:
    """`legend` gives more symbols for items. `marks` are symbols that only name a place."""

    def __init__(self, text: str, first_line: int, plan: Blueprint) -> None:
        self.plan = plan
        drawn = [(line, row.rstrip()) for line, row in enumerate(text.split("\n"), first_line) if row.strip()]
        if not drawn:
            raise InputError(Problem(plan.file, first_line, "the map has no tiles."))
        self.lines = [line for line, _ in drawn]
        width = max(len(row) for _, row in drawn)
        check_tiles(plan, width, len(drawn), first_line)
        self.rows = [upper(row).ljust(width) for _, row in drawn]
        self._fill_outside()

    def _fill_outside(self) -> None:
        """Spaces round the drawing are solid. Spaces inside it are floor."""
        width, height = len(self.rows[0]), len(self.rows)
        rim = [(x, y) for y in range(height) for x in (range(width) if y in (0, height - 1) else (0, width - 1))]
        spaces = set(tiles_of(self.rows, " "))
        outside = set(spread([tile for tile in rim if tile in spaces], spaces))
        exposed = chain(rim, (tile for x, y in outside for tile in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))))
        self.gaps = sorted({tile for tile in exposed if self._at(*tile) not in "# "})
        self.rows = [
            "".join("#" if (x, y) in outside else tile for x, tile in enumerate(row)) if " " in row else row
            for y, row in enumerate(self.rows)
        ]

    def places(self, symbols: str) -> list[Vec]:
        return [self._place(tile) for tile in tiles_of(self.rows, f"[{re.escape(symbols)}]")]

    def _place(self, tile: Tile) -> Vec:
        place = centre(tile, self.plan.scale)
        self.plan.lines[place] = self.lines[tile[1]]
        return place

    def is_solid(self, point: Vec) -> bool:
        return self._at(int(point[0] // self.plan.scale), int(point[1] // self.plan.scale)) == "#"

    def _at(self, x: int, y: int) -> str:
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[0]) else "#"

    def draw(self, legend: dict[str, str], marks: str = "", slow_speed: float = SLOW_SPEED) -> None:
        plan = self.plan
        items = {symbol: kind for symbol, kind in (ITEMS | legend).items() if symbol not in marks}
        self._refuse_unknown(FIXED + "".join(items) + marks)
        for symbols, what in (("123456789S", "spawn points"), ("".join(items), "items"), ("!", "switches")):
            count = sum(row.count(symbol) for row in self.rows for symbol in symbols)
            check_amount(plan, count, MAX_MAP_THINGS, what)
        add_walls(plan, [re.sub("[^#]", "1", row).replace("#", "0") for row in self.rows])
        for symbol in "123456789S":
            plan.spawns += self.places(symbol)
        for tile in tiles_of(self.rows, f"[{re.escape(''.join(items))}]") if items else []:
            plan.add_item(items[self._at(*tile)], self._place(tile))
        plan.waypoints.points += self.places("*")
        self._add_slow_ground(slow_speed)
        self._add_drops()
        self._add_doors()
        left = set(self.gaps)
        for tile in self.gaps:
            if tile in left:
                spread([tile], left)
                plan.report("outer wall", self._place(tile), "has a gap. It is treated as closed; draw # there.")

    def _refuse_unknown(self, known: str) -> None:
        problems: dict[str, Problem] = {}
        for x, y in tiles_of(self.rows, f"[^{re.escape(known)}]")[:MAX_PROBLEMS]:
            symbol = self.rows[y][x]
            fix = (
                "Use spaces or dots." if symbol == "\t" else f"Use one of {known.replace(' ', '')}, or add a `legend`."
            )
            message = f"{'a tab' if symbol == chr(9) else symbol} in column {x + 1} is no tile. {fix}"
            problems.setdefault(symbol, Problem(self.plan.file, self.lines[y], message))
        if problems:
            raise InputError(*problems.values())

    def _add_slow_ground(self, speed: float) -> None:
        """As rectangles: equal runs in following rows make one."""
        size = self.plan.scale
        tops: dict[tuple[int, int], int] = {}
        for y, row in enumerate([*self.rows, ""]):
            runs = {run.span(): tops.pop(run.span(), y) for run in re.finditer("~+", row)}
            for (left, right), top in tops.items():
                corners = [(a * size, b * size) for a, b in ((left, top), (right, top), (right, y), (left, y))]
                self.plan.slow_ground.append(SlowGround(corners, speed))
            tops = runs

    def _runs(self, symbol: str, upright: bool) -> list[tuple[Vec, Vec, Tile]]:
        """The line along the middle of each run of a symbol, rightwards or downwards, and its first tile."""
        size, found = self.plan.scale, []
        for across, row in enumerate(columns_of(self.rows) if upright else self.rows):
            for run in re.finditer(f"{re.escape(symbol)}+", row):
                middle, start, end = (across + 0.5) * size, run.start() * size, run.end() * size
                if upright:
                    found.append(((middle, start), (middle, end), (across, run.start())))
                else:
                    found.append(((start, middle), (end, middle), (run.start(), across)))
        return found

    def _add_drops(self) -> None:
        for symbol in "V^<>":
            for start, end, _ in self._runs(symbol, upright=symbol in "<>"):
                self.plan.drops.append(Drop(start, end) if symbol in "V<" else Drop(end, start))

    def _add_doors(self) -> None:
        """A door runs from wall to wall. A switch opens the door nearest to it."""
        plan = self.plan
        doors: list[Door] = []
        unused = set(tiles_of(self.rows, "D"))
        for upright in (False, True):
            for start, end, (x, y) in self._runs("D", upright):
                count = round((end[0] - start[0] + end[1] - start[1]) / plan.scale)
                tiles = [(x, y + i) if upright else (x + i, y) for i in range(-1, count + 1)]
                if self._at(*tiles[0]) == self._at(*tiles[-1]) == "#" and tiles[1] in unused:
                    unused.difference_update(tiles)
                    doors.append(Door(len(plan.doors) + len(doors), start, end, []))
                    plan.lines[start] = self.lines[y]
        for tile in sorted(unused)[:1]:
            plan.report("door", self._place(tile), "must run in a straight line from one # to another.", warning=False)
        plan.doors += doors
        self._add_switches([(between(door.start, door.end, 0.5), door) for door in doors])

    def _add_switches(self, doors: list[tuple[Vec, Door]]) -> None:
        check_amount(self.plan, len(doors), MAX_MAP_THINGS, "doors")
        for place in self.places("!"):
            if not doors:
                self.plan.report("switch", place, "has no door to open.")
                return
            _, door = min(doors, key=lambda each: distance_squared(each[0], place))
            door.switches.append(Switch(place, self.plan.scale / 4))
