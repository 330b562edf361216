"""Steps a second in our environments, beside Gymnasium's FrozenLake and PettingZoo's connect four.

python benchmarks/environments.py [--seconds S] [--rounds N]

Each is made in its usual way, wrappers included, and takes random legal actions. Resets and observations
are timed too. The environments take turns, and each figure is the median of the rounds, in CPU time.
"""

import argparse
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import median
from time import process_time
from typing import Any

import gymnasium
from pettingzoo.classic.connect_four import connect_four

from robotable.envs import rally_v0

BATCH = 200


def alone(name: str, **arguments: Any) -> Iterator[None]:
    env, chance = gymnasium.make(name, **arguments), Random(0)
    every = range(env.action_space.n)
    _, info = env.reset(seed=0)
    while True:
        legal = info["action_mask"].nonzero()[0].tolist() if "action_mask" in info else every
        *_, terminated, truncated, info = env.step(chance.choice(legal))
        if terminated or truncated:
            _, info = env.reset()
        yield


def in_turns(env: Any) -> Iterator[None]:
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
                yield
        env.reset()


def rate(steps: Iterator[None], seconds: float) -> float:
    began, count = process_time(), 0
    while (spent := process_time() - began) < seconds:
        count += len(list(islice(steps, BATCH)))
    return count / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1, help="for each environment in each round")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    families = [
        {
            "FrozenLake-v1": alone("FrozenLake-v1"),
            "Ricochet-v0": alone("robotable.envs:Ricochet-v0"),
            "Ricochet-v0, length 10": alone("robotable.envs:Ricochet-v0", length=10),
        },
        {
            "connect_four_v3": in_turns(connect_four.env()),
            "rally_v0, classic, 2 players": in_turns(rally_v0.env("classic", 2)),
            "rally_v0, classic, 4 players": in_turns(rally_v0.env("classic", 4)),
            "rally_v0, Hold 'Em, 4 players": in_turns(rally_v0.env("holdem", 4)),
        },
    ]
    print("| Environment | Steps a second | Against its peer |\n|---|---|---|")
    for family in families:
        for steps in family.values():
            next(steps)  # Loads the solver.
        rounds = [
            [rate(steps, arguments.seconds) for steps in family.values()] for _ in range(arguments.rounds)
        ]
        rates = [median(column) for column in zip(*rounds, strict=True)]
        for name, speed in zip(family, rates, strict=True):
            print(f"| {name} | {speed:,.0f} | {speed / rates[0]:.2f} |", flush=True)


if __name__ == "__main__":
    main()
