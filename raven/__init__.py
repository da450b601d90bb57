"""Raven: a bot deathmatch to watch, tune and replay."""

from pathlib import Path

from raven.build import choose_engine

COMPILED = choose_engine(Path(__file__).parent)
