"""A short fingerprint of a match's whole state: equal digests mean the same match, bit for bit."""

from hashlib import blake2b
from typing import Final

from raven.core.geometry import Vec
from raven.world.bot import Bot
from raven.world.world import World

# Raised by any change that moves the digest of a match, so that replays can tell why they differ.
ENGINE_VERSION: Final = 2


def digest(world: World) -> str:
    return blake2b(repr(state_of(world)).encode(), digest_size=8).hexdigest()


def state_of(world: World) -> dict[str, object]:
    """All that the digest covers, by name, as plain values."""
    state: dict[str, object] = {
        "tick": world.tick,
        "random stream": world.random.state(),
        "items": [item.returns_at for item in world.items.all],
        "doors": [float(leaf.shut) for leaf in world.space.leaves],
        "projectiles": [_exact(projectile.position) for projectile in world.combat.projectiles],
    }
    for bot in world.bots:
        for part, value in _state_of_bot(bot).items():
            state[f"bot {bot.number} {part}"] = value
    return state


def _state_of_bot(bot: Bot) -> dict[str, object]:
    body = bot.body
    return {
        "position": _exact(body.position),
        "velocity": _exact(body.velocity),
        "facing": _exact(body.facing),
        "health": float(body.health),
        "ammunition": [gun.rounds for gun in body.guns],
        "score": (bot.score, bot.kills, bot.deaths, bot.shots, bot.hits),
        "goals": bot.goals(),
        "random stream": bot.mind.random.state(),
    }


def _exact(point: Vec) -> Vec:
    # Adding 0.0 turns -0.0, and any whole number that a test put in, into an ordinary float.
    return (point[0] + 0.0, point[1] + 0.0)
