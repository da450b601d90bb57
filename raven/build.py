"""Chooses between the compiled engine and its source, so that a stale build never hides an edit."""

import os
import sys
import zlib
from importlib.machinery import EXTENSION_SUFFIXES, SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path

ENGINE_LAYERS = ("core", "navigation", "ai", "world")

# Written by setup.py after a complete build; each Python version has its own.
STAMP = f"_built{EXTENSION_SUFFIXES[0]}.txt"


def engine_sources(package: Path) -> list[Path]:
    return [path for layer in ENGINE_LAYERS for path in sorted((package / layer).rglob("*.py"))]


def fingerprint(package: Path) -> str:
    return " ".join(f"{zlib.crc32(path.read_bytes()):08x}" for path in engine_sources(package))


def choose_engine(package: Path) -> bool:
    """Return whether the compiled engine will be imported. If not, hide it from the import system."""
    stamp = package / STAMP
    wanted = os.environ.get("RAVEN_INTERPRET", "") in ("", "0")
    if wanted and stamp.exists() and stamp.read_text() == fingerprint(package):
        return True

    def find_source_only(folder: str) -> FileFinder:
        if not Path(folder).is_relative_to(package):
            raise ImportError(folder)
        return FileFinder(folder, (SourceFileLoader, SOURCE_SUFFIXES))

    sys.path_hooks.insert(0, find_source_only)
    return False
