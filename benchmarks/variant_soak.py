"""Seeded bot games under each variant and under all at once, in classic and Hold 'Em, on every course.

A game fails if it raises, if a bot is refused or leaves a question to its clock, if a card is lost, if a
robot stands over a pit, or if it does not end.

python -m benchmarks.variant_soak [--rounds N] [--first N]
"""

import argparse
import sys
import traceback
from collections import Counter

from benchmarks.option_soak import GAMES, MOST_ACTIONS_A_TURN, MOST_TURNS, check_cards
from robotable.core.randomness import Dice
from robotable.rally.board.robot import occupants
from robotable.rally.engine.events import Beat
from robotable.rally.game import FEWEST_ROBOTS, VARIANTS
from robotable.rally.turn.sequence import winners
from robotable.rally.variants import UNITS
from robotable.simulation.clock import moments

GAME = GAMES[0]
LEVELS = ("medium", "easy", "easy")  # By seat, over and over.
MOST_PLAYERS = 6
_VALUES = {"turn_seconds": 120, "turn_cap": 5}
TABLES = {name: {name: _VALUES.get(name, True)} for name in UNITS}
TABLES["all but the cap"] = {name: _VALUES.get(name, True) for name in UNITS if name != "turn_cap"}
TABLES["none"] = {}


def play(table: str, variant: str, course: str, seed: int, players: int | None = None) -> Counter[str]:
    """One game. Counts its turns and its beats."""
    options = GAME.options({"variant": variant, "course": course, "ghost": False, **TABLES[table]})
    most = min(MOST_PLAYERS, GAME.table_size(options)[1])
    players = players or Dice(str(seed), "players").choice(range(FEWEST_ROBOTS, most + 1))
    bots = [GAME.bots[LEVELS[seat % len(LEVELS)]] for seat in range(players)]
    counts, actions = Counter[str](), Counter[int]()
    for moment in moments(GAME, options, bots, str(seed)):
        race = moment.state
        actions[race.turn] += 1
        assert moment.refused is None, f"seat {moment.refused} was refused"
        assert race.turn <= MOST_TURNS and actions[race.turn] <= MOST_ACTIONS_A_TURN, "the game does not end"
        assert not any(map(race.course.deadly, occupants(race.robots))), "a robot stands over a pit"
        check_cards(race)
        counts.update(beat.type for beat in moment.events if isinstance(beat, Beat))
    counts.update(games=1, turns=race.turn, won=bool(winners(race)))
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=12, help="each takes the next course")
    parser.add_argument("--first", type=int, default=0, help="the number, and seed, of the first round")
    arguments = parser.parse_args()
    courses, beats, failed = list(GAME.courses), Counter[str](), 0
    print("| Variant | Games | With a winner | Mean turns | Most turns |\n|---|---|---|---|---|")
    for table in TABLES:
        counts, longest = Counter[str](), 0
        for seed in range(arguments.first, arguments.first + arguments.rounds):
            for variant in VARIANTS:
                game = table, variant, courses[seed % len(courses)], seed
                try:
                    counts += (one := play(*game))
                    longest = max(longest, one["turns"])
                except Exception:
                    failed += 1
                    print(f"{game} failed.\n{traceback.format_exc()}", file=sys.stderr)
        mean = counts["turns"] / max(1, counts["games"])
        print(f"| {table} | {counts['games']} | {counts['won']} | {mean:.1f} | {longest} |", flush=True)
        beats += counts
    kinds = ("games", "rotated", "tails", "jammed", "uncovered", "flags_back", "scrapped")
    print(*(f"{kind} {beats[kind]:,}" for kind in kinds), f"failed {failed}", sep=", ")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
