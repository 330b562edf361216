"""The CPU time that pricing a ladder round takes, and how well its chips fit, by the size of the table."""

import argparse
import time
from collections.abc import Iterator
from itertools import cycle, islice
from statistics import fmean

from robotable.ricochet.game.ladder_pricing import price
from robotable.ricochet.game.match import Match
from robotable.ricochet.game.optimum import MEMORY_LIMIT
from robotable.ricochet.game.state_machine import Ricochet
from robotable.ricochet.solver import warm_up
from robotable.simulation.clock import moments

GAME = Ricochet()
BOTS = ("hard", "medium", "easy", "easy")


def between_rounds(players: int, seed: str) -> Iterator[Match]:
    """One game's state before each round, and at its end."""
    bots = [GAME.bots[level] for level in islice(cycle(BOTS), players)]
    seen = -1
    for moment in moments(GAME, GAME.options({"mode": "ladder", "together": True}), bots, seed):
        if not moment.state.in_round and moment.state.round > seen:
            seen = moment.state.round
            yield moment.state


def pricing_ms(match: Match) -> float:
    began = time.process_time()
    price(match, MEMORY_LIMIT, lambda: False)
    return (time.process_time() - began) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each size of table")
    games = parser.parse_args().games
    warm_up()
    print("| Players | Pricing: mean | Longest | Chips of exactly the level | Games won together |")
    print("|---|---|---|---|---|")
    for players in (1, 4, 60):
        states = [match for game in range(games) for match in between_rounds(players, str(game))]
        times = [pricing_ms(match) for match in states if match.phase != "finished"]
        attempts = [outcome.attempt for match in states for outcome in match.climbing.outcomes.values()]
        exact = fmean(attempt.length == attempt.level_before for attempt in attempts)
        won = sum(bool(match.winners) for match in states)
        print(f"| {players} | {fmean(times):.0f} ms | {max(times):.0f} ms | {exact:.0%} | {won} of {games} |")


if __name__ == "__main__":
    main()
