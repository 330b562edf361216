"""Seeded bot games under each variant and under all at once, in classic and Hold 'Em, on every course.

A game fails if it raises, if a bot is refused or leaves a question to its clock, if a card is lost, if a
robot stands over a pit, or if it does not end.

python -m benchmarks.variant_soak [--rounds N] [--first N]
"""

import argparse
import sys
import traceback
from collections import Counter

from robotable.rally.courses import shipped_courses
from robotable.rally.variants import VARIANTS
from tests.kit.soaks import VARIANT_TABLES, variant_game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=12, help="each takes the next course")
    parser.add_argument("--first", type=int, default=0, help="the number, and seed, of the first round")
    arguments = parser.parse_args()
    courses, beats, failed = list(shipped_courses()), Counter[str](), 0
    print("| Variant | Games | With a winner | Mean turns | Most turns |\n|---|---|---|---|---|")
    for table in VARIANT_TABLES:
        counts, longest = Counter[str](), 0
        for seed in range(arguments.first, arguments.first + arguments.rounds):
            for variant in VARIANTS:
                game = table, variant, courses[seed % len(courses)], seed
                try:
                    counts += (one := variant_game(*game))
                    longest = max(longest, one["turns"])
                except Exception:
                    failed += 1
                    print(f"{game} failed.\n{traceback.format_exc()}", file=sys.stderr)
        mean = counts["turns"] / max(1, counts["games"])
        print(f"| {table} | {counts['games']} | {counts['won']} | {mean:.1f} | {longest} |", flush=True)
        beats += counts
    kinds = ("games", "rotated", "tails", "jammed", "uncovered", "flags_back", "scrapped")
    print(*(f"{kind} {beats[kind]:,}" for kind in kinds), f"failed {failed}", sep=", ")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
