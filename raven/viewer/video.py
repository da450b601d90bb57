"""A replay as a GIF or an MP4. The window's own drawing is painted by Pillow and encoded by FFmpeg."""

import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import imageio_ffmpeg
from PIL import Image

from raven.core.clock import TICKS_PER_SECOND
from raven.files.errors import InputError, Problem
from raven.files.text import replacing
from raven.replay import Replay, Timeline
from raven.viewer import theme
from raven.viewer.arena.stage import Stage
from raven.viewer.cast import Cast
from raven.viewer.paint.image import ImagePainter
from raven.viewer.paint.layer import Layer, Placed, Rect
from raven.viewer.panels import standings
from raven.viewer.panels.widgets import Column
from raven.viewer.wording import clock

FRAMES_A_SECOND = {".gif": 20, ".mp4": 30}
SIDE_WIDTH = 220
NARROWEST_WITH_SIDE = 640
PALETTE_SAMPLES = 16


class Film:
    """The arena, with the scores beside it where there is room."""

    def __init__(self, replay: Replay, size: tuple[int, int]) -> None:
        self.timeline = Timeline(replay)
        self.stage = Stage(self.timeline, Cast(replay))
        self.painter = ImagePainter(size, theme.BACKGROUND)
        side = SIDE_WIDTH if size[0] >= NARROWEST_WITH_SIDE else 0
        self.side = Rect(size[0] - side, 0, side, size[1])
        self.stage.camera.viewport = Rect(0, 0, size[0] - side, size[1])

    def image_at(self, tick: int) -> Image.Image:
        timeline, cast = self.timeline, self.stage.cast
        timeline.seek(tick)
        timeline.catch_up()
        frame = timeline.frame()
        picture = self.stage.picture(frame, {"labels"})
        if self.side.width:
            column = Column(Layer(), self.side)
            column.y += 28
            column.write(cast.arena.name, 17, theme.TEXT, room=column.width - 60, bold=True)
            column.aside(clock(tick), 17, theme.MUTED)
            standings.draw_scores(column, timeline, cast, frame, int(0.55 * self.side.height // standings.ROW))
            standings.draw_feed(column, timeline, cast, int((self.side.bottom - column.y - 46) // standings.FEED_ROW))
            picture["side"] = Placed(column.layer, self.side)
        return self.painter.paint(picture)


def write_video(replay: Replay, path: str | Path, start: int, end: int, size: tuple[int, int]) -> None:
    """From tick `start` to `end`. An odd width or height loses a pixel, as MP4 needs."""
    kind = Path(path).suffix.lower()
    if kind not in FRAMES_A_SECOND:
        raise InputError(Problem(str(path), None, "must end in .gif or .mp4."))
    size, rate = (size[0] // 2 * 2, size[1] // 2 * 2), FRAMES_A_SECOND[kind]
    film, ticks = Film(replay, size), range(start, max(end, start + 1), TICKS_PER_SECOND // rate)
    with replacing(path) as draft, tempfile.TemporaryDirectory() as folder:
        if kind == ".gif":
            # One palette from a sample of the frames: it does not flicker, and no frame has to be held in memory.
            palette = str(Path(folder, "palette.png"))
            samples = ticks[:: len(ticks) // PALETTE_SAMPLES + 1]
            _encode(
                map(film.image_at, samples), size, rate, ["-vf", "palettegen=max_colors=160", "-update", "1", palette]
            )
            options = ["-i", palette, "-lavfi", "paletteuse=dither=none:diff_mode=rectangle", "-f", "gif"]
        else:
            options = [
                "-vcodec",
                "libx264",
                "-pix_fmt",
                "yuv420p",
                "-crf",
                "20",
                "-movflags",
                "+faststart",
                "-f",
                "mp4",
            ]
        _encode(map(film.image_at, ticks), size, rate, [*options, f"file:{draft}"])


def _encode(images: Iterable[Image.Image], size: tuple[int, int], rate: int, options: Sequence[str]) -> None:
    """Raises OSError if FFmpeg fails, as it does on a full disk."""
    source = ["-f", "rawvideo", "-pix_fmt", "rgb24", "-s", "{}x{}".format(*size), "-r", str(rate), "-i", "-"]
    command = [imageio_ffmpeg.get_ffmpeg_exe(), "-y", "-loglevel", "error", *source, *options]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as encoder:
        assert encoder.stdin is not None
        with suppress(BrokenPipeError):
            for image in images:
                encoder.stdin.write(image.tobytes())
    if encoder.returncode:
        raise OSError("FFmpeg failed")
