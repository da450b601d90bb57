"""10,000 matches of the soak, on all cores: python -m benchmarks.soak [MATCHES]"""

import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.generated_maps import generate_map
from tests.soak import MATCHES_A_MAP, soak


def one_map(seed):
    try:
        return soak(seed, generate_map)
    except Exception:
        traceback.print_exc(limit=-2)
        return Counter(failures=1)


def main(matches=10_000):
    with ProcessPoolExecutor() as pool:
        counts = sum(pool.map(one_map, range(matches // MATCHES_A_MAP)), Counter())
    print(", ".join(f"{counts[name]:,} {name}" for name in ("matches", "ticks", "bot_ticks", "deaths", "failures")))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
