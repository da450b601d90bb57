"""Playing one match for its figures, and all that a worker does. Only plain data passes to and from a worker."""

import json
import socket
import struct
import threading
import zlib
from base64 import b64decode, b64encode
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import raven
from raven.ai.personality import Seat
from raven.build import fingerprint
from raven.files.errors import InputError
from raven.files.maps import unpack_map
from raven.files.plugins import Plugin, run_plugin
from raven.files.rules import unpack_rules
from raven.files.seats import unpack_seats
from raven.match import Match, Setup
from raven.navigation.atlas import Atlas
from raven.world.digest import ENGINE_VERSION
from raven.world.statistics import Play, Tracks

COUNTS = ("score", "kills", "deaths", "suicides", "shots", "hits")
WEAPON_COUNTS = ("shots", "hits", "kills", "damage", "total_range")
MARKS_AT_A_TIME = 24  # Python notices Ctrl-C only between calls into the compiled engine

Order = tuple[int, str, int, int]  # which map of the kit, the packed seats, how far they are rotated, and the seed


def key_of(*parts: object) -> str:
    return blake2b(json.dumps(parts).encode(), digest_size=12).hexdigest()


def _engine() -> str:
    """People come here to edit the AI, so the version alone is not enough: take in the source that shapes a result."""
    package = Path(raven.__file__).parent
    others = [package / "match.py", Path(__file__), *sorted((package / "mapping").glob("*.py"))]
    sources = key_of(fingerprint(package), [zlib.crc32(path.read_bytes()) for path in others])
    return f"{ENGINE_VERSION} (source {sources[:12]})"


ENGINE = _engine()


def rotated(seats: list[Any], turn: int) -> list[Any]:
    return seats[turn:] + seats[:turn]


def play(setup: Setup, turn: int, seed: int) -> str:
    """The match's record, as JSON. Its bots are in the order of `setup`, however they were seated."""
    match = Match(setup=Setup(setup.atlas, setup.rules, rotated(setup.seats, turn)), seed=seed)
    tracks = Tracks(match.world)
    while not match.over:
        tracks.follow(MARKS_AT_A_TIME)
    bots = [
        {name: getattr(bot, name) for name in COUNTS}
        | _habits(habits)
        | {"visits": _pack_cells(visits), "died_at": _pack_cells(deaths)}
        for bot, habits, visits, deaths in zip(
            match.world.bots, match.statistics(), tracks.visits, tracks.deaths(), strict=True
        )
    ]
    record = {"ticks": match.tick, "digest": match.digest(), "bots": rotated(bots, -turn)}
    return json.dumps(record, separators=(",", ":"))


def _habits(habits: Play) -> dict[str, Any]:
    weapons = {name: [round(getattr(use, each)) for each in WEAPON_COUNTS] for name, use in habits.weapons.items()}
    return {"weapons": weapons, "pickups": habits.pickups, "goal_ticks": habits.goal_ticks}


def _pack_cells(cells: list[int]) -> str:
    return b64encode(struct.pack(f"<{len(cells)}H", *cells)).decode()


def unpack_cells(text: str) -> NDArray[np.uint16]:
    return np.frombuffer(b64decode(text), "<u2")


class _Kit:
    """A job's plugins, rules and maps, as a worker holds them."""

    def __init__(self, packed: bytes) -> None:
        kit = json.loads(zlib.decompress(packed))
        for file, source in kit["plugins"]:
            run_plugin(Plugin(file, source))
        self.rules = unpack_rules(kit["rules"])
        self.atlases: list[Atlas] = [unpack_map(each) for each in kit["maps"]]


_kits: dict[str, _Kit] = {}  # the latest alone, since it was the last to register its plugins
_one_at_a_time = threading.Lock()  # a Dask worker may have several threads, but has one set of plugins


def play_batch(engine: str, kit_key: str, packed_kit: bytes | None, orders: list[Order]) -> list[str] | None:
    """Return None to ask for the kit, which is large and so is sent only to a worker that lacks it."""
    if engine != ENGINE:
        raise InputError(
            f"A worker on {socket.gethostname()} has engine {ENGINE}, but this job has engine {engine}. "
            "Install the same Raven everywhere, and start the workers again."
        )
    with _one_at_a_time:
        if kit_key not in _kits:
            if packed_kit is None:
                return None
            _kits.clear()
            _kits[kit_key] = _Kit(packed_kit)
        kit = _kits[kit_key]
        return [
            play(Setup(kit.atlases[index], kit.rules, _seats(seats)), turn, seed) for index, seats, turn, seed in orders
        ]


@lru_cache(maxsize=1024)
def _seats(packed: str) -> list[Seat]:
    return unpack_seats(json.loads(packed))
