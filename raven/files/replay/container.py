"""The bytes of a replay: a line that names the format, then one zlib stream of a JSON line and arrays of numbers."""

import os
import re
import sys
import zlib
from array import array
from pathlib import Path

from raven.files.errors import InputError, Problem
from raven.files.limits import MAX_REPLAY_BYTES
from raven.files.replay.columns import Columns
from raven.files.text import read_bytes, write_whole

FORMAT = 1
MAGIC = b"Raven replay "


def refusal(path: str | Path, message: str) -> InputError:
    return InputError(Problem(str(path), None, message))


def check_destination(path: str | Path) -> None:
    """Refuse, before a match is played, a place where its replay could not go or would destroy another kind of file."""
    if os.path.isfile(path) and os.access(path, os.R_OK):
        with open(path, "rb") as file:
            if not MAGIC.startswith(file.read(len(MAGIC))):
                raise refusal(path, "is there already, and is not a replay. Choose another name.")
    elif os.path.exists(path) or not os.access(Path(path).parent, os.W_OK):
        raise refusal(path, "cannot be written: name a file in a folder that exists and that you may write to.")


def write_container(path: str | Path, header: str, columns: Columns) -> None:
    check_destination(path)
    body = b"".join([header.encode(), b"\n", *(_little_endian(column).tobytes() for column in columns.values())])
    if len(body) > MAX_REPLAY_BYTES:
        raise refusal(path, f"cannot be written: the match is past a replay's limit of {MAX_REPLAY_BYTES:,} bytes.")
    packer = zlib.compressobj(strategy=zlib.Z_RLE)  # numbers seldom repeat, so looking far for repeats gains little
    write_whole(path, b"%s%d\n%s%s" % (MAGIC, FORMAT, packer.compress(body), packer.flush()))


def read_container(path: str | Path) -> tuple[bytes, bytes]:
    """The JSON line, and the bytes of the columns."""
    first_line, _, stream = read_bytes(path, MAX_REPLAY_BYTES).partition(b"\n")
    named = re.fullmatch(MAGIC + rb"([1-9][0-9]{0,5})\r?", first_line)
    if not named:
        raise refusal(path, "is not a Raven replay. Make one with `raven match --record FILE`.")
    if int(named[1]) > FORMAT:
        raise refusal(path, f"is a replay of format {int(named[1])}, which needs a newer Raven.")
    unpacker = zlib.decompressobj()
    try:
        body = unpacker.decompress(stream, MAX_REPLAY_BYTES + 1)
    except zlib.error:
        raise refusal(path, "is damaged: its bytes have changed since it was written.") from None
    if len(body) > MAX_REPLAY_BYTES:
        raise refusal(path, f"unpacks to more than the limit of {MAX_REPLAY_BYTES:,} bytes.")
    if not unpacker.eof:
        raise refusal(path, "is cut off: the end of the replay is missing.")
    if unpacker.unused_data:
        raise refusal(path, "is damaged: something follows the end of the replay.")
    header, _, numbers = body.partition(b"\n")
    return header, numbers


def split_columns(numbers: bytes, layout: dict[str, tuple[str, int]]) -> Columns:
    """`layout` gives each column's type code and length."""
    columns: Columns = {}
    start = 0
    for name, (code, length) in layout.items():
        end = start + length * array(code).itemsize
        columns[name] = _little_endian(array(code, numbers[start:end]))
        start = end
    if start != len(numbers):
        raise ValueError("its columns are not as long as it says")
    return columns


def _little_endian(column: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        column = column[:]
        column.byteswap()
    return column
