import pytest
from conftest import unavailable
from desktop import Desktop
from recordings import small_match

from raven.replay import Recorder
from raven.viewer.display import NoDisplay
from raven.viewer.series import Series
from raven.viewer.session import Session
from raven.viewer.tuning import Tuning


@pytest.fixture
def live(write):
    """Gives a function that starts a session on the small match, paused at a tick."""
    return lambda tick, **options: Session(Series(Recorder(small_match(**options)), Tuning("cast.yaml")), tick)


@pytest.fixture
def show():
    """Gives a function that opens the window on a session."""
    opened = []

    def open_desktop(session):
        try:
            opened.append(Desktop(session))
        except NoDisplay as error:
            unavailable(f"the window cannot be opened: {error}")
        return opened[-1]

    yield open_desktop
    for desktop in opened:
        desktop.window.close()
