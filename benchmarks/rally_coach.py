"""The CPU time of the coach's review of a ten-turn game, from its stored log to the finished review.

python -m benchmarks.rally_coach
"""

import argparse
from statistics import median
from time import process_time

from robotable.rally.bots.outlook import outlook
from tests.kit.logged_race import LoggedRace

TURNS = 10
COURSE = "grand-tour"  # Nobody finishes it in so few turns.
TABLES = ("classic", 4), ("classic", 8), ("holdem", 4), ("holdem", 8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="of each table; every seat is reviewed")
    games = parser.parse_args().games
    print("| Table | Reviews | Median | Slowest |\n|---|---|---|---|")
    for variant, players in TABLES:
        seconds = []
        for seed in range(games):
            game = LoggedRace(
                ["medium"] * players,
                str(seed),
                variant=variant,
                course=COURSE,
                turn_cap=TURNS,
                unlimited_lives=True,
            )
            assert game.race.turn == TURNS
            for seat in range(players):
                outlook.cache_clear()  # As for the first review on a course.
                began = process_time()
                game.analysis(seat)
                seconds.append(process_time() - began)
        print(
            f"| {variant}, {players} robots | {len(seconds)} |",
            f"{median(seconds):.2f} s | {max(seconds):.2f} s |",
        )


if __name__ == "__main__":
    main()
