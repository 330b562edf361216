"""How bots do in the team games and in SuperBot, each on its own course, through the referee.

For each game it plays medium bots alone, and prints how many games finish. In a team game it also plays a
team of hard bots against a team of easy ones. Half of the games are classic, and half Hold 'Em.
"""

import argparse
import time
from statistics import median

from robotable.rally.game import Rally
from robotable.rally.scoring import SCORING
from robotable.rally.variants import CONTESTS
from robotable.simulation.series import Result, Series

GAME = Rally({}, playback=False)
MOST_TURNS = 100


def play(game: str, levels: list[str], games: int, seed: str) -> list[Result]:
    chosen = {"superbot": True} if game == "superbot" else {"team_game": game}
    bots = tuple(GAME.bots[level] for level in levels)
    tables = [
        GAME.options({**chosen, "variant": variant, "ghost": False}) for variant in ("classic", "holdem")
    ]
    series = [
        Series(GAME, SCORING, options, bots, f"{seed}/{options.variant}", MOST_TURNS) for options in tables
    ]
    return [series[number % 2].play(number // 2) for number in range(games)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=list(CONTESTS), help=", ".join(CONTESTS))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--players", type=int, choices=(4, 6, 8), default=4, help="SuperBot has at least 5")
    parser.add_argument("--seed", default="teams")
    given = parser.parse_args()
    print("| Game | Medium finish | With a winner | Turns: median, most | Hard beat easy | Refused | CPU s |")
    for game in given.game:
        began, players = time.process_time(), max(given.players, 5 if game == "superbot" else 0)
        alike = play(game, ["medium"] * players, given.games, given.seed)
        teams = players // 2 if game == "tandem" else 2
        levels = ["easy" if seat % teams else "hard" for seat in range(players)]
        mixed = [] if game == "superbot" else play(game, levels, given.games, given.seed)
        turns = [result.length for result in alike]
        cells = (
            game,
            f"{sum(result.finished for result in alike)} of {len(alike)}",
            sum(bool(result.winners) for result in alike),
            f"{median(turns):g}, {max(turns)}",
            f"{sum(0 in result.winners for result in mixed)} of {len(mixed)}",
            sum(sum(result.refusals) for result in (*alike, *mixed)),
            round(time.process_time() - began),
        )
        print("| " + " | ".join(map(str, cells)) + " |", flush=True)


if __name__ == "__main__":
    main()
