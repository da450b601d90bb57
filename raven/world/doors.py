"""Sliding doors: a switch opens one, it shuts after a while, and never on a bot."""

from typing import final

from raven.core.clock import Tick, per_tick, ticks
from raven.core.geometry import between, distance, near_segment
from raven.core.rules import Rules
from raven.core.space import Leaf, Space
from raven.world.crowd import Crowd


@final
class Doors:
    def __init__(self, space: Space, crowd: Crowd, rules: Rules) -> None:
        self.leaves = space.leaves
        self.crowd = crowd
        self.radius = rules.body.radius
        self.speed = per_tick(rules.doors.speed)
        self.stays_open = ticks(rules.doors.stays_open)

    def press_switches(self, now: Tick) -> None:
        for leaf in self.leaves:
            for switch in leaf.door.switches:
                for bot in self.crowd.around(switch.position, 1.5 * (switch.half_size + self.radius)):
                    if switch.pressed_from(bot.body.position, self.radius):
                        self._hold_open(leaf, now)

    def slide(self, now: Tick) -> None:
        for leaf in self.leaves:
            if now < leaf.open_until:
                if leaf.shut > 0.0:
                    leaf.slide_to(max(0.0, leaf.shut - self._share_a_tick(leaf)))
            elif leaf.shut < 1.0:
                shut = min(1.0, leaf.shut + self._share_a_tick(leaf))
                if self._would_touch_someone(leaf, shut):
                    self._hold_open(leaf, now)
                else:
                    leaf.slide_to(shut)

    def _hold_open(self, leaf: Leaf, now: Tick) -> None:
        leaf.open_until = now + int(leaf.shut / self._share_a_tick(leaf)) + self.stays_open

    def _share_a_tick(self, leaf: Leaf) -> float:
        return self.speed / distance(leaf.door.start, leaf.door.end)

    def _would_touch_someone(self, leaf: Leaf, shut: float) -> bool:
        tip = between(leaf.door.start, leaf.door.end, shut)
        for bot in self.crowd.around(tip, self.speed + self.radius):
            if near_segment(bot.body.position, leaf.tip, tip, self.radius):
                return True
        return False
