"""Where the maps, bots and rules that come with Raven are, in a checkout and once installed."""

import os
from pathlib import Path

from raven.files.errors import InputError, brief, did_you_mean

_PACKED = Path(__file__).parents[1] / "shipped"
_TOP = _PACKED if (_PACKED / "bots.yaml").exists() else _PACKED.parents[1]

MAPS = _TOP / "maps"
BOTS = _TOP / "bots.yaml"
PERSONALITIES = _PACKED / "personalities.yaml"
RULES = _PACKED / "rules"


def names_in(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.yaml"))


def locate(source: str | Path, folder: Path, beside: Path = Path()) -> Path:
    """The file meant by a NAME|FILE option: a bare name is looked for in the shipped `folder` first.

    A relative path starts from `beside`. `maps/NAME.yaml` also works outside a checkout.
    """
    names = names_in(folder)
    if isinstance(source, str) and source.casefold() in names:
        return folder / f"{source.casefold()}.yaml"
    path = Path(source)
    if os.path.exists(beside / path):
        return beside / path
    if path.stem in names and path == Path(folder.name, f"{path.stem}.yaml"):
        return folder / path.name
    message = f"{brief(source)} is neither a file nor one of the shipped {folder.name}."
    raise InputError(f"{message} {did_you_mean(path.stem, names)}")
