"""Old tables are deleted. They age in server time, so a database that lay unused has lost nothing."""

import asyncio
from collections.abc import Container

from robotable.store.expiry import Archive

DAY = 24 * 60 * 60
REPLAY_DAYS = 365  # At least, for a table with a finished game: its link may have been passed around.
SWEEP_SECONDS = 60 * 60


async def sweep(
    archive: Archive, days: int, now: float, loaded: Container[str], loading: asyncio.Lock
) -> None:
    """With 0 `days` nothing expires, or even ages: one start without that choice must not undo it."""
    await archive.forget_servers(now - SWEEP_SECONDS)
    if not days:
        await archive.keep_all(now)
        return
    kept_until = await archive.kept_until()
    async for table in archive.tables():
        idle = now - max(table.updated_at, kept_until)
        if table.code in loaded and idle > SWEEP_SECONDS:  # Someone is there, as other servers must know.
            await archive.touch(table.code, now)
        elif idle > DAY * (max(days, REPLAY_DAYS) if table.has_replay else days):
            async with loading:
                if table.code not in loaded:
                    await archive.delete(table)
