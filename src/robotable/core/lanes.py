"""The kinds of work that the pool of worker processes does. Work waits only for work of its own kind."""

from dataclasses import dataclass

from robotable.core.workers import usable_cores

MOST_TABLE_SEARCHES = 4  # At a time. Each may take as much memory as the solver allows.


@dataclass(frozen=True)
class Lane:
    """A queue in the pool, and the workers that are reserved for it."""

    name: str
    workers: int = 1
    timeout: float | None = None  # Seconds for one piece of work, after which its worker is killed.
    low_priority: bool = False  # The operating system gives other processes the cores first.


# A table's own work. These queues are bounded by the number of tables, since each lists only a few jobs.
BOTS = Lane("bots", timeout=30)
SUGGESTIONS = Lane("suggestions", timeout=30)  # For a player whose clock may be running.
# Rules that are too slow for the event loop. One table waits for these, and every table for the loop.
TABLE_STEPS = Lane("table steps", workers=2, timeout=120, low_priority=True)
TABLE_SEARCHES = Lane("table searches", workers=min(MOST_TABLE_SEARCHES, max(1, usable_cores() - 1)))
COMPILING = Lane("compiling")  # Once in the life of a server, and so long that no other work should wait.

# Work that anyone may ask for. The server's caps bound these queues.
PUBLIC_SEARCHES = Lane("public searches", workers=2, low_priority=True)  # One may be long; hints go on.
REVIEWS = Lane("reviews", workers=2, timeout=120, low_priority=True)  # Of finished games, for their players.
REPLAY_CHECKS = Lane("replay checks", timeout=120, low_priority=True)
