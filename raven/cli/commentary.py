"""A match told in the terminal, for where there is no window."""

from raven.core.clock import TICKS_PER_SECOND
from raven.files.errors import printable
from raven.replay import Recorder
from raven.viewer.wording import clock, spoken
from raven.world.events import Kill


def commentate(recorder: Recorder) -> None:
    """Play it to the end at full speed, with a line for each kill."""
    match, told = recorder.match, 0
    while not match.over:
        recorder.step(10 * TICKS_PER_SECOND, past_the_end=False)
        for event in match.events[told:]:
            if isinstance(event, Kill):
                victim = "itself" if event.victim == event.bot else match.bots[event.victim].name
                line = f"{match.bots[event.bot].name} killed {victim} with the {spoken(event.weapon)}"
                print(f"{clock(event.tick):>6}  {printable(line)}")
        told = len(match.events)
    print()
