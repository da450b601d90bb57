"""One bot's side of the seam: what it knows, and the order in which it thinks."""

from __future__ import annotations

from typing import Final, final

from raven.ai.aim import Gunner
from raven.ai.body import Body, Intent, Weapon
from raven.ai.brain import Brain
from raven.ai.goal import run
from raven.ai.item_memory import ItemBelief, absence, weapon_given_by
from raven.ai.memory import Contact, Incoming, Memory
from raven.ai.personality import Personality
from raven.ai.steering import Steering
from raven.ai.targeting import TASTES, Targeting
from raven.ai.weapon_choice import choose_weapon
from raven.core.chance import Random
from raven.core.clock import Periods, Tick, next_beat, per_tick, ticks
from raven.core.geometry import Vec, towards, within
from raven.core.rules import Rules
from raven.core.space import Space
from raven.navigation.atlas import Atlas
from raven.navigation.planner import Planner


@final
class Commons:
    """What every bot in a match may know."""

    def __init__(self, atlas: Atlas, rules: Rules) -> None:
        self.atlas = atlas
        self.rules = rules
        self.periods = Periods(rules.rates)
        self.space = Space(atlas.arena, atlas.zones)
        self.planner = Planner(atlas, rules.search_budget)
        self.weapons = [Weapon(index, rules) for index in range(len(rules.weapons))]

    def new_body(self, position: Vec, facing: Vec) -> Body:
        return Body(position, self.atlas.zones.at(position), facing, self.rules.body.health, self.weapons)


@final
class Mind:
    def __init__(self, commons: Commons, personality: Personality, friends: list[bool], random: Random) -> None:
        rules, body = commons.rules, commons.new_body((0.0, 0.0), (1.0, 0.0))
        # Stand-ins until the first life begins.
        self.body = body
        self.intent = Intent(body.facing)
        self.steering = Steering(body, rules)
        self.gunner = Gunner(rules)
        self.memory = Memory([], commons.weapons[0], 1)
        self.targeting = Targeting()
        self.target: Contact | None = None
        self.incoming: Incoming | None = None

        self.now: Tick = 0
        self.first_look: Tick = 0
        self.retargets_at: Tick = 0
        self.rearms_at: Tick = 0
        self.deliberates_at: Tick = 0
        self.brain = Brain()
        self.doing = ""  # the brain's word for its top-level goal, state or rule
        self.aims_itself = False
        self.has_friends = True in friends
        self.friends: Final = friends  # by bot number; a bot with a team counts as its own friend
        self.speed: Final = per_tick(rules.body.speed)
        self.personality = personality
        self.taste = TASTES[personality.target]
        self.likings: tuple[float, ...] = ()
        self.random: Final = random
        self.items: Final = tuple(
            [
                ItemBelief(spot, weapon_given_by(spot, commons.weapons), absence(spot, rules))
                for spot in commons.atlas.arena.items
            ]
        )

        self.rules: Final = rules
        self.periods: Final = commons.periods
        self.atlas: Final = commons.atlas
        self.arena: Final = commons.atlas.arena
        self.space: Final = commons.space
        self.planner: Final = commons.planner
        self.weapons: Final = commons.weapons

    def adopt(self, personality: Personality, brain: Brain) -> None:
        self.brain.stop(self)
        self.brain = brain
        self.doing = brain.name()
        self.aims_itself = False
        self.steering.veer = 0.0
        self.personality = personality
        self.taste = TASTES[personality.target]
        self.likings = tuple([personality.weapons.get(weapon.name, 1.0) for weapon in self.weapons])
        self.memory.span = ticks(personality.memory_span)
        self.deliberates_at = 0

    def begin_life(self, body: Body, first_look: Tick) -> None:
        """Only what it knows of items outlasts a death."""
        self.body = body
        self.intent = Intent(body.facing)
        self.steering = Steering(body, self.rules)
        self.memory = Memory(self.friends, self.weapons[0], ticks(self.personality.memory_span))
        self.targeting = Targeting()
        self.gunner = Gunner(self.rules)
        self.target = self.incoming = None
        self.first_look = first_look
        self.deliberates_at = 0

    def think(self, now: Tick) -> None:
        self.now = now
        self.intent.fire = self.intent.teleport = False
        target = self.target
        if now >= self.retargets_at or (target is not None and target.forgotten):
            self.retargets_at = self._next_beat(self.periods.targeting)
            self._choose_target()
        if not self.aims_itself:
            if now >= self.rearms_at:
                self.rearms_at = self._next_beat(self.periods.weapon_choice)
                self.intent.weapon = choose_weapon(self)
            if now >= self.gunner.due:
                self.gunner.update(self)
                self._weave_under_fire()
            if not self.gunner.engaged:
                self.intent.face = self.steering.heading
        run(self.brain, self)
        self.steering.state_intent(self.intent)

    def _weave_under_fire(self) -> None:
        """Only a slow shot can be made to miss."""
        target = self.target
        if target is not None and target.in_sight and target.weapon.speed > 0.0:
            self.steering.weave(self.random, self.personality.dodging, self.now)
        else:
            self.steering.veer = 0.0

    def _choose_target(self) -> None:
        target = self.targeting.choose(self)
        if target is not self.target:
            self.target = target
            self.gunner.switch_target(self)
            self.rearms_at = 0

    def time_to_deliberate(self) -> bool:
        """True a few times a second, for a brain to think again."""
        if self.now < self.deliberates_at:
            return False
        self.deliberates_at = self._next_beat(self.periods.arbitration)
        return True

    def _next_beat(self, period: Tick) -> Tick:
        """In step with the eyes, so that a choice rests on a fresh look."""
        return next_beat(self.now, period, self.first_look)

    def startle(self) -> None:
        """An enemy has come into view, or struck. With nobody else in the sights, that cannot wait."""
        target = self.target
        if target is None or not target.in_sight:
            self.retargets_at = 0

    def watch(self, point: Vec) -> None:
        """Face a point for this tick, unless there is an enemy to face."""
        if not self.gunner.engaged and not within(self.body.position, point, 1.0):
            self.intent.face = towards(self.body.position, point)

    def has_line_to(self, point: Vec) -> bool:
        """Whether no wall or door is in the way."""
        return self.space.cast_from(self.body.zone, self.body.position, point) > 1.0

    def health_share_of(self, other: Contact) -> float:
        """A guess, from the harm seen done to it."""
        return max(0.05, 1.0 - other.harm / self.body.full_health)

    def ticks_to_walk(self, cost: float) -> Tick:
        return int(cost / self.speed)

    def ideal_range(self) -> float:
        weapon = self.body.gun.weapon
        return max(weapon.rules.ideal_range * self.personality.preferred_range, 1.5 * weapon.safe_distance)
