"""Play, learn and study Ricochet Robots and RoboRally.

Only the names in `__all__` here and in `robotable.ricochet`, `.rally` and `.envs` are public.
"""

from robotable.core.errors import BadInput, Refusal, RobotableError
from robotable.core.grid import Direction

__version__ = "0.3.0"
__all__ = ["BadInput", "Direction", "Refusal", "RobotableError", "__version__"]
