"""PostgreSQL's NOTIFY, by which servers hear of each other's commits and reactions. A notice may be lost."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from typing import Any

import sqlalchemy as sa

from robotable.store.schema import presence

_CHANNEL = "robotable"
_RELAY_CHANNEL = "robotable_relay"
_OPEN_ELSEWHERE = sa.exists().where(
    presence.c.code == sa.bindparam("code"), presence.c.server != sa.bindparam("me")
)
_NOTIFY = sa.select(sa.func.pg_notify(_CHANNEL, sa.bindparam("notice"))).where(_OPEN_ELSEWHERE)
_RETRY_SECONDS = 0.5


def announce(code: str, seq: int, server: str, connection: sa.Connection) -> None:
    """Send a notice when the transaction commits, if any server but this one has opened the table."""
    connection.execute(_NOTIFY, {"notice": f"{code} {seq}", "code": code, "me": server})


def relay(code: str, message: bytes, server: str, connection: sa.Connection) -> None:
    """Pass a short message about a table to the other servers. It is not stored."""
    connection.execute(sa.select(sa.func.pg_notify(_RELAY_CHANNEL, f"{server} {code} {message.decode()}")))


@contextmanager
def listening(
    engine: sa.Engine,
    server: str,
    on_commit: Callable[[str, int], object],
    on_relay: Callable[[str, bytes], object],
) -> Iterator[None]:
    """On a thread of its own, calls `on_commit(code, seq)` for every server's commits, and
    `on_relay(code, message)` for what any but this `server` relays.
    """
    stop = Event()

    def listen() -> None:
        pooled = engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        try:
            connection.autocommit = True
            connection.execute(f"LISTEN {_RELAY_CHANNEL}")
            connection.execute(f"LISTEN {_CHANNEL}")
            while not stop.is_set():
                for notice in connection.notifies(timeout=_RETRY_SECONDS):
                    if notice.channel == _CHANNEL:
                        code, seq = notice.payload.split()
                        on_commit(code, int(seq))
                    else:
                        sender, code, message = notice.payload.split(maxsplit=2)
                        if sender != server:
                            on_relay(code, message.encode())
        finally:
            # The pool's own `close` would roll back, and log a traceback if the connection is lost.
            pooled.invalidate()
            connection.close()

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
