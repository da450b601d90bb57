"""Whole commands, each as a multiple of importing numpy and yaml: for the quick ones, the best of several runs."""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

RUN = str(Path(__file__).parent.parent / "run.py")
YARDSTICK = "import numpy, yaml"
QUICK = [
    "--help",
    "traits",
    "check classic",
    "route --map foundry --from 40,110 --to 700,400",
    "match --seed 1 --seconds 0.1",
    "match --seed 1 --seconds 300",
    "match --seed 1 --seconds 300 --record match.raven",
    "replay match.raven --verify",
]
SLOW = [
    "match --seed 1 --seconds 300 --map citadel --count 64",
    "match --seed 1 --seconds 5 --record short.raven",
    "replay short.raven --video short.mp4",
    "tournament --duel --roster sniper,berserker --matches 200 --report report.html",
]
ROUNDS = 9


def seconds(folder: str, *arguments: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True, cwd=folder)
    return time.perf_counter() - start


def main() -> None:
    with TemporaryDirectory() as folder:
        rounds = [
            [seconds(folder, "-c", YARDSTICK), *(seconds(folder, RUN, *each.split()) for each in QUICK)]
            for _ in range(ROUNDS)
        ]
        yardstick, *times = (min(column) for column in zip(*rounds, strict=True))
        times += [seconds(folder, RUN, *each.split()) for each in SLOW]
    print(f"{yardstick * 1000:6.0f} ms              {YARDSTICK}")
    for command, best in zip(QUICK + SLOW, times, strict=True):
        print(f"{best * 1000:6.0f} ms {best / yardstick:5.1f} times  raven {command}")


if __name__ == "__main__":
    main()
