"""Hold the RoboRally simulator to the referee in random play. It stops at the first difference.

python -m benchmarks.simulator_soak [--turns N] [--seed S] [--small]
"""

import argparse
from collections import Counter
from itertools import count
from time import process_time

from tests.kit.lockstep import play_races

# For one round: the races, the game, the most robots, and whether variants are drawn. Small is cheap.
MIX = (
    (160, "classic", 3, False),
    (30, "holdem", 3, False),
    (10, "classic", 8, True),
    (10, "holdem", 12, True),
)
SMALL = ((200, "classic", 2, False),)
REPORT_EVERY = 10_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=1_000_000)
    parser.add_argument("--seed", default="", help="runs with different seeds share no race")
    parser.add_argument("--small", action="store_true", help="only two robots in classic, which is quickest")
    arguments = parser.parse_args()
    wanted, seen, reported = arguments.turns, Counter[str](), 0
    for number in count():
        for part, (races, variant, most_robots, variants) in enumerate(SMALL if arguments.small else MIX):
            seeds = (f"{arguments.seed}{number}/{part}/{race}" for race in range(races))
            some = play_races(seeds, variant, most_robots, variants)
            seen += some + Counter({f"turns of {variant}{', with variants' * variants}": some["turns"]})
        if seen["turns"] >= min(wanted, reported + REPORT_EVERY):
            reported = seen["turns"]
            print(f"{reported:,} turns with no difference, in {process_time():.0f} s of CPU", flush=True)
        if seen["turns"] >= wanted:
            break
    for what, times in sorted(seen.items()):
        print(f"{what}: {times:,}")


if __name__ == "__main__":
    main()
