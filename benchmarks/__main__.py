"""Times every feature, through the command, Python and the window: python -m benchmarks [NAME...]

Each module also runs alone, or in part. `personalities`, `lab_quality` and `soak` measure play rather than time.
"""

import os
import subprocess
import sys

TIMED = {
    "commands": [],
    "ticks": [],
    "maps": ["memory", "preparation"],
    "routes": ["libraries", "requests"],
    "replays": [],
    "drawing": [],
    "lab": [],
}
NEED_A_DISPLAY = ("replays", "drawing")


def main(names):
    # Users have their bytecode cached. And each module gets a process of its own, since some measure its peak memory.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    for name in names or TIMED:
        command = [sys.executable, "-m", f"benchmarks.{name}", *TIMED.get(name, [])]
        if name in NEED_A_DISPLAY and sys.platform == "linux" and "DISPLAY" not in environment:
            command = ["xvfb-run", "-a", "-s", "-screen 0 1920x1080x24", *command]
        print(f"\n== {name}", flush=True)
        subprocess.run(command, env=environment, check=True)


main(sys.argv[1:])
