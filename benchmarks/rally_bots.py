"""What the RoboRally bots cost, and how they race alone.

python benchmarks/rally_bots.py [--games N] [--solo-games N]
"""

import argparse
from itertools import product
from statistics import fmean, median, quantiles
from time import process_time

from robotable.core.game import Decision
from robotable.core.randomness import Dice
from robotable.core.workers import imports_frozen
from robotable.rally.courses import read_course, shipped_courses
from robotable.rally.game import VARIANTS, Rally
from robotable.rally.scoring import SCORING
from robotable.rally.views.race_views import PrivateView, PublicView
from robotable.simulation.series import Series

GAME = Rally(shipped_courses(), playback=False)
MOST_TURNS = 30


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def thinking(
    level: str, options: dict[str, str], players: int, games: int, turns: int = MOST_TURNS
) -> list[float]:
    """The milliseconds of CPU for each program that one bot chooses among medium ones."""
    times = []

    def timed(view: PublicView, own: PrivateView, seat: int, dice: Dice) -> Decision:
        began = process_time()
        decision = GAME.bots[level](view, own, seat, dice)
        if view.phase == "programming":
            times.append(1000 * (process_time() - began))
        return decision

    bots = (timed, *[GAME.bots["medium"]] * (players - 1))
    list(Series(GAME, SCORING, GAME.options(options), bots, "time", turns).results(games))
    return times


def first_decision() -> float:
    """The milliseconds of CPU for the expert's first program on a new course of the largest size.

    It has seven rivals, and the flags are so close that it needs the distances to six, the most.
    """
    places = (f"place sorting-ring at {x},{y}" for x, y in product(range(0, 60, 12), range(0, 60, 12)))
    lines = ["format 1", "course Large", *places, "place bay-12 at 0,60"]
    floor = read_course("\n".join([*lines, "flag 1 at 5,6"]))
    cells = [(x, y) for y in (58, 56, 54) for x in (1, 4, 7, 10) if not floor.deadly((x, y))]
    lines += [f"flag {number} at {x},{y}" for number, (x, y) in enumerate(cells, 1)]
    return thinking("expert", {"variant": "holdem", "course_file": "\n".join(lines)}, 8, 1, turns=1)[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="for each row of times")
    parser.add_argument("--solo-games", type=int, default=100, help="for each level and variant")
    arguments = parser.parse_args()

    with imports_frozen():  # As in a server's workers.
        thinking("hard", {}, 2, 1, turns=1)
    heading("Level", "Variant", "Players", "Programs", "Median", "95th percentile")
    for level, variant, players in product(("hard", "expert"), VARIANTS, (2, 8)):
        times = thinking(level, {"variant": variant}, players, arguments.games)
        spread = median(times), quantiles(times, n=20)[-1]
        row(level, variant, players, len(times), *(f"{time:.1f} ms" for time in spread))
    print(f"\nThe expert's first program on a 60x64 course: {first_decision():.0f} ms")

    heading("Alone", "Variant", f"Finished within {MOST_TURNS} turns", "Mean turns")
    for level, variant in product(("easy", "medium", "hard", "expert"), VARIANTS):
        options = GAME.options({"variant": variant})
        series = Series(GAME, SCORING, options, (GAME.bots[level],), "solo", MOST_TURNS)
        turns = [result.length for result in series.results(arguments.solo_games) if result.winner == 0]
        row(level, variant, f"{len(turns)} of {arguments.solo_games}", f"{fmean(turns):.1f}")


if __name__ == "__main__":
    main()
