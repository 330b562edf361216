"""What it costs to deal training puzzles, how near they come, and how common each theme is."""

import argparse
import statistics
import time
from collections import Counter

from robotable.ricochet.solver import warm_up
from robotable.ricochet.study.themes import THEMES, Theme
from robotable.ricochet.study.training import Studied, deal_near

PUZZLES = 20
RUSH = range(600, 1800, 30)


def timed(difficulties: list[int], seed: str, theme: Theme | None = None) -> tuple[list[Studied], float]:
    start = time.process_time()
    return deal_near(difficulties, seed, theme), 1000 * (time.process_time() - start)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    warm_up()
    print("| Asked for | Dealt, median | Moves | CPU ms, mean |\n|---|---|---|---|")
    for difficulty in (600, 1000, 1500, 2000, 2500):
        runs = [timed([difficulty], f"{difficulty}/{number}") for number in range(PUZZLES)]
        dealt = [puzzles[0].assessment for puzzles, _ in runs]
        lengths = [each.length for each in dealt]
        median = statistics.median(each.difficulty for each in dealt)
        mean = statistics.mean(spent for _, spent in runs)
        print(f"| {difficulty} | {median:.0f} | {min(lengths)} to {max(lengths)} | {mean:.0f} |")
    rushes = [timed(list(RUSH), f"rush/{number}") for number in range(5)]
    print(f"A rush: {statistics.mean(spent for _, spent in rushes):.0f} ms")
    themes = Counter(theme for puzzles, _ in rushes for each in puzzles for theme in each.assessment.themes)
    print(f"Themes in {len(rushes) * len(RUSH)} rush puzzles: {dict(themes)}")
    for theme in THEMES:
        for difficulty in (500, 2500):
            [found], spent = timed([difficulty], theme, theme)
            print(f"{theme} at {difficulty}: {found.assessment.difficulty} in {spent:.0f} ms")


if __name__ == "__main__":
    main()
