"""The smallest brain there can be."""

from typing import final

from raven.ai.brain import Brain
from raven.ai.goal import Status
from raven.ai.mind import Mind


@final
class Idle(Brain):
    def activate(self, mind: Mind) -> None:
        mind.aims_itself = True
        mind.doing = "idle"

    def process(self, mind: Mind) -> Status:
        return Status.ACTIVE
