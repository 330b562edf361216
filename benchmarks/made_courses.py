"""Makes courses for every length and difficulty, and has medium bots race on them under the real referee.

python benchmarks/made_courses.py [--each N] [--games N] [--seed S] [--length L]

The races have option cards and seeds of their own, so they are not those by which a course was chosen.
"""

import argparse
from itertools import product
from statistics import median
from time import process_time

from robotable.rally import read_course
from robotable.rally.design.layouts import DIFFICULTIES, LENGTHS, Wish
from robotable.rally.design.making import make_course
from robotable.rally.design.measuring import measure
from robotable.rally.game import Rally
from robotable.rally.scoring import SCORING
from robotable.simulation.series import Series

PLAYERS = (2, 4, 3, 8, 2, 6, 12)
MOST_IN_CLASSIC = 8
MOST_TURNS = 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=4, help="courses for each length and difficulty")
    parser.add_argument("--games", type=int, default=3, help="on each course, classic and Hold 'Em in turn")
    parser.add_argument("--seed", default="made")
    parser.add_argument("--length", choices=list(LENGTHS), help="only the rows of this length")
    arguments = parser.parse_args()
    game, all_won = Rally({}), list[list[bool]]()
    print("| Length | Difficulty | Won | Turns | Measured | CPU s |\n" + "|---" * 6 + "|")
    for row, (length, difficulty) in enumerate(product(LENGTHS, DIFFICULTIES)):
        if arguments.length not in (None, length):
            continue
        won, turns, measured, seconds = list[list[bool]](), list[int](), list[float](), list[float]()
        for number in range(arguments.each):
            seed = f"{arguments.seed}/{length}/{difficulty}/{number}"
            players = PLAYERS[(row * arguments.each + number) % len(PLAYERS)]
            wish = Wish.model_validate(
                {"players": players, "length": length, "difficulty": difficulty, "seed": seed}
            )
            began = process_time()
            text = make_course(wish)
            seconds.append(process_time() - began)
            found = measure(read_course(text))
            measured.append(found.difficulty)
            turns.append(found.turns or MOST_TURNS)
            won.append([])
            for race in range(arguments.games):
                variant = "holdem" if race % 2 or wish.players > MOST_IN_CLASSIC else "classic"
                options = game.options({"course_file": text, "variant": variant})
                bots = (game.bots["medium"],) * wish.players
                result = Series(game, SCORING, options, bots, seed, cap=MOST_TURNS).play(race)
                won[-1].append(result.finished and result.winner is not None)
        all_won += won
        spans = (f"{median(each):g} ({min(each):g} to {max(each):g})" for each in (turns, measured))
        share = f"{sum(map(sum, won))}/{len(won) * arguments.games}"
        print("|", " | ".join((length, difficulty, share, *spans, f"{median(seconds):.1f}")), "|", flush=True)
    print(f"\n{sum(map(sum, all_won))} of {len(all_won) * arguments.games} races had a winner.")
    print(f"Every race had one on {sum(map(all, all_won))} of {len(all_won)} courses.")


if __name__ == "__main__":
    main()
