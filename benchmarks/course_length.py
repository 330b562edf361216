"""How many turns a game takes on each shipped course, with the medium bot in every seat.

python benchmarks/course_length.py [--games N]
"""

import argparse
from statistics import median, quantiles

from robotable.rally.courses import shipped_courses
from robotable.rally.game import Rally
from robotable.rally.scoring import SCORING
from robotable.simulation.series import Series

GAME = Rally(shipped_courses())
MOST_TURNS = 100
TABLES = (("classic", 4), ("classic", 8), ("holdem", 4), ("holdem", 8))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each row; at least 2")
    games = parser.parse_args().games
    print("| Course | Variant | Players | Median turns | Middle half | Games won |\n" + "|---" * 6 + "|")
    for course in GAME.courses:
        for variant, players in TABLES:
            options = GAME.options({"course": course, "variant": variant})
            series = Series(GAME, SCORING, options, (GAME.bots["medium"],) * players, "length", MOST_TURNS)
            results = list(series.results(games))
            turns = [result.length for result in results]
            low, _, high = quantiles(turns)
            won = sum(result.winner is not None for result in results)
            row = course, variant, players, f"{median(turns):g}", f"{low:.0f} to {high:.0f}", f"{won}/{games}"
            print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main()
