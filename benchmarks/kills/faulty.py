"""The server with a fault put in on purpose: `faulty.py FAULT serve ...`."""

import asyncio
import secrets
import sys
from functools import partial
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


def _late_result() -> None:
    """Write a game's result well after the commit that finishes it. For SQLite."""
    from robotable.store import store

    write_result, commit = store.write_result, store.Store.commit

    def without_result(self: Any, what: Any) -> Any:
        if what.result:
            write = partial(write_result, what.result, what.seq)
            asyncio.get_running_loop().call_later(60, lambda: asyncio.ensure_future(self.database.run(write)))
        return commit(self, what._replace(result=None))

    store.Store.commit = without_result


def _rate_twice() -> None:
    """Add each game to its club's standings twice."""
    from robotable.store import results

    add = results.add_to_standings
    results.add_to_standings = lambda *arguments: add(*arguments) and add(*arguments)


FAULTS = {"lose": _lose, "repeat": _repeat, "late-result": _late_result, "rate-twice": _rate_twice}

if __name__ == "__main__":
    from robotable.cli import main

    FAULTS[sys.argv.pop(1)]()
    main()
