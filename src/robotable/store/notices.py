"""PostgreSQL's NOTIFY, by which servers hear of each other's commits. A notice may be lost: it is a hint."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from typing import Any

import sqlalchemy as sa

from robotable.store.schema import presence

_CHANNEL = "robotable"
_OPEN_ELSEWHERE = sa.exists().where(
    presence.c.code == sa.bindparam("code"), presence.c.server != sa.bindparam("me")
)
_NOTIFY = sa.select(sa.func.pg_notify(_CHANNEL, sa.bindparam("notice"))).where(_OPEN_ELSEWHERE)
_RETRY_SECONDS = 0.5


def announce(code: str, seq: int, server: str, connection: sa.Connection) -> None:
    """Send a notice when the transaction commits, if any server but this one has opened the table."""
    connection.execute(_NOTIFY, {"notice": f"{code} {seq}", "code": code, "me": server})


@contextmanager
def listening(engine: sa.Engine, hear: Callable[[str, int], object]) -> Iterator[None]:
    """Calls `hear(code, seq)`, on a thread of its own, for every server's commits."""
    stop = Event()

    def listen() -> None:
        pooled = engine.raw_connection()
        try:
            connection: Any = pooled.driver_connection
            pooled.detach()
            connection.autocommit = True
            connection.execute(f"LISTEN {_CHANNEL}")
            while not stop.is_set():
                for notice in connection.notifies(timeout=_RETRY_SECONDS):
                    code, seq = notice.payload.split()
                    hear(code, int(seq))
        finally:
            pooled.invalidate()  # Closing would roll back, and log a traceback if the connection is lost.

    def keep_listening() -> None:
        while not stop.is_set():
            with suppress(Exception):  # The heartbeat reports a lost database, and the poll covers the gap.
                listen()
            stop.wait(_RETRY_SECONDS)

    if engine.driver == "psycopg":
        Thread(target=keep_listening, name="notices", daemon=True).start()
    try:
        yield
    finally:
        stop.set()
