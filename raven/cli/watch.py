"""`raven watch`."""

import sys
from typing import Annotated

from typer import Option

from raven.cli.commentary import commentate
from raven.cli.match import print_result
from raven.cli.options import MatchOptions, RecordFile
from raven.files import shipped
from raven.files.errors import printable
from raven.replay import Recorder, check_destination
from raven.viewer.display import NoDisplay, open_window
from raven.viewer.series import Series
from raven.viewer.session import Session
from raven.viewer.tuning import Tuning

Tick = Annotated[int | None, Option(min=0, metavar="N", help="Open paused at this tick.")]


def command(options: MatchOptions, record: RecordFile = None, tick: Tick = None) -> None:
    if record is not None:
        check_destination(record)
    tuning = Tuning(options.bots or shipped.BOTS, options.roster, options.count)
    series = Series(Recorder(options.make_match()), tuning, record)
    try:
        window = open_window(lambda: Session(series, tick))
    except NoDisplay as error:
        print(f"No window can be opened ({error}), so the match plays here.", file=sys.stderr)
        commentate(series.recorder)
        print_result(series.recorder.match.result())
    else:
        window.run()
    finally:
        for path in series.close():
            print(f"Saved {printable(str(path))}", file=sys.stderr)
