"""`raven replay`."""

import math
import re
import sys
from typing import Annotated

from typer import Argument, Exit, Option

from raven.cli.match import print_result
from raven.cli.options import AsJson, Plugins, load_plugins
from raven.cli.output import print_json
from raven.core.clock import TICKS_PER_SECOND, ticks
from raven.files.errors import InputError, brief, printable
from raven.replay import Replay, command_to_open, load_replay, result_of, verify


def command(
    file: Annotated[str, Argument(metavar="FILE", help="A replay, made with --record.")],
    check: Annotated[bool, Option("--verify", help="Play it again, and say where it first differs.")] = False,
    video: Annotated[str | None, Option(metavar="FILE", help="Write a .gif or .mp4, with no window.")] = None,
    tick: Annotated[int | None, Option(min=0, metavar="N", help="Open paused, or start the video, here.")] = None,
    seconds: Annotated[float | None, Option(metavar="T", help="How much of the match the video shows.")] = None,
    size: Annotated[str, Option(metavar="WxH", help="The video's size in pixels.")] = "960x540",
    as_json: AsJson = False,
    plugins: Plugins = None,
) -> None:
    load_plugins(plugins)
    replay = load_replay(file)
    if tick is not None and tick > replay.ticks:
        raise InputError(f"--tick is {tick}, but the match ends at tick {replay.ticks}.")
    if seconds is not None and video is None:
        raise InputError("--seconds is the length of a video. Add --video FILE.")
    if video is not None:
        _film(replay, video, tick or 0, seconds, size)
    if check:
        _verify(replay, file, as_json)
    elif as_json:
        print_json(result_of(replay).to_json())
    elif video is None:
        _watch(replay, tick)


def _verify(replay: Replay, file: str, as_json: bool) -> None:
    found = verify(replay)
    if as_json:
        difference = found and {"tick": found.tick, "what": found.what, "engines": found.engines}
        print_json(result_of(replay).to_json() | {"difference": difference})
    elif found is None:
        print(f"Verified: all {replay.ticks:,} ticks play out as recorded. Digest: {replay.digest}")
    else:
        print(f"{found}\nSee it with: {command_to_open(file, found.tick)}")
    if found is not None:
        raise Exit(1)


def _film(replay: Replay, path: str, start: int, seconds: float | None, size: str) -> None:
    from raven.viewer.video import write_video

    sides = re.fullmatch(r"([0-9]{3,4})[xX]([0-9]{3,4})", size.strip())
    if not sides or not (320 <= int(sides[1]) <= 3840 and 180 <= int(sides[2]) <= 2160):
        raise InputError(f"--size is {brief(size)}, but must be from 320x180 to 3840x2160.")
    if seconds is not None and not (math.isfinite(seconds) and seconds > 0):
        raise InputError(f"--seconds is {seconds:g}, but must be above 0.")
    end = replay.ticks if seconds is None else min(replay.ticks, start + ticks(min(seconds, replay.ticks)))
    print(f"Drawing {(end - start) / TICKS_PER_SECOND:g} s of the match into {printable(path)}", file=sys.stderr)
    write_video(replay, path, start, end, (int(sides[1]), int(sides[2])))


def _watch(replay: Replay, tick: int | None) -> None:
    from raven.viewer.display import NoDisplay, open_window
    from raven.viewer.session import Session

    try:
        window = open_window(lambda: Session(replay, tick))
    except NoDisplay as error:
        print(f"No window can be opened ({error}), so here is the result. --video needs none.", file=sys.stderr)
        print_result(result_of(replay))
    else:
        window.run()
