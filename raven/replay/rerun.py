"""Playing a recorded match again on today's engine, with the same inputs at the same ticks."""

from collections.abc import Callable
from typing import Any

from raven.ai.brains.pilot import Pilot
from raven.ai.personality import Seat
from raven.files.errors import InputError
from raven.files.replay import Input, Replay
from raven.files.seats import unpack_seats
from raven.match import Match, Setup
from raven.world.world import World


class CannotRerun(InputError):
    """The replay can be watched and scored, but its bots cannot be made here."""


def setup_of(replay: Replay) -> Setup:
    for each in replay.inputs:
        if each.action == "retune":
            _seats([each.seat], replay)
    return Setup(replay.atlas, replay.rules, _seats(replay.seats, replay))


def _seats(packed: list[Any], replay: Replay) -> list[Seat]:
    try:
        return unpack_seats(packed, replay.rules)
    except InputError as error:
        cause = error.problems[0].message
        raise CannotRerun(
            f"The match cannot be played again here: {cause} If it used a plugin, add --plugin."
        ) from None


class Rerun:
    """Steps a match, giving it `inputs` as they fall due. More may be added as it goes."""

    def __init__(self, match: Match, inputs: list[Input], play: Callable[[int], None] | None = None) -> None:
        self.world = match.world
        self.inputs = inputs
        self._play = play or match.step
        self._given = 0

    def step(self, ticks: int) -> None:
        world, inputs, end = self.world, self.inputs, self.world.tick + ticks
        while world.tick < end:
            while self._given < len(inputs) and inputs[self._given].tick <= world.tick:
                _give(world, inputs[self._given])
                self._given += 1
            stop = min(end, inputs[self._given].tick) if self._given < len(inputs) else end
            self._play(stop - world.tick)
            if world.tick < stop:  # the match is over
                return


def _give(world: World, given: Input) -> None:
    bot = world.bots[given.bot]
    pilot = bot.mind.brain
    if given.action == "retune":
        world.retune(bot, unpack_seats([given.seat], world.rules)[0].personality)
    elif given.action == "take over":
        world.take_over(bot)
    elif not isinstance(pilot, Pilot):
        return
    elif given.action == "hand back":
        world.hand_back(bot)
    elif given.action == "steer":
        pilot.move, pilot.aim_at, pilot.firing, pilot.weapon = given.move, given.point, given.firing, given.weapon
    elif given.point is not None:
        pilot.send_to(given.point)
