"""Raven: a bot deathmatch to watch, tune and replay."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from raven.build import choose_engine

COMPILED = choose_engine(Path(__file__).parent)

if TYPE_CHECKING:
    from raven.files.errors import InputError
    from raven.match import Match, Setup

__all__ = ["COMPILED", "InputError", "Match", "Setup"]

# Imported on first use, so that `raven --help` need not wait for them.
_HOMES = {"InputError": "raven.files.errors", "Match": "raven.match", "Setup": "raven.match"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'raven' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
