"""How fast the RoboRally simulator is, beside the referee, and how long it takes to compile.

python -m benchmarks.rally_simulator
"""

import argparse
import os
import subprocess
import sys
from dataclasses import replace
from itertools import count, islice, product
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np

from robotable.rally.board.cards import REGISTERS
from robotable.rally.courses import shipped_courses
from robotable.rally.engine.state import RaceState, Task
from robotable.rally.game import Rally
from robotable.rally.simulator.layout import STATE, Array
from robotable.rally.simulator.simulation import simulator_for
from robotable.rally.simulator.states import state_of
from robotable.rally.variants import referee_for

GAME = Rally(shipped_courses())
ROBOTS, POSITIONS, REPEATS = 4, 50, 400
_COMPILE = """
import time
from robotable.rally.simulator import warm_up
began = time.process_time()
warm_up()
print(time.process_time() - began)
"""


def position(course_id: str, variant: str, seed: int) -> RaceState:
    """Four robots near one flag, where they meet, with random programs."""
    random = Random(seed)
    options = GAME.options({"course": course_id, "variant": variant, "option_cards": False})
    race = GAME.start(options, range(ROBOTS), str(seed), 0).state
    (x, y), course = random.choice(race.course.flags), race.course
    near = [cell for cell in product(range(x - 4, x + 5), range(y - 4, y + 5)) if not course.deadly(cell)]
    robots = {}
    for (seat, robot), cell in zip(race.robots.items(), random.sample(near, ROBOTS), strict=True):
        cards = [*race.players[seat].hand, *[None] * (REGISTERS if race.flop else 0)]
        played = tuple(random.choices(race.flop or [None], k=REGISTERS))
        robots[seat] = replace(
            robot, at=cell, registers=tuple(random.sample(cards, REGISTERS)), played=played
        )
    return replace(race, robots=robots, question=None, agenda=(Task("register"),) * REGISTERS)


def keeps_all_four(race: RaceState) -> bool:
    simulator = simulator_for(race)
    simulator.play_turn(states := state_of(simulator.chart, race))
    return bool(states["robots"]["cell"][0, :ROBOTS].all())


def positions(course_id: str, variant: str) -> list[RaceState]:
    """Only turns in which no robot is lost, so that every register has four."""
    return list(
        islice(filter(keeps_all_four, (position(course_id, variant, seed) for seed in count())), POSITIONS)
    )


def simulated(races: list[RaceState]) -> float:
    """Registers in a CPU second, with the time to copy the states."""
    simulator = simulator_for(races[0])
    first = np.concatenate([state_of(simulator.chart, race).view(np.uint8) for race in races])
    states: Array = first.copy().view(STATE)
    began = process_time()
    for _ in range(REPEATS):
        states.view(np.uint8)[:] = first
        simulator.play_turn(states)
    return REPEATS * len(races) * REGISTERS / (process_time() - began)


def refereed(races: list[RaceState]) -> float:
    began = process_time()
    ends = [referee_for(race, 0, playback=False).run().state for race in races]
    return sum(end.register + 1 for end in ends) / (process_time() - began)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    print("| Course | Classic | Hold 'Em | The referee, classic | Ratio |\n|---|---|---|---|---|")
    for name, course in GAME.courses.items():
        classic, holdem = positions(name, "classic"), positions(name, "holdem")
        ours, theirs = simulated(classic), refereed(classic)
        rates = f"{ours / 1e6:.1f} M | {simulated(holdem) / 1e6:.1f} M | {theirs:,.0f} | {ours / theirs:,.0f}"
        print(f"| {course.name} | {rates} |")
    with TemporaryDirectory() as folder:  # It is the cache on Linux only.
        for what in ("Compiling", "Loading"):
            command, cold = [sys.executable, "-c", _COMPILE], os.environ | {"XDG_CACHE_HOME": folder}
            print(f"{what}: {float(subprocess.check_output(command, env=cold)):.1f} s of CPU")


if __name__ == "__main__":
    main()
