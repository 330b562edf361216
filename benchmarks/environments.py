"""Steps for each CPU second in our environments, beside FrozenLake and two connect fours.

    python benchmarks/environments.py [--pgx PYTHON] [--seconds S] [--rounds N]

Each is made in its usual way, wrappers included, and takes random legal actions. Choosing those, resets and
observations are timed too. The environments take turns, and each figure is the median of the rounds.

The vector environments' peer is Pgx. Install it in a virtual environment outside this repository, and give
that one's Python. Without it they are left out.
"""

import argparse
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import Any

import gymnasium
import numpy as np
import pettingzoo

from robotable.envs import rally_v0

BATCH = 1024
RICOCHET, RALLY = "robotable.envs:Ricochet-v0", "robotable.envs:Rally-v0"

Meter = Callable[[float], float]  # Runs for so many seconds, and gives its rate.


def alone(name: str, **arguments: Any) -> Iterator[int]:
    env, chance = gymnasium.make(name, **arguments), Random(0)
    every = range(env.action_space.n)
    _, info = env.reset(seed=0)
    while True:
        legal = info["action_mask"].nonzero()[0].tolist() if "action_mask" in info else every
        *_, terminated, truncated, info = env.step(chance.choice(legal))
        if terminated or truncated:
            _, info = env.reset()
        yield 1


def in_turns(env: Any) -> Iterator[int]:
    """The steps that only dismiss an agent are timed, and not counted."""
    chance = Random(0)
    env.reset(seed=0)
    while True:
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(chance.choice(observation["action_mask"].nonzero()[0].tolist()))
                yield 1
        env.reset()


def vector(name: str, count: int = BATCH, **arguments: Any) -> Iterator[int]:
    """A step that only resets an episode is timed, and not counted. Nor are the rivals' steps."""
    envs, chance = gymnasium.make_vec(name, count, **arguments), np.random.default_rng(0)
    _, info = envs.reset(seed=0)
    noise, ended = chance.integers(1, 128, (2 * count, envs.single_action_space.n), np.int8), 0
    while True:
        start = chance.integers(count)
        *_, terminated, truncated, info = envs.step(
            (info["action_mask"] * noise[start:][:count]).argmax(axis=1)
        )
        yield count - ended
        ended = np.count_nonzero(terminated | truncated)


def resets(name: str, **arguments: Any) -> Iterator[int]:
    env = gymnasium.make(name, **arguments)
    env.reset(seed=0)
    while True:
        env.reset()
        yield 1


def meter(steps: Iterator[int]) -> Meter:
    next(steps)  # Loads what is compiled.

    def rate(seconds: float) -> float:
        began, count = process_time(), 0
        while (spent := process_time() - began) < seconds:
            count += sum(next(steps) for _ in range(50))
        return count / spent

    return rate


def ask(peer: subprocess.Popen[str], seconds: float) -> float:
    print(seconds, file=peer.stdin, flush=True)
    return float(peer.stdout.readline())


def compare(family: dict[str, Meter], seconds: float, rounds: int) -> None:
    """The first is the peer of the rest."""
    results = [[rate(seconds) for rate in family.values()] for _ in range(rounds)]
    rates = [median(column) for column in zip(*results, strict=True)]
    for name, speed in zip(family, rates, strict=True):
        print(f"| {name} | {speed:,.0f} | {speed / rates[0]:.2f} |", flush=True)


def singles() -> Iterator[dict[str, Iterator[int]]]:
    yield {
        "FrozenLake-v1": alone("FrozenLake-v1"),
        "Ricochet-v0": alone(RICOCHET),
        "Ricochet-v0, length 10": alone(RICOCHET, length=10),
    }
    yield {
        "Ricochet-v0, resets alone": resets(RICOCHET),
        "Ricochet-v0, resets alone, length 1": resets(RICOCHET, length=1),
    }
    yield {
        "connect_four_v3": in_turns(pettingzoo.make("aec", "classic/connect_four-v3")),
        "rally_v0, classic, 4 players": in_turns(rally_v0.env("classic", 4)),
        "rally_v0, Hold 'Em, 4 players": in_turns(rally_v0.env("holdem", 4)),
    }


def vectors() -> dict[str, Iterator[int]]:
    return {
        "Ricochet-v0": vector(RICOCHET),
        "Ricochet-v0, compact": vector(RICOCHET, observation="compact"),
        "Ricochet-v0, 1 to 3 moves": vector(RICOCHET, length=(1, 3)),
        "Ricochet-v0, 1 to 3 moves, compact": vector(RICOCHET, length=(1, 3), observation="compact"),
        "Ricochet-v0, 1 to 3 moves, 6x6": vector(RICOCHET, length=(1, 3), size=6),
        "Rally-v0, classic, 1 random rival": vector(RALLY),
        "Rally-v0, classic, 3 random rivals": vector(RALLY, players=4),
        "Rally-v0, Hold 'Em, 3 random rivals": vector(RALLY, variant="holdem", players=4),
        "Rally-v0, classic, 1 `medium` rival, batch of 16": vector(RALLY, 16, rivals="medium"),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pgx", metavar="PYTHON", help="a Python that has pgx installed")
    parser.add_argument("--seconds", type=float, default=0.5, help="for each environment in each round")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    timing = arguments.seconds, arguments.rounds
    print("| Environment | Steps a CPU second | Against its peer |\n|---|---|---|")
    if arguments.pgx:
        command = [arguments.pgx, Path(__file__).with_name("environments_pgx.py"), str(BATCH)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:
            if not (version := peer.stdout.readline().strip()):
                parser.error(f"{arguments.pgx} cannot run Pgx")
            ours = {f"Vector {name}": meter(steps) for name, steps in vectors().items()}
            compare({f"Pgx {version}, connect four": partial(ask, peer), **ours}, *timing)
    for family in singles():
        compare({name: meter(steps) for name, steps in family.items()}, *timing)


if __name__ == "__main__":
    main()
