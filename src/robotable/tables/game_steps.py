"""Runs a step of a game: on the event loop if it is quick, and otherwise in a worker."""

from collections.abc import Callable
from typing import Any

from robotable.core.errors import RobotableError
from robotable.core.game import Cancelled, Step
from robotable.core.lanes import TABLE_STEPS
from robotable.core.time_budget import OverBudget, time_budget
from robotable.core.worker_pool import WorkerPool

LOOP_SECONDS = 0.010


async def run_step(pool: WorkerPool, step: Callable[..., Step[Any]], *arguments: object) -> Step[Any]:
    """`step(*arguments)`, such as `game.apply`. Games are pure, so it is the same in either process."""
    try:
        with time_budget(LOOP_SECONDS):
            return step(*arguments)
    except OverBudget:
        pass
    outcome: Step[Any] | RobotableError = await pool.run(TABLE_STEPS, _outcome, step, arguments)
    if isinstance(outcome, RobotableError):
        raise outcome
    return outcome


def _outcome(
    step: Callable[..., Step[Any]], arguments: tuple[object, ...], _: Cancelled
) -> Step[Any] | RobotableError:
    """A refusal is returned, since the pool treats whatever is raised as a fault."""
    try:
        return step(*arguments)
    except RobotableError as error:
        return error
