"""Seeded bot games with option cards, over both variants and every table size, checked after every action.

A game fails if it raises, if a bot is refused or leaves a question to its clock, if a program card or an
option card is lost, or if it does not end. In two games of three each robot starts with cards in hand.

python -m benchmarks.option_soak [--games N] [--first N]
"""

import argparse
import sys
import time
import traceback
from collections import Counter

from robotable.rally.option_cards.deck import CARDS, DECIDERS
from tests.kit.soaks import option_game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0, help="the number, and seed, of the first game")
    arguments = parser.parse_args()
    counts, failed = Counter[str](), []
    for number in range(arguments.first, arguments.first + arguments.games):
        try:
            counts += option_game(number)
        except Exception:
            failed.append(number)
            print(f"Game {number} failed.\n{traceback.format_exc()}", file=sys.stderr)
        if (number + 1) % 100 == 0:
            print(f"{number + 1} games, {time.process_time():.0f} s of CPU", file=sys.stderr)
    print("| Card | Uses | Questions |\n|---|---|---|")
    for unit in sorted(DECIDERS.values(), key=lambda unit: unit.name):
        uses = f"{counts[f'used {unit.id}']:,}" if unit.id in CARDS else ""
        print(f"| {unit.name} | {uses} | {counts[f'asked {unit.id}']:,} |")
    unused = [card for card in CARDS if not counts[f"used {card}"]]
    print(
        *(
            f"{name} {counts[name]:,}"
            for name in ("games", "won", "turns", "actions", "option_drawn", "armour")
        ),
        sep=", ",
    )
    print(f"{time.process_time():.0f} s of CPU; failed: {failed or 'none'}; unused: {unused or 'none'}")
    sys.exit(bool(failed or unused))


if __name__ == "__main__":
    main()
