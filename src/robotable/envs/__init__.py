"""Environments for reinforcement learning, which need the extra `rl`.

`gymnasium.make("robotable.envs:Ricochet-v0")` is Ricochet Robots; `rally_v0.env()` is RoboRally.
`gymnasium.make_vec` takes that id, and `robotable.envs:Rally-v0`.
"""

from importlib.util import find_spec

if missing := [name for name in ("gymnasium", "pettingzoo") if find_spec(name) is None]:
    raise ImportError(
        f"robotable.envs needs {' and '.join(missing)}; install the extra rl: pip install 'robotable[rl]'"
    )

import gymnasium
import pettingzoo

from robotable.envs import rally_v0
from robotable.envs.ricochet import RicochetEnv

__all__ = ["RicochetEnv", "rally_v0"]

gymnasium.register(
    "Ricochet-v0",
    "robotable.envs:RicochetEnv",
    vector_entry_point="robotable.envs.ricochet_vector:RicochetVectorEnv",
    max_episode_steps=50,
)
gymnasium.register("Rally-v0", vector_entry_point="robotable.envs.rally_vector:RallyVectorEnv")
pettingzoo.register("aec", "robotable/rally-v0", rally_v0.env)
pettingzoo.register("parallel", "robotable/rally-v0", rally_v0.parallel_env)
