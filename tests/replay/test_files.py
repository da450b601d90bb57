import json
import random
import tracemalloc
import zlib
from pathlib import Path

import pytest
from recordings import small_match

from raven import InputError
from raven.files.limits import MAX_REPLAY_BYTES
from raven.files.replay import columns
from raven.replay import Recorder, Timeline, load_replay, result_of
from raven.viewer.session import Session
from raven.viewer.view import View

GOOD = (Path(__file__).parent / "kept" / "format_1.raven").read_bytes()
FIRST_LINE = b"Raven replay 1\n"
HEADER, _, NUMBERS = zlib.decompress(GOOD.removeprefix(FIRST_LINE)).partition(b"\n")
ODD_VALUES = [None, True, -1, 0, 1, 2**31, 2**70, 1e308, float("nan"), "", "\x1b[2J", "\ud800", [], [[]], {}, {"a": 1}]


def packed(header=HEADER, numbers=NUMBERS):
    return FIRST_LINE + zlib.compress(header + b"\n" + numbers, 1)


def changed(**values):
    return packed(json.dumps(json.loads(HEADER) | values).encode())


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is not a Raven replay"),
        (b"\x80\x04\x95pickle", "is not a Raven replay"),
        (b"roster: [a, b]\n", "is not a Raven replay"),
        (GOOD[:15], "is cut off"),
        (GOOD[: len(GOOD) // 2], "is cut off"),
        (GOOD[:-1], "is cut off"),
        (GOOD + GOOD, "something follows"),
        (GOOD[:-2] + bytes([GOOD[-2] ^ 1]) + GOOD[-1:], "its bytes have changed"),
        (GOOD.replace(b"replay 1", b"replay 2", 1), "format 2, which needs a newer Raven"),
        (packed(b"[" * 100_000), "is damaged"),
        (packed(numbers=NUMBERS[:-4]), "is damaged"),
        (changed(ticks=2**30), "does not fit the length of the match"),
        (changed(inputs=[{"tick": 0, "bot": 9, "action": "take over"}]), "names a bot or weapon"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_cut_off_or_foreign_file_is_refused_with_its_name_and_the_cause(write, content, message):
    with pytest.raises(InputError, match=rf"^bad\.raven: .*{message}"):
        load_replay(write("bad.raven", content))


def test_a_small_file_that_unpacks_past_the_limit_is_refused_without_unpacking_it_all(write):
    packer = zlib.compressobj(1)
    block = packer.compress(bytes(1 << 24)) + packer.flush(zlib.Z_FULL_FLUSH)
    again = packer.compress(bytes(1 << 24)) + packer.flush(zlib.Z_FULL_FLUSH)
    bomb = write("bomb.raven", FIRST_LINE + block + 100 * again)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="unpacks to more than the limit"):
            load_replay(bomb)
        assert tracemalloc.get_traced_memory()[1] < 3 * MAX_REPLAY_BYTES
    finally:
        tracemalloc.stop()


def test_saving_never_replaces_a_file_that_is_not_a_replay():
    recorder = Recorder(small_match())
    recorder.save("match.raven")
    recorder.save("match.raven")
    with pytest.raises(InputError, match="is not a replay"):
        recorder.save("cast.yaml")
    assert Path("cast.yaml").read_text().startswith("personalities:")


def test_every_field_of_every_event_has_a_kind_of_column():
    known = {*columns.WHOLE, *columns.TEXT, *columns.FRACTIONS, *columns.PLACES, "ends", "first"}
    assert {field for kind in columns.KINDS.values() for field in kind.FIELDS} <= known


def mutated(seed):
    """Damage under a sound checksum, so that it gets as far as the reader's own checks."""
    dice, header, numbers = random.Random(seed), json.loads(HEADER), bytearray(NUMBERS)
    if seed % 2:
        for _ in range(dice.choice([1, 3, 30])):
            numbers[dice.randrange(len(numbers))] = dice.choice([0, 127, 255, dice.randrange(256)])
    else:
        parent, key = header, dice.choice(list(header))
        while isinstance(parent[key], (dict, list)) and parent[key] and dice.random() < 0.8:
            parent = parent[key]
            key = dice.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if dice.random() < 0.25:
            del parent[key]
        else:
            parent[key] = dice.choice(ODD_VALUES)
    return packed(json.dumps(header).encode(), numbers)


def is_watchable(file):
    try:
        replay = load_replay(file)
    except InputError as error:
        assert str(error).startswith(f"{file}: ")  # noqa: PT017
        return False
    result_of(replay)
    timeline = Timeline(replay)
    for tick in range(0, replay.ticks, 25):
        timeline.seek(tick + 0.5)
        timeline.frame()
    session = Session(replay, 70)
    session.choose(0)
    session.update(0)
    View(session).draw(800, 500)
    return True


@pytest.mark.parametrize("batch", range(2))
def test_a_mutated_replay_is_either_refused_or_can_be_watched(write, batch):
    outcomes = {is_watchable(write("fuzz.raven", mutated(seed))) for seed in range(50 * batch, 50 * batch + 50)}
    assert outcomes == {True, False}
