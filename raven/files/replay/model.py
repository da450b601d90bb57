"""What a replay holds: all that it takes to play the match again, and all that it takes to watch it without."""

from array import array
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field

from raven.core.rules import Rules
from raven.files.replay.columns import FARTHEST
from raven.navigation.atlas import Atlas
from raven.world.events import Event

Count = Annotated[int, Field(ge=0, lt=2**31)]
Coordinate = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]
Action = Literal["take over", "hand back", "steer", "send", "retune"]


@dataclass(frozen=True)
class Input:
    """Something that a person did to a bot, between tick `tick` and the next."""

    tick: Count
    bot: Count
    action: Action
    move: tuple[Coordinate, Coordinate] = (0.0, 0.0)
    point: tuple[Coordinate, Coordinate] | None = None  # to aim at, or to walk to
    firing: bool = False
    weapon: Count = 0
    seat: Any = None  # as `pack_seats` gives one


@dataclass(frozen=True)
class Player:
    name: str
    personality: str
    team: str = ""


@dataclass
class Replay:
    """Seats stay packed, because they may name a plugin that is absent or a trait that is no more."""

    engine: int
    seed: int
    atlas: Atlas
    rules: Rules
    seats: list[dict[str, Any]]
    players: list[Player]
    inputs: list[Input] = field(default_factory=list)

    ticks: int = 0
    digest: str = ""
    parts: list[str] = field(default_factory=list)  # the names of the parts of the state
    checks: dict[int, list[int]] = field(default_factory=dict)  # by tick, a digest of each part

    events: list[Event] = field(default_factory=list, repr=False)
    rows: "array[int]" = field(default_factory=lambda: array("q"), repr=False)  # see raven.world.tape
    last_row: list[int] = field(default_factory=list, repr=False)
    flights: "array[int]" = field(default_factory=lambda: array("q"), repr=False)
