"""Old tables are deleted. They age in server time, so a database that lay unused has lost nothing."""

import asyncio
import math
from collections.abc import Container

from robotable.store.expiry import Archive, TableAge

DAY = 24 * 60 * 60
UNPLAYED_DAYS = 30  # By default only a table at which no game was ever started is deleted.
REPLAY_DAYS = 365  # At least, for a table with a finished game: its link may have been passed around.
SWEEP_SECONDS = 60 * 60


def _deleted_at(table: TableAge, keep_days: int | None, kept_until: float) -> float:
    """The server time at which to delete a table, or infinity if it is kept for good."""
    if keep_days == 0 or (keep_days is None and table.played):
        return math.inf
    days = keep_days or UNPLAYED_DAYS
    # A slow game is in use until its clock runs out, however long that is.
    used_until = max(table.updated_at, table.due_at or 0.0, kept_until)
    return used_until + DAY * (max(days, REPLAY_DAYS) if table.has_replay else days)


async def time_to_deletion(archive: Archive, keep_days: int | None, now: float, code: str) -> float | None:
    """The seconds for which a table is still kept if nobody uses it, or None if it is kept for good."""
    table = await archive.table(code)
    due = _deleted_at(table, keep_days, await archive.kept_until()) if table else now
    return None if due == math.inf else max(0.0, due - now)


async def sweep(
    archive: Archive, keep_days: int | None, now: float, loaded: Container[str], loading: asyncio.Lock
) -> None:
    """Delete the tables that have expired.

    With `keep_days` at 0 no table ages, so starting once without that setting deletes nothing.
    """
    await archive.forget_servers(now - SWEEP_SECONDS)
    if keep_days == 0:
        await archive.keep_all(now)
        return
    kept_until = await archive.kept_until()
    async for table in archive.tables():
        idle = now - max(table.updated_at, kept_until)
        if table.code in loaded and idle > SWEEP_SECONDS:  # Tell other servers that it is in use.
            await archive.touch(table.code, now)
        elif now > _deleted_at(table, keep_days, kept_until):
            async with loading:
                if table.code not in loaded:
                    await archive.delete(table)
