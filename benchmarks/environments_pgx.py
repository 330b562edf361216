"""Pgx's connect four as the peer of `environments.py`, which runs this with another Python.

It reads a number of seconds from each line, and answers with the steps that it took for each CPU second.
"""

import sys
from time import process_time

import jax
import jax.numpy as jnp
import pgx
from pgx.experimental import auto_reset


def main(batch: int) -> None:
    env = pgx.make("connect_four")
    step_each = jax.vmap(auto_reset(env.step, env.init))

    @jax.jit
    def step(state, key):
        key, choosing, stepping = jax.random.split(key, 3)
        actions = jax.random.categorical(choosing, jnp.where(state.legal_action_mask, 0.0, -jnp.inf))
        return step_each(state, actions, jax.random.split(stepping, batch)), key

    key = jax.random.PRNGKey(0)
    state, key = step(*step(jax.vmap(env.init)(jax.random.split(key, batch)), key))
    print(pgx.__version__, flush=True)
    for line in sys.stdin:
        began, count = process_time(), 0
        while (spent := process_time() - began) < float(line):
            state, key = step(state, key)
            state.observation.block_until_ready()
            count += batch
        print(count / spent, flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
