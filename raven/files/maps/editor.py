"""The `.map` files that the editor of the original Raven saves: a graph, the window's size, then one entity a line."""

from collections import defaultdict
from math import isfinite

from raven.core.arena import HEALTH, Door, Switch
from raven.core.geometry import Vec
from raven.core.rules import Rules
from raven.files.errors import InputError, Problem, brief
from raven.files.maps.blueprint import Blueprint

WALL, HEALTH_PACK, SPAWN, DOOR, SWITCH = 0, 4, 5, 11, 12
WEAPONS = {6: "railgun", 7: "rocket_launcher", 8: "shotgun"}
FIELDS = {WALL: 6, HEALTH_PACK: 6, SPAWN: 5, DOOR: 6, SWITCH: 6} | dict.fromkeys(WEAPONS, 5)
MOST_ADDED = 4  # fields, by a mod; more than that is a second entity


class _Words:
    """The file's words in order. In the graph, line breaks mean nothing."""

    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.lines = enumerate(text.split("\n"), 1)
        self.line = 0
        self.left: list[str] = []  # of this line, last word first

    def fail(self, message: str) -> InputError:
        return InputError(Problem(self.file, self.line, message))

    def more(self) -> bool:
        if not self.left:
            self.line, self.left = next(
                ((n, text.split()[::-1]) for n, text in self.lines if text.strip()), (self.line, [])
            )
        return bool(self.left)

    def word(self, what: str) -> str:
        if not self.more():
            raise self.fail(f"the file ends where {what} should be. Is it cut short?")
        return self.left.pop()

    def number(self, what: str) -> float:
        word = self.word(what)
        try:
            if isfinite(value := float(word)):
                return value
        except ValueError:
            pass
        raise self.fail(f"{what} is {brief(word)}, but must be a number.")

    def whole(self, what: str, least: int = 0) -> int:
        value = self.number(what)
        if value < least or not value.is_integer():
            raise self.fail(f"{what} is {value:g}, but must be a whole number, at least {least}.")
        return int(value)

    def labelled(self, what: str) -> float:
        """Versions of the editor spell the labels differently."""
        if not (label := self.word(what)).endswith(":"):
            raise self.fail(f"{brief(label)} is where the label of {what} should be. Is the count before it right?")
        return self.number(what)


def read_editor_map(text: str, plan: Blueprint, rules: Rules) -> None:
    words = _Words(text, plan.file)
    plan.is_closed = False
    _read_graph(words, plan)
    words.number("the map's width")
    words.number("the map's height")
    _read_entities(words, plan)


def _read_graph(words: _Words, plan: Blueprint) -> None:
    points: dict[float, int] = {}
    for slot in range(words.whole("the number of nodes")):
        index, x, y = (words.labelled(f"a node's {part}") for part in ("index", "x", "y"))
        if index >= 0:  # a deleted node keeps its slot
            points[slot] = len(plan.waypoints.points)
            plan.waypoints.points.append((x, y))
    for _ in range(words.whole("the number of edges")):
        # Costs follow from the places, and door edges from the doors.
        start, end, *_rest = (words.labelled(f"an edge's {part}") for part in ("start", "end", "cost", "flags", "id"))
        if start in points and end in points:
            plan.waypoints.links.append((points[start], points[end]))


def _read_entities(words: _Words, plan: Blueprint) -> None:
    unknown: dict[int, list[int]] = defaultdict(list)
    switches: dict[float, list[Switch]] = defaultdict(list)  # by the id of their door
    while words.more():
        kind = words.whole("an entity's type")
        if kind not in FIELDS:
            unknown[kind].append(words.line)
            words.left = []
            continue
        if len(words.left) < FIELDS[kind]:
            raise words.fail(f"an entity of type {kind} needs {FIELDS[kind]} numbers after its type.")
        # A wall's normal follows from its ends, and is not always a number.
        values = [
            words.number(f"value {place + 2} of this line") for place in range(4 if kind == WALL else FIELDS[kind])
        ]
        if len(words.left) > MOST_ADDED + (2 if kind == WALL else values[5] if kind == DOOR else 0):
            raise words.fail(f"this line is too long for an entity of type {kind}. Give each entity its own line.")
        words.left = []
        plan.lines.setdefault(_add_entity(plan, kind, values, switches), words.line)
    if unknown:
        kinds = "; ".join(f"type {kind} on {_lines(lines)}" for kind, lines in list(unknown.items())[:8])
        message = f"entities that Raven does not know are left out: {kinds}."
        plan.problems.append(Problem(plan.file, min(min(lines) for lines in unknown.values()), message, warning=True))


def _add_entity(plan: Blueprint, kind: int, values: list[float], switches: dict[float, list[Switch]]) -> Vec:
    place = (values[1], values[2])
    if kind == WALL:
        place = (values[0], values[1])
        plan.add_wall(place, (values[2], values[3]))  # this also drops the editor's far-off wall of no length
    elif kind == SPAWN:
        plan.spawns.append(place)
    elif kind == DOOR:
        plan.doors.append(Door(len(plan.doors), place, (values[3], values[4]), switches[values[0]]))
    elif kind == SWITCH:
        place = (values[3], values[4])
        switches[values[1]].append(Switch(place, abs(values[5])))
    else:
        plan.add_item(WEAPONS.get(kind, HEALTH), place, max(values[4], 0.0) if kind == HEALTH_PACK else 0.0)
    return place


def _lines(lines: list[int]) -> str:
    return ("line " if len(lines) == 1 else "lines ") + ", ".join(map(str, lines[:10])) + (", ..." * (len(lines) > 10))
