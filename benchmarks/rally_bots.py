"""What the RoboRally bots cost, and how they race alone.

python benchmarks/rally_bots.py [--games N] [--solo-games N]
"""

import argparse
from dataclasses import replace
from itertools import product
from statistics import fmean, median, quantiles
from time import process_time

from robotable.core.game import Decision
from robotable.core.randomness import Dice
from robotable.rally.board.course import MAX_SIDE
from robotable.rally.bots.distances import distances
from robotable.rally.courses import read_course, shipped_courses
from robotable.rally.game import VARIANTS, Rally
from robotable.rally.scoring import SCORING
from robotable.rally.simulator.simulation import Chart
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


def thinking(level: str, variant: str, players: int, games: int) -> list[float]:
    """The milliseconds of CPU for each program that one bot chooses among medium ones."""
    times = []

    def timed(view: PublicView, own: PrivateView, seat: int, dice: Dice) -> Decision:
        began = process_time()
        decision = GAME.bots[level](view, own, seat, dice)
        if view.phase == "programming":
            times.append(1000 * (process_time() - began))
        return decision

    bots = (timed, *[GAME.bots["medium"]] * (players - 1))
    list(Series(GAME, SCORING, GAME.options({"variant": variant}), bots, "time", MOST_TURNS).results(games))
    return times


def first_look() -> float:
    """The milliseconds of CPU to chart a course of the largest size, and measure it for one flag."""
    places = (f"place sorting-ring at {x},{y}" for x, y in product(range(0, 60, 12), range(0, 60, 12)))
    text = "\n".join(["format 1", "course Large", *places, "place bay-12 at 0,60", "flag 1 at 5,6"])
    course = replace(read_course(text), width=MAX_SIDE, height=MAX_SIDE)
    began = process_time()
    chart = Chart(course)
    distances(chart, chart.cell(course.flags[0]))
    return 1000 * (process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="for each row of times")
    parser.add_argument("--solo-games", type=int, default=100, help="for each level and variant")
    arguments = parser.parse_args()

    heading("Level", "Variant", "Players", "Programs", "Median", "95th percentile")
    for level, variant, players in product(("hard", "expert"), VARIANTS, (2, 8)):
        times = thinking(level, variant, players, arguments.games)
        spread = median(times), quantiles(times, n=20)[-1]
        row(level, variant, players, len(times), *(f"{time:.1f} ms" for time in spread))
    print(f"\nA {MAX_SIDE}x{MAX_SIDE} course, charted and measured for one flag: {first_look():.0f} ms")

    heading("Alone", "Variant", f"Finished within {MOST_TURNS} turns", "Mean turns")
    for level, variant in product(("easy", "medium", "hard", "expert"), VARIANTS):
        options = GAME.options({"variant": variant})
        series = Series(GAME, SCORING, options, (GAME.bots[level],), "solo", MOST_TURNS)
        turns = [result.length for result in series.results(arguments.solo_games) if result.winner == 0]
        row(level, variant, f"{len(turns)} of {arguments.solo_games}", f"{fmean(turns):.1f}")


if __name__ == "__main__":
    main()
