"""How long RoboRally puzzles take to make, and their proofs checked on the referee."""

import argparse
import statistics
import time

from robotable.core.randomness import Dice
from robotable.rally.puzzles.generate import find_problem
from robotable.rally.puzzles.hints import hints_for
from robotable.rally.puzzles.themes import THEMES
from tests.kit.puzzle_programs import every_program, key, passes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=2, help="puzzles of each theme and grade")
    parser.add_argument("--programs", type=int, default=60, help="of each puzzle, to play with its solutions")
    arguments = parser.parse_args()
    seconds, checked, wrong = [], 0, 0
    for name, theme in THEMES.items():
        for grade in theme.grades:
            for seed in (f"{name}-{grade}-{number}" for number in range(arguments.seeds)):
                start = time.process_time()
                found = find_problem(theme, grade, seed)
                assert found
                problem, proof = found
                hints_for(problem, theme.needs, proof.solutions[0])
                seconds.append(time.process_time() - start)
                working = set(map(key, proof.solutions))
                others = Dice(seed).shuffled(
                    each for each in every_program(problem) if key(each) not in working
                )
                programs = [*proof.solutions, *others[: arguments.programs]]
                checked += len(programs)
                wrong += sum(passes(problem, each) != (key(each) in working) for each in programs)
    median, ninth = statistics.median(seconds), statistics.quantiles(seconds, n=10)[-1]
    print(
        f"{len(seconds)} puzzles: median {median:.2f} s, nine in ten {ninth:.2f} s, most {max(seconds):.2f} s"
    )
    print(f"{checked} programs on the referee: {wrong} disagree with the proof")
    raise SystemExit(bool(wrong))


if __name__ == "__main__":
    main()
