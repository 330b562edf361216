"""Two RoboRally bots on the simulator alone, without option cards. The expert's weights are tuned with this.

python -m benchmarks.rally_self_play [--games N] [--seed S] [--variant V] ["NAME=VALUE;NAME=VALUE" ...]

Each argument is a match of `expert` against `hard`, with those fields of its `Skill` or `Foresight` changed.
"""

import argparse
from ast import literal_eval
from dataclasses import asdict, replace
from time import process_time

from robotable.rally.bots.skill import EXPERT, HARD, Skill
from robotable.rally.courses import shipped_courses
from robotable.rally.design.self_play import SelfPlay

# The other shipped courses are kept for measuring.
TUNING_COURSES = ("first-shift", "fast-lane", "mind-the-gap", "clockwork")


def share_won(skill: Skill, variant: str, games: int, seed: str) -> float:
    """Each deal is played twice, with the docks swapped."""
    won = 0
    for number in range(games):
        deal, dock = divmod(number, 2)
        skills = [HARD, skill] if dock else [skill, HARD]
        course = shipped_courses()[TUNING_COURSES[deal % len(TUNING_COURSES)]]
        won += SelfPlay(course, variant, skills, f"{seed}/{deal}").winner() == dock
    return won / games


def changed(settings: str) -> Skill:
    assert EXPERT.foresight
    changes = {
        name: literal_eval(value) for name, value in (each.split("=") for each in settings.split(";") if each)
    }
    weights = {name: changes.pop(name) for name in asdict(EXPERT.foresight) if name in changes}
    return replace(EXPERT, **{"foresight": replace(EXPERT.foresight, **weights), **changes})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", default=[""])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", default="tuning")
    parser.add_argument("--variant", default="classic")
    arguments = parser.parse_args()
    for settings in arguments.trials:
        began, won = (
            process_time(),
            share_won(changed(settings), arguments.variant, arguments.games, arguments.seed),
        )
        print(
            f"{settings or 'as it is'}: won {won:.1%}, in {process_time() - began:.0f} s of CPU", flush=True
        )


if __name__ == "__main__":
    main()
