"""What a YAML map may say."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from raven.files.document import Section, choose, fold
from raven.files.limits import MAX_MAP_COORDINATE, MAX_NAME_LENGTH
from raven.files.maps.tiles import FIXED, SLOW_SPEED, upper
from raven.mapping.prepare import GRAPHS
from raven.navigation.smoothing import SMOOTHINGS


def _item_kind(written: Any, info: ValidationInfo) -> str:
    assert info.context is not None
    return choose(written, info.context["kinds"], "a kind of item")


def _symbol(written: str) -> str:
    if len(written) != 1 or upper(written) in FIXED or not written.isprintable():
        raise ValueError(f"must be one character, and none of {FIXED.replace(' ', '')}.")
    return upper(written)


def _box_corners(written: Any) -> Any:
    """Two points stand for the box with those opposite corners."""
    if len(written) == 2:
        (left, top), (right, bottom) = written
        written = [(left, top), (right, top), (right, bottom), (left, bottom)]
    if len(set(written)) < 3:
        raise ValueError("has no area. Give three corners or more, or two opposite corners of a box.")
    return written


def _no_key_twice(written: Any) -> Any:
    if isinstance(written, dict) and len({fold(key) for key in written}) < len(written):
        raise ValueError("has a key twice, spelled in two ways. Keep one.")
    return written


def _place(written: Any) -> Any:
    return {"mark": written} if isinstance(written, str) else {"point": written}


Coordinate = Annotated[float, Field(ge=-MAX_MAP_COORDINATE, le=MAX_MAP_COORDINATE)]
Point = tuple[Coordinate, Coordinate]
Polygon = Annotated[list[Point], AfterValidator(_box_corners)]
Speed = Annotated[float, Field(ge=0.1, le=1)]
Symbol = Annotated[str, AfterValidator(_symbol)]
Kind = Annotated[str, BeforeValidator(_item_kind)]


class Place(Section):
    """Written as a point, or as a character that stands once among the tiles."""

    mark: Symbol | None = None
    point: Point = (0.0, 0.0)


class Line(Section):
    start: Point = Field(alias="from")
    end: Point = Field(alias="to")

    @model_validator(mode="after")
    def _has_length(self) -> "Line":
        if self.start == self.end:
            raise ValueError("starts and ends at the same point.")
        return self


class DoorEntry(Line):
    switches: list[Point] = Field(default_factory=list)


class DropEntry(Line):
    low_side: Point


class TeleporterEntry(Section):
    entry: Annotated[Place, BeforeValidator(_place)] = Field(alias="from")
    exit: Annotated[Place, BeforeValidator(_place)] = Field(alias="to")
    both_ways: bool = False


class SlowEntry(Section):
    area: Polygon
    speed: Speed | None = None


class MapFile(Section):
    key_noun = "part of a map"

    name: str | None = Field(None, max_length=MAX_NAME_LENGTH)
    graph: Annotated[str, BeforeValidator(lambda name: choose(name, GRAPHS, "a kind of graph"))] | None = None
    smoothing: Annotated[str, BeforeValidator(lambda name: choose(name, SMOOTHINGS, "a smoothing"))] = "quick"

    tiles: str | None = None
    tile_size: float | None = Field(None, ge=4, le=200)
    legend: Annotated[dict[Symbol, Kind], BeforeValidator(_no_key_twice)] = Field(default_factory=dict)
    slow_speed: Speed = SLOW_SPEED

    outline: Polygon | None = None
    obstacles: list[Polygon] = Field(default_factory=list)
    walls: list[Annotated[list[Point], Field(min_length=2)]] = Field(default_factory=list)

    spawns: list[Point] = Field(default_factory=list)
    items: Annotated[dict[Kind, list[Point] | None], BeforeValidator(_no_key_twice)] = Field(default_factory=dict)
    doors: list[DoorEntry] = Field(default_factory=list)
    drops: list[DropEntry] = Field(default_factory=list)
    teleporters: list[TeleporterEntry] = Field(default_factory=list)
    slow_ground: list[SlowEntry] = Field(default_factory=list)
    waypoints: list[Point] = Field(default_factory=list)
    links: list[tuple[Point, Point]] = Field(default_factory=list)

    @model_validator(mode="after")
    def _has_one_shape(self) -> "MapFile":
        if (self.tiles is None) == (self.outline is None):
            raise ValueError("needs either `tiles` or an `outline`, and not both.")
        if self.tiles is None and (self.tile_size or self.legend):
            raise ValueError("has a `tile_size` or a `legend`, but no `tiles`.")
        return self

    def marks(self) -> str:
        return "".join(place.mark or "" for pad in self.teleporters for place in (pad.entry, pad.exit))
