"""A match on a few lines of ASCII map, with bots placed and equipped by hand."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from raven.ai.mind import Mind
from raven.core.clock import ticks
from raven.core.geometry import Vec, scale, towards
from raven.core.rules import Rules
from raven.files.maps import map_from_tiles
from raven.files.personalities import load_bots, with_personalities
from raven.files.rules import load_rules
from raven.match import BotView, Match, Setup
from raven.world.events import Event

Kind = TypeVar("Kind", bound=Event)


class Scene(Match):
    """The first bot starts on the tile marked 1, the second on 2, and so on, all facing right.

    A bot is a roster entry such as "sniper+novice@red", or traits as a bots file would give them, such as
    {"extends": "sniper", "aim_error": 0}. The shipped `dummy` stands still and never fires. Places are in tiles.
    """

    def __init__(
        self,
        tiles: str,
        *cast: str | Mapping[str, Any],
        rules: str | Path | Rules = "default",
        bots: str | Path | None = None,
        seed: int = 0,
        graph: str | None = None,
    ) -> None:
        rules = rules if isinstance(rules, Rules) else load_rules(rules)
        names = [bot if isinstance(bot, str) else f"bot{number}" for number, bot in enumerate(cast, 1)]
        written = {name: dict(bot) for name, bot in zip(names, cast, strict=True) if not isinstance(bot, str)}
        seats = with_personalities(load_bots(bots, rules), written, rules).seats(names)
        super().__init__(setup=Setup(map_from_tiles(tiles, rules, graph).atlas, rules, seats), seed=seed)
        for bot, spawn in zip(self.world.bots, self.world.arena.spawns, strict=False):
            self.world.place(bot, spawn)
            bot.body.facing = bot.mind.intent.face = bot.mind.steering.heading = (1.0, 0.0)

    def place(self, bot: BotView, position: Vec) -> None:
        """The middle of the top-left tile is (0.5, 0.5)."""
        arena, pixels = self.world.arena, scale(position, self.world.arena.scale)
        if not bot.alive or not arena.walls.fits_at(pixels, arena.radius) or not self.world.atlas.is_on_floor(pixels):
            raise ValueError(f"{bot.name} cannot be put at {position}: it must be alive, and clear of the walls")
        self.world.place(self.world.bots[bot.number], pixels)

    def face(self, bot: BotView, towards_place: Vec) -> None:
        if towards_place == bot.position:
            raise ValueError(f"{bot.name} cannot face the place where it stands")
        mind = self.mind(bot)
        mind.body.facing = mind.intent.face = mind.steering.heading = towards(bot.position, towards_place)

    def equip(self, bot: BotView, health: float | None = None, **rounds: int) -> None:
        """For example, equip(bot, health=30, railgun=10)."""
        body = self.mind(bot).body
        guns = {gun.weapon.name: gun for gun in body.guns}
        if unknown := sorted(rounds.keys() - guns.keys()):
            raise ValueError(f"{unknown[0]} is not a weapon; there are {', '.join(guns)}")
        if health is not None:
            if not 0 < health <= body.full_health:
                raise ValueError(f"health must be above 0 and at most {body.full_health:g}, not {health}")
            body.health = float(health)
        for name, count in rounds.items():
            guns[name].rounds = count

    def mind(self, bot: BotView) -> Mind:
        """What the bot believes and intends. Places in there are in pixels."""
        return self.world.bots[bot.number].mind

    def play(self, seconds: float) -> None:
        self.step(ticks(seconds))

    def run_until(self, condition: Callable[[], object], seconds: float = 10.0) -> None:
        """Fails the test, saying what everyone was doing, if the condition does not come true in time."""
        self._run_until(condition, seconds, "the condition did not come true")

    def run_until_event(self, kind: type[Kind], /, seconds: float = 10.0, **fields: object) -> Kind:
        """The next event of this kind with these fields, such as run_until_event(Kill, victim=dummy)."""
        found: list[Kind] = []
        read = len(self.events)

        def happened() -> bool:
            nonlocal read
            found.extend(_matching(self.events[read:], kind, fields))
            read = len(self.events)
            return bool(found)

        self._run_until(happened, seconds, f"no {kind.__name__} with {fields} came")
        return found[0]

    def events_of(self, kind: type[Kind], /, **fields: object) -> list[Kind]:
        """All so far of this kind with these fields."""
        return _matching(self.events, kind, fields)

    def _run_until(self, condition: Callable[[], object], seconds: float, failure: str) -> None:
        deadline = self.tick + ticks(seconds)
        while not condition():
            if self.tick >= deadline:
                doings = "".join(f"\n  {bot!r}: {' > '.join(bot.goals) or 'dead'}" for bot in self.bots)
                raise AssertionError(f"{failure} within {seconds:g} s. At tick {self.tick}, seed {self.seed}:{doings}")
            self.step()


def _matching(events: Sequence[Event], kind: type[Kind], fields: Mapping[str, object]) -> list[Kind]:
    if unknown := sorted(fields.keys() - set(kind.FIELDS)):
        raise ValueError(f"a {kind.__name__} has no {unknown[0]}; it has {', '.join(kind.FIELDS)}")
    wanted = {name: value.number if isinstance(value, BotView) else value for name, value in fields.items()}
    return [
        event
        for event in events
        if isinstance(event, kind) and all(getattr(event, name) == value for name, value in wanted.items())
    ]
