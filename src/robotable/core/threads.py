"""Work in another thread, whose failure always reaches whoever awaits it."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def call_for_future(work: Callable[..., T], *arguments: object) -> T:
    """A future cannot hold a `StopIteration`. On Python 3.11 it would never be done, so that is replaced."""
    try:
        return work(*arguments)
    except StopIteration as error:
        raise RuntimeError("the work raised StopIteration") from error


async def in_thread(work: Callable[..., T], *arguments: object) -> T:
    return await asyncio.to_thread(call_for_future, work, *arguments)
