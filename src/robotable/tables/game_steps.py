"""Runs a game's steps and builds its views: on the event loop if that is quick, and otherwise in a worker.

Games are pure, so the result is the same in either process.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from robotable.core.errors import RobotableError
from robotable.core.game import Cancelled, Game, Step
from robotable.core.lanes import TABLE_STEPS
from robotable.core.time_budget import OverBudget, TimeBudget, check_budget
from robotable.core.worker_pool import WorkerPool

T = TypeVar("T")

# The CPU time that one commit may take on the event loop, for its step and for its views.
STEP_SECONDS = 0.010
VIEW_SECONDS = 0.015


@dataclass(frozen=True)
class Views:
    public: object
    private: dict[int, object | None]  # By seat. It need not have them all.


async def run_step(pool: WorkerPool, step: Callable[..., Step[Any]], *arguments: object) -> Step[Any]:
    """`step(*arguments)`, where the step is such as `game.apply`."""
    return await _run(pool, STEP_SECONDS, step, arguments)


async def build_views(pool: WorkerPool, game: Game[Any], state: object, seats: Collection[int]) -> Views:
    return await _run(pool, VIEW_SECONDS, _views, (game, state, seats))


def _views(game: Game[Any], state: object, seats: Collection[int]) -> Views:
    views = Views(game.public_view(state), {})
    for seat in seats:
        check_budget()
        try:
            views.private[seat] = game.private_view(state, seat)
        except Exception:  # The fault recurs in this seat's own message, where it harms no other.
            continue
    return views


async def _run(pool: WorkerPool, seconds: float, work: Callable[..., T], arguments: tuple[object, ...]) -> T:
    with suppress(OverBudget), TimeBudget(seconds):
        return work(*arguments)
    outcome: T | RobotableError = await pool.run(TABLE_STEPS, _outcome, work, arguments)
    if isinstance(outcome, RobotableError):
        raise outcome
    return outcome


def _outcome(work: Callable[..., T], arguments: tuple[object, ...], _: Cancelled) -> T | RobotableError:
    """A refusal is returned, since the pool treats whatever is raised as a fault."""
    try:
        return work(*arguments)
    except RobotableError as error:
        return error
