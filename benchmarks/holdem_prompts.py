"""The prompts that block an eight-player Hold 'Em table each turn, with and without its aids.

Without them nobody pencils and everyone is always asked to trump. With them each player pencils into
every open register the flop card that ends nearest their flag, and is asked to trump when it matters.

python -m benchmarks.holdem_prompts [--games N] [--course ID]
"""

import argparse

from robotable.rally.courses import shipped_courses
from robotable.rally.engine.actions import DEFAULT_COURSE
from tests.kit.holdem_prompts import per_turn

# The chance in 100 that a register is left open. None leaves it to the medium bot.
MIXES = {"The medium bot's choice": None, "A tenth open": 10, "About 16 declarations": 45, "Most open": 80}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="for each row, with and without the aids")
    parser.add_argument("--course", choices=list(shipped_courses()), default=DEFAULT_COURSE)
    arguments = parser.parse_args()
    print("| Open registers | Without: declare + trump | With: declare + trump | Prompts gone | Stops |")
    print("|---" * 5 + "|")
    for name, share in MIXES.items():
        both = [per_turn(arguments.course, arguments.games, share, aids=aids) for aids in (False, True)]
        prompts = [f"{each['declaring']:.1f} + {each['trumping']:.1f}" for each in both]
        gone = 1 - both[1]["prompts"] / both[0]["prompts"]
        stops = " to ".join(f"{each['stops']:.1f}" for each in both)
        print("|", " | ".join([name, *prompts, f"{gone:.0%}", stops]), "|", flush=True)


if __name__ == "__main__":
    main()
