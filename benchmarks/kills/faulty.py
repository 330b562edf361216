"""The server with a fault put in on purpose: `faulty.py FAULT serve ...`."""

import asyncio
import secrets
import sys
from typing import Any


def _lose() -> None:
    """Acknowledge first and write later. For SQLite."""
    from robotable.store.store import Store

    commit = Store.commit

    async def behind(*arguments: Any) -> bool:
        asyncio.get_running_loop().call_later(0.5, asyncio.ensure_future, commit(*arguments))
        return True

    Store.commit = behind


def _repeat() -> None:
    """Take every action for a new one."""
    from robotable.tables.live import LiveTable

    act = LiveTable.act

    async def forgetful(table: LiveTable, token: str, envelope: Any) -> int:
        return await act(table, token, envelope.model_copy(update={"id": secrets.token_hex()}))

    LiveTable.act = forgetful


FAULTS = {"lose": _lose, "repeat": _repeat}

if __name__ == "__main__":
    from robotable.cli import main

    FAULTS[sys.argv.pop(1)]()
    main()
