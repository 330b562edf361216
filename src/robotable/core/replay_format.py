"""What marks a replay, for all that write one."""

from typing import Final

FORMAT: Final = "robotable-replay"
VERSION = 1
