"""Whole commands, each as a multiple of importing numpy and yaml: the best of several runs, taken in turn."""

import subprocess
import sys
import time
from pathlib import Path

RUN = str(Path(__file__).parent.parent / "run.py")
YARDSTICK = "import numpy, yaml"
COMMANDS = ["--help", "traits", "check classic", "match --seed 1 --seconds 0.1", "match --seed 1 --seconds 300"]
ROUNDS = 7


def seconds(*arguments: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main() -> None:
    rounds = [[seconds("-c", YARDSTICK), *(seconds(RUN, *each.split()) for each in COMMANDS)] for _ in range(ROUNDS)]
    yardstick, *bests = (min(column) for column in zip(*rounds, strict=True))
    print(f"{YARDSTICK:40} {yardstick * 1000:5.0f} ms")
    for command, best in zip(COMMANDS, bests, strict=True):
        print(f"raven {command:34} {best * 1000:5.0f} ms {best / yardstick:5.1f} times")


if __name__ == "__main__":
    main()
