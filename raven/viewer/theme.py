"""The colours, and the look of each weapon."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from raven.core.rules import WeaponRules
from raven.files.replay import Player
from raven.viewer.paint.layer import Color


def rgb(code: str) -> Color:
    red, green, blue = bytes.fromhex(code)
    return (red / 255, green / 255, blue / 255)


def mix(a: Color, b: Color, share: float) -> Color:
    return (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share)


BACKGROUND = rgb("0d1017")
CARD = rgb("171c27")
RULE = rgb("272f3f")
FLOOR = rgb("1b2230")
WALL = rgb("343f55")
WALL_EDGE = rgb("66769a")
WATER = rgb("1c3a55")
DOOR = rgb("e8b64c")
PORTAL = rgb("b79cff")
HEALTH = rgb("5fe3a1")
DANGER = rgb("ff7a6b")
ACCENT = rgb("6cb6ff")
WHITE = rgb("ffffff")
TEXT = rgb("e4e9f2")
MUTED = rgb("97a3b8")
FAINT = rgb("717d94")

# After Okabe and Ito's palette for colour-blind readers, lightened for a dark floor.
BOT_COLORS = {
    "orange": rgb("f5a623"),
    "sky": rgb("6fc8f7"),
    "green": rgb("16b68c"),
    "yellow": rgb("f7ef5a"),
    "pink": rgb("cd85c6"),
    "blue": rgb("3b6be8"),
    "red": rgb("e2562b"),
    "white": rgb("edf4f6"),
}

Form = Literal["bolt", "spray", "beam", "rocket"]
WEAPON_COLORS = {
    "blaster": rgb("a8f0c6"),
    "shotgun": rgb("ffd98a"),
    "railgun": rgb("7fe3ff"),
    "rocket_launcher": rgb("ff8f5e"),
}
SPARE_COLORS = [rgb("ff8fd8"), rgb("c8f55e"), rgb("b79cff"), rgb("ffffff"), rgb("5ef5e0"), rgb("ff6b7d")]


@dataclass(frozen=True)
class WeaponLook:
    form: Form
    color: Color


def weapon_looks(weapons: Sequence[WeaponRules]) -> list[WeaponLook]:
    """The form follows from what a weapon does, so one that a user adds has a look too."""
    added = [weapon.name for weapon in weapons if weapon.name not in WEAPON_COLORS]
    colors = WEAPON_COLORS | {name: SPARE_COLORS[index % len(SPARE_COLORS)] for index, name in enumerate(added)}
    return [WeaponLook(_form(weapon), colors[weapon.name]) for weapon in weapons]


def _form(weapon: WeaponRules) -> Form:
    if weapon.speed and weapon.blast_radius:
        return "rocket"
    return "spray" if weapon.pellets > 1 else "bolt" if weapon.speed else "beam"


def bot_colors(players: Sequence[Player]) -> list[Color]:
    """A team shares a colour, which is its own name's if it is named after one."""
    sides = [player.team.casefold() or f"\n{number}" for number, player in enumerate(players)]
    chosen = {side: BOT_COLORS[side] for side in sides if side in BOT_COLORS}
    free = [color for color in BOT_COLORS.values() if color not in chosen.values()] or list(BOT_COLORS.values())
    for index, side in enumerate(side for side in dict.fromkeys(sides) if side not in chosen):
        chosen[side] = free[index % len(free)]
    return [chosen[side] for side in sides]
