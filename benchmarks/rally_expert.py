"""`expert` against `hard` under the referee, on the shipped courses that it was not tuned on.

python -m benchmarks.rally_expert [--games N] [--seed S] [--variant V]
"""

import argparse
from statistics import median, quantiles
from time import process_time

from benchmarks.rally_self_play import TUNING_COURSES
from robotable.core.game import Decision
from robotable.core.randomness import Dice
from robotable.core.workers import imports_frozen
from robotable.rally.courses import shipped_courses
from robotable.rally.game import VARIANTS, Rally
from robotable.rally.scoring import SCORING
from robotable.rally.views.race_views import PrivateView, PublicView
from robotable.simulation.series import Series

GAME = Rally(shipped_courses(), playback=False)
COURSES = [course for course in GAME.courses if course not in TUNING_COURSES]
MOST_TURNS = 60


def match(variant: str, games: int, seed: str) -> None:
    times, won, played = [], 0, 0

    def expert(view: PublicView, own: PrivateView, seat: int, dice: Dice) -> Decision:
        began = process_time()
        decision = GAME.bots["expert"](view, own, seat, dice)
        times.append(1000 * (process_time() - began))
        return decision

    for course in COURSES:
        options = GAME.options({"variant": variant, "course": course})
        series = Series(GAME, SCORING, options, (expert, GAME.bots["hard"]), f"{seed} {course}", MOST_TURNS)
        results = list(series.results(-(-games // len(COURSES))))
        assert not any(refusals for result in results for refusals in result.refusals)
        wins = sum(result.winner == 0 for result in results)
        won, played = won + wins, played + len(results)
        print(f"{variant} on {course}: {wins} of {len(results)}", flush=True)
    spread = f"{median(times):.1f} ms, {quantiles(times, n=100)[-1]:.0f} ms and {max(times):.0f} ms"
    print(
        f"{variant}: {won} of {played}. The median, 99th percentile and longest decision: {spread}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each variant, shared among the courses")
    parser.add_argument("--seed", default="held out")
    parser.add_argument("--variant", choices=VARIANTS, action="append")
    arguments = parser.parse_args()
    # Loading the compiled code is no part of a decision. Working out a new course is.
    with imports_frozen():  # As in a server's workers.
        Series(GAME, SCORING, GAME.options({}), (GAME.bots["hard"],), "loading", 1).play(0)
    for variant in arguments.variant or VARIANTS:
        match(variant, arguments.games, arguments.seed)


if __name__ == "__main__":
    main()
