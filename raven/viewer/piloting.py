"""A person in charge of one bot: turns held keys and the pointer into recorded inputs."""

from collections.abc import Collection

from raven.core.geometry import Vec
from raven.replay import Recorder

MOVES = {"w": (0, -1), "a": (-1, 0), "s": (0, 1), "d": (1, 0)}
MOVES |= {"up": MOVES["w"], "left": MOVES["a"], "down": MOVES["s"], "right": MOVES["d"]}


class Piloting:
    def __init__(self, recorder: Recorder, bot: int) -> None:
        self.recorder = recorder
        self.bot = bot
        self.weapon = recorder.world.bots[bot].body.gun.weapon.index
        self.trigger_held = False
        self._shot_wanted_at = -1
        self._last: object = None
        self._loaded = self._loaded_guns()
        recorder.take_over(bot)

    def _loaded_guns(self) -> set[int]:
        return {gun.weapon.index for gun in self.recorder.world.bots[self.bot].body.guns if gun.loaded()}

    def pull_trigger(self) -> None:
        """A click fires even if it is over before the next tick."""
        self.trigger_held, self._shot_wanted_at = True, self.recorder.world.tick

    def choose_weapon(self, index: int) -> None:
        if index in self._loaded_guns():
            self.weapon = index

    def steer(self, held: Collection[str], aim_at: Vec | None) -> None:
        """Call before each advance. A weapon that has just been picked up is taken in hand."""
        loaded = self._loaded_guns()
        self.weapon, self._loaded = max(loaded - self._loaded, default=self.weapon), loaded
        ways = {MOVES[key] for key in held if key in MOVES}
        move = (sum(x for x, _ in ways), sum(y for _, y in ways))
        aim = None if aim_at is None else (round(aim_at[0], 1), round(aim_at[1], 1))
        controls = (move, aim, self.trigger_held or self._shot_wanted_at == self.recorder.world.tick, self.weapon)
        if controls != self._last:
            self._last = controls
            self.recorder.steer(self.bot, *controls)
