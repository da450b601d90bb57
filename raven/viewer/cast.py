"""Who and what is in a match, and how each looks."""

from raven.replay import Replay
from raven.viewer.theme import WHITE, bot_colors, mix, weapon_looks


class Cast:
    def __init__(self, replay: Replay) -> None:
        self.arena = replay.atlas.arena
        self.radius = self.arena.radius
        self.names = [player.name for player in replay.players]
        self.colors = bot_colors(replay.players)
        self.inks = [mix(color, WHITE, 0.35) for color in self.colors]  # for text
        self.looks = weapon_looks(replay.rules.weapons)
        self.look_named = {weapon.name: look for weapon, look in zip(replay.rules.weapons, self.looks, strict=True)}
