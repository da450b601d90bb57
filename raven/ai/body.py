"""The seam between a bot and the world: the body that it feels, and the intent that it states."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from raven.core.clock import Tick, per_tick, ticks
from raven.core.geometry import FAR, Vec
from raven.core.rules import Rules, WeaponRules
from raven.core.zones import Zone


def harm_per_second(weapon: WeaponRules) -> float:
    return (weapon.damage + weapon.blast_damage) * weapon.pellets * weapon.rate


@final
class Weapon:
    """One kind of weapon in this match. `power` is its harm per second, as a share of the best weapon's."""

    def __init__(self, index: i64, rules: Rules) -> None:
        self.index = index
        self.rules = rules.weapons[index]
        self.name = self.rules.name
        self.needs_rounds = self.rules.rounds > 0
        self.capacity: i64 = self.rules.max_rounds
        self.round_share = 1.0 / self.rules.max_rounds if self.needs_rounds else 0.0
        self.speed = per_tick(self.rules.speed)
        self.cooldown: Tick = max(1, ticks(1.0 / self.rules.rate))
        self.power = harm_per_second(self.rules) / max([1e-9] + [harm_per_second(other) for other in rules.weapons])
        self.safe_distance = self.rules.blast_radius + 3.0 * rules.body.radius if self.rules.blast_radius else 0.0


@final
@mypyc_attr(acyclic=True)
class Gun:
    """A bot's own copy of a weapon."""

    def __init__(self, weapon: Weapon) -> None:
        self.weapon = weapon
        self.rounds: i64 = 0
        self.ready_at: Tick = 0

    def loaded(self) -> bool:
        return self.rounds > 0 or not self.weapon.needs_rounds

    def fullness(self) -> float:
        if self.rounds == 0:
            return 0.0 if self.weapon.needs_rounds else 1.0
        return 1.0 - float(self.weapon.capacity - self.rounds) * self.weapon.round_share


@final
class Body:
    """One life. The world writes it and the mind reads it. Speeds are pixels a tick."""

    def __init__(self, position: Vec, zone: Zone, facing: Vec, health: float, weapons: list[Weapon]) -> None:
        self.position = position
        self.zone = zone
        self.velocity = (0.0, 0.0)
        self.facing = facing
        self.health = health
        self.full_health = health
        self.guns = tuple([Gun(weapon) for weapon in weapons])
        self.gun = self.guns[0]
        self.room = 0.0  # how far it can go, in any direction, with no need to feel for walls
        self.wall_gap = FAR  # to the nearest wall that it can feel
        self.wall_normal = (0.0, 0.0)  # zero with no wall near
        self.crowding = (0.0, 0.0)  # away from bots in its personal space, by 1 / distance
        self.push = (0.0, 0.0)  # how far those that overlap it would move it

    def health_share(self) -> float:
        return self.health / self.full_health

    def firepower(self) -> float:
        """0 to 1: the power of its best gun, less if that is about to run dry."""
        best = 0.0
        for gun in self.guns:
            if gun.loaded() and gun.weapon.power > best:
                best = max(best, gun.weapon.power * min(1.0, 0.5 + 2.5 * gun.fullness()))
        return best


@final
class Intent:
    """What a bot wants done this tick. The world holds it to the rules."""

    def __init__(self, facing: Vec) -> None:
        self.force = (0.0, 0.0)
        self.shove = 0.0  # 0 to 1: how firmly it holds its course when others push it
        self.face = facing  # of length 1
        self.weapon: i64 = 0
        self.fire = False
        self.range = FAR  # how far off the aim point is; a rocket bursts there
        self.teleport = False

    def check(self, weapons: i64) -> None:
        """Catch a slip in someone's brain at the tick when it is made. A NaN fails every comparison."""
        force, face = self.force, self.face
        if not (abs(force[0] + force[1]) < FAR and 0.0 <= self.shove <= 1.0 and self.range >= 0.0):
            raise ValueError(f"not a possible force, shove and range: {self.force}, {self.shove}, {self.range}")
        if not 0.999 < face[0] * face[0] + face[1] * face[1] < 1.001:
            raise ValueError(f"intent.face must be a direction of length 1, not {self.face}")
        if not 0 <= self.weapon < weapons:
            raise ValueError(f"intent.weapon must be from 0 to {weapons - 1}, not {self.weapon}")
