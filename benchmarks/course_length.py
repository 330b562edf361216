"""How many turns a game takes on each shipped course, with the simple bot in every seat.

python benchmarks/course_length.py [--games N]
"""

import argparse
from statistics import median, quantiles

from robotable.core.randomness import Dice
from robotable.rally.courses import shipped_courses
from robotable.rally.game import Rally
from robotable.rally.race import Race

GAME = Rally(shipped_courses())
MOST_TURNS = 100
TABLES = (("classic", 4), ("classic", 8), ("holdem", 4), ("holdem", 8))


def play(course: str, variant: str, players: int, seed: str) -> Race:
    race = GAME.start(GAME.options({"course": course, "variant": variant}), range(players), seed, 0).state
    while (wait := GAME.waiting(race)) and race.turn <= MOST_TURNS:
        seat = wait.seats[0]
        own = GAME.private_view(race, seat)
        assert own
        for action in GAME.bots["medium"](GAME.public_view(race), own, seat, Dice(seed)).actions:
            race = GAME.apply(race, seat, GAME.actions.validate_python(action), 0).state
    return race


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30, help="for each row; at least 2")
    games = parser.parse_args().games
    print("| Course | Variant | Players | Median turns | Middle half | Games won |\n" + "|---" * 6 + "|")
    for course in GAME.courses:
        for variant, players in TABLES:
            races = [play(course, variant, players, str(seed)) for seed in range(games)]
            turns = [race.turn for race in races]
            low, _, high = quantiles(turns)
            won = sum(bool(GAME.public_view(race).winners) for race in races)
            row = course, variant, players, f"{median(turns):g}", f"{low:.0f} to {high:.0f}", f"{won}/{games}"
            print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main()
