"""Reading a file under a size limit, and writing one whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from raven.files.errors import InputError, Problem


def read_bytes(path: str | Path, limit: int) -> bytes:
    try:
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(Problem(str(path), None, f"cannot be read: {error.strerror}.")) from None
    if len(data) > limit:
        raise InputError(Problem(str(path), None, f"is larger than the limit of {limit:,} bytes."))
    return data


def read_text(path: str | Path, limit: int) -> str:
    """UTF-8 with or without a byte-order mark. Every line comes back ending in a plain newline."""
    data = read_bytes(path, limit).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(Problem(str(path), line, "this is not UTF-8 text. Save the file as UTF-8.")) from None


@contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """Give a draft path, with the same suffix, to write to. It becomes `path` only if the block ends well."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{target.stem}.{os.urandom(4).hex()}{target.suffix}"
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise InputError(Problem(str(path), None, "cannot be written: it is read-only, or not an ordinary file."))
        draft.touch(exist_ok=False)
        try:
            yield draft
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(Problem(str(path), None, f"cannot be written: {error.strerror or error}.")) from None


def write_whole(path: str | Path, content: str | bytes) -> None:
    with replacing(path) as draft, draft.open("wb") as file:
        file.write(content.encode() if isinstance(content, str) else content)
        file.flush()
        os.fsync(file.fileno())
