"""Help for your own tests: stage a small scene, and see what the bots make of it."""

from raven.testing.scene import Scene

__all__ = ["Scene"]
