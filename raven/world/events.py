"""What happened, for anyone who observes. Bots are given by number, and places in pixels."""

from typing import ClassVar, final

from mypy_extensions import mypyc_attr

from raven.core.geometry import Vec


@mypyc_attr(acyclic=True)
class Event:
    """`bot` is the one who acted. FIELDS lists a kind's arguments in order."""

    FIELDS: ClassVar[tuple[str, ...]] = ("tick", "bot")

    def __init__(self, tick: int, bot: int) -> None:
        self.tick = tick
        self.bot = bot

    def values(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in type(self).FIELDS}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and type(other) is type(self) and other.values() == self.values()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join([f'{name}={value!r}' for name, value in self.values().items()])})"

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), tuple(self.values().values())


@final
@mypyc_attr(acyclic=True)
class Shot(Event):
    """`aimed_at` is where the shooter meant it to go. `ends` holds where each instant pellet or slug stopped."""

    FIELDS: ClassVar[tuple[str, ...]] = ("tick", "bot", "weapon", "origin", "aimed_at", "ends")

    def __init__(self, tick: int, bot: int, weapon: str, origin: Vec, aimed_at: Vec, ends: tuple[Vec, ...]) -> None:
        super().__init__(tick, bot)
        self.weapon = weapon
        self.origin = origin
        self.aimed_at = aimed_at
        self.ends = ends


@final
@mypyc_attr(acyclic=True)
class Hit(Event):
    """Harm that came in a straight line from `source` (a muzzle or a blast) to `position`.

    `first` marks one hit for each shot that hurt an enemy, so that hits / shots is accuracy.
    """

    FIELDS: ClassVar[tuple[str, ...]] = ("tick", "bot", "victim", "weapon", "damage", "source", "position", "first")

    def __init__(
        self, tick: int, bot: int, victim: int, weapon: str, damage: float, source: Vec, position: Vec, first: bool
    ) -> None:
        super().__init__(tick, bot)
        self.victim = victim
        self.weapon = weapon
        self.damage = damage
        self.source = source
        self.position = position
        self.first = first


@final
@mypyc_attr(acyclic=True)
class Blast(Event):
    FIELDS: ClassVar[tuple[str, ...]] = ("tick", "bot", "weapon", "position", "radius")

    def __init__(self, tick: int, bot: int, weapon: str, position: Vec, radius: float) -> None:
        super().__init__(tick, bot)
        self.weapon = weapon
        self.position = position
        self.radius = radius


@final
@mypyc_attr(acyclic=True)
class Kill(Event):
    """In a suicide, `victim` is `bot`."""

    FIELDS: ClassVar[tuple[str, ...]] = ("tick", "bot", "victim", "weapon", "position")

    def __init__(self, tick: int, bot: int, victim: int, weapon: str, position: Vec) -> None:
        super().__init__(tick, bot)
        self.victim = victim
        self.weapon = weapon
        self.position = position


@final
@mypyc_attr(acyclic=True)
class Pickup(Event):
    """`item` is its index among the arena's items."""

    FIELDS: ClassVar[tuple[str, ...]] = ("tick", "bot", "item", "kind")

    def __init__(self, tick: int, bot: int, item: int, kind: str) -> None:
        super().__init__(tick, bot)
        self.item = item
        self.kind = kind


@final
@mypyc_attr(acyclic=True)
class Spawn(Event):
    FIELDS: ClassVar[tuple[str, ...]] = ("tick", "bot", "position")

    def __init__(self, tick: int, bot: int, position: Vec) -> None:
        super().__init__(tick, bot)
        self.position = position


@final
@mypyc_attr(acyclic=True)
class Teleported(Event):
    FIELDS: ClassVar[tuple[str, ...]] = ("tick", "bot", "origin", "position")

    def __init__(self, tick: int, bot: int, origin: Vec, position: Vec) -> None:
        super().__init__(tick, bot)
        self.origin = origin
        self.position = position


@final
@mypyc_attr(acyclic=True)
class GoalChange(Event):
    """A new top-level goal, state or rule's action. `previous` is empty at the start of a life."""

    FIELDS: ClassVar[tuple[str, ...]] = ("tick", "bot", "goal", "previous")

    def __init__(self, tick: int, bot: int, goal: str, previous: str) -> None:
        super().__init__(tick, bot)
        self.goal = goal
        self.previous = previous
