"""Text as pixels. Roboto comes with Raven; letters that it lacks, such as Chinese, come from the system's fonts."""

import unicodedata
from bisect import bisect_left
from collections.abc import Callable
from functools import cache, lru_cache

import font_roboto
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont
from PIL.ImageFont import FreeTypeFont

from raven.files.errors import printable

ROBOTO = {False: font_roboto.Roboto, True: font_roboto.RobotoMedium}
# Pillow looks for these in the font folders of Linux, macOS and Windows.
SYSTEM_FONTS = (
    *("NotoSansCJK-Regular.ttc", "NotoSansCJK-VF.ttc", "wqy-microhei.ttc", "DroidSansFallbackFull.ttf"),
    *("Hiragino Sans GB.ttc", "Arial Unicode.ttf", "msyh.ttc", "malgun.ttf", "segoeui.ttf", "DejaVuSans.ttf"),
)
LINE = 1.5  # the height of a drawn line, in font sizes
BASELINE = 1.1
FINER = 3  # text is rendered larger and shrunk, which spaces small letters evenly


@lru_cache(maxsize=64)
def _font(file: str, size: float) -> FreeTypeFont:
    return ImageFont.truetype(file, size)


@cache
def _has(file: str, letter: str) -> bool:
    try:
        font = _font(file, 12)
    except OSError:
        return False
    return bytes(font.getmask(letter)) != bytes(font.getmask("\U0010ffff"))


def _font_for(words: str, size: float, bold: bool) -> FreeTypeFont:
    if not words.isascii():
        for file in (ROBOTO[bold], *SYSTEM_FONTS):
            if all(_has(file, letter) for letter in set(words)):
                return _font(file, size)
    return _font(ROBOTO[bold], size)


def _plain(words: str) -> str:
    return words if words.isascii() and words.isprintable() else printable(unicodedata.normalize("NFC", words))


@lru_cache(maxsize=4096)
def width_of(words: str, size: float, bold: bool = False) -> float:
    words = _plain(words)
    font = _font_for(words, FINER * size, bold)
    return (sum(_letter(font, each)[1] for each in words) if words.isascii() else font.getlength(words)) / FINER


@lru_cache(maxsize=256)
def mask_of(words: str, size: float, bold: bool) -> Image.Image:
    """White on black, with the middle of the line half way down."""
    words = _plain(words)
    font = _font_for(words, FINER * size, bold)
    if not words.isascii():
        return _render(font, words).reduce(FINER)
    # Figures change at every frame, and setting letters side by side is many times quicker than rendering them.
    pixels = np.zeros((FINER * round(LINE * size), FINER * (int(width_of(words, size, bold)) + 3)), np.uint8)
    x = 0
    for each in words:
        ink, advance = _letter(font, each)
        room = pixels[:, x : x + ink.shape[1]]
        room |= ink[:, : room.shape[1]]
        x += advance
    return Image.fromarray(pixels).reduce(FINER)


@lru_cache(maxsize=4096)
def _letter(font: FreeTypeFont, letter: str) -> tuple[NDArray[np.uint8], int]:
    return np.asarray(_render(font, letter)), round(font.getlength(letter))


def _render(font: FreeTypeFont, words: str) -> Image.Image:
    size = font.size / FINER
    mask = Image.new("L", (int(font.getlength(words)) + 3 * FINER, FINER * round(LINE * size)))
    ImageDraw.Draw(mask).text((FINER, FINER * round(BASELINE * size)), words, 255, font, anchor="ls")
    return mask


@lru_cache(maxsize=1024)
def shortened(words: str, size: float, room: float, bold: bool = False) -> str:
    if len(words) < room and width_of(words, size, bold) <= room:
        return words
    return words[: _most(words, lambda start: width_of(start + "…", size, bold) <= room)].rstrip() + "…"


def wrapped(words: str, size: float, room: float) -> list[str]:
    lines = []
    while words:
        count = max(1, _most(words, lambda start: width_of(start, size) <= room))
        if count < len(words) and " " in words[1 : count + 1]:
            count = words.rindex(" ", 1, count + 1)
        lines.append(words[:count])
        words = words[count:].lstrip()
    return lines


def _most(words: str, fits: Callable[[str], bool]) -> int:
    """How many of the first letters fit."""
    return bisect_left(range(1, min(len(words), 400) + 1), True, key=lambda count: not fits(words[:count]))
