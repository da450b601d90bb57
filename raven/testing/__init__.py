"""Help for your own tests: stage a small scene, and see what the bots make of it."""

from raven.testing.scene import Scene
from raven.testing.stored import assert_matches_stored

__all__ = ["Scene", "assert_matches_stored"]
