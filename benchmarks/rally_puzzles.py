"""How long RoboRally puzzles take to make, and every program of some of them played on the referee."""

import argparse
import statistics
import time

from robotable.rally.puzzles.generate import find_problem
from robotable.rally.puzzles.themes import THEMES
from tests.kit.puzzle_programs import every_program, key, passes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3, help="puzzles of each theme and grade")
    seeds = parser.parse_args().seeds
    seconds, checked, wrong = [], 0, 0
    for name, theme in THEMES.items():
        for grade in theme.grades:
            for seed in range(seeds):
                start = time.process_time()
                found = find_problem(theme, grade, f"{name}-{grade}-{seed}")
                seconds.append(time.process_time() - start)
                if found and not seed and grade == "medium":
                    problem, proof = found
                    working = set(map(key, proof.solutions))
                    programs = every_program(problem)
                    checked += len(programs)
                    wrong += sum(passes(problem, each) != (key(each) in working) for each in programs)
    median, ninth = statistics.median(seconds), statistics.quantiles(seconds, n=10)[-1]
    print(
        f"{len(seconds)} puzzles: median {median:.2f} s, nine in ten {ninth:.2f} s, most {max(seconds):.2f} s"
    )
    print(f"{checked} programs of {len(THEMES)} puzzles on the referee: {wrong} disagree with the proof")
    raise SystemExit(bool(wrong))


if __name__ == "__main__":
    main()
