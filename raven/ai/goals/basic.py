"""The goals that need no path."""

from typing import Final, final

from raven.ai.goal import Goal, Status
from raven.ai.mind import Mind
from raven.core.clock import Tick, ticks
from raven.core.geometry import Vec, advance, right_of, within

LOOK_AROUND_SECONDS: Final = 0.7


class Timed(Goal):
    """Completes after a while."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.deadline: Tick = 0

    def activate(self, mind: Mind) -> None:
        self.deadline = mind.now + ticks(self.seconds)

    def process(self, mind: Mind) -> Status:
        if mind.now >= self.deadline:
            return Status.COMPLETED
        self.act(mind)
        return Status.ACTIVE

    def act(self, mind: Mind) -> None:
        pass


@final
class Wander(Timed):
    """Drift about."""

    def act(self, mind: Mind) -> None:
        mind.steering.wander(mind.random)


@final
class Wait(Timed):
    """Stand still until the deadline, watching a point if one is given."""

    def __init__(self, seconds: float, watching: Vec | None = None) -> None:
        super().__init__(seconds)
        self.watching = watching

    def act(self, mind: Mind) -> None:
        if self.watching is not None:
            mind.watch(self.watching)


@final
class LookAround(Timed):
    """Look all round, drifting meanwhile."""

    def __init__(self) -> None:
        super().__init__(LOOK_AROUND_SECONDS)

    def act(self, mind: Mind) -> None:
        body = mind.body
        mind.steering.wander(mind.random)
        mind.watch(advance(advance(body.position, body.facing, 100.0), right_of(body.facing), 15.0))


@final
class Dodge(Timed):
    """Footwork in a fight: a short step to a point in the open, or a moment's stand where the bot is."""

    def __init__(self, to: Vec, seconds: float) -> None:
        super().__init__(seconds)
        self.to = to

    def act(self, mind: Mind) -> None:
        if not within(mind.body.position, self.to, 3.0):
            mind.steering.seek(self.to)
