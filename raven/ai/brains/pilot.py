"""A person at the keyboard and mouse, as a brain like any other."""

from typing import final

from raven.ai.brain import Brain
from raven.ai.goal import Status
from raven.ai.goals.travel import MoveToPosition
from raven.ai.mind import Mind
from raven.core.geometry import Vec, distance, length, towards, unit


@final
class Pilot(Brain):
    """Set the controls between ticks; they hold until set again."""

    def __init__(self) -> None:
        self.move = (0.0, 0.0)  # a direction, of any length
        self.aim_at: Vec | None = None
        self.firing = False
        self.weapon = 0
        self._destination: Vec | None = None
        self._on_pad = False

    def send_to(self, destination: Vec) -> None:
        """Walk there by the shortest path, until `move` is used."""
        self._destination = destination

    def activate(self, mind: Mind) -> None:
        mind.aims_itself = True
        mind.doing = "human"

    def process(self, mind: Mind) -> Status:
        self._walk(mind)
        here, intent = mind.body.position, mind.intent
        if self.aim_at is None:
            intent.face = mind.steering.heading
        elif distance(here, self.aim_at) > 1.0:
            intent.face, intent.range = towards(here, self.aim_at), distance(here, self.aim_at)
        intent.fire = self.firing
        intent.weapon = self.weapon if mind.body.guns[self.weapon].loaded() else 0
        return Status.ACTIVE

    def _walk(self, mind: Mind) -> None:
        if self._destination is not None:
            self.abandon_plan(mind)
            self.plan(MoveToPosition(self._destination))
            self._destination = None
        # Only on stepping onto a pad, or a pair of them would throw the bot back and forth.
        was_on_pad, self._on_pad = self._on_pad, mind.arena.teleporter_at(mind.body.position) is not None
        if length(self.move) > 0.0:
            self.abandon_plan(mind)
            mind.steering.head(unit(self.move))
            mind.intent.teleport = self._on_pad and not was_on_pad
        self.process_subgoals(mind)
