"""Uvicorn, set up for the open internet."""

import logging
import re
import sys
from collections.abc import Sequence
from functools import partial
from typing import Any, cast

import uvicorn
from starlette.types import ASGIApp

from robotable.core.reading import printable
from robotable.server import limits
from robotable.server.connection_limits import ConnectionLimits
from robotable.server.http_connections import HttpConnection, reporting_replies
from robotable.server.proxies import Network, Proxies
from robotable.server.socket_connections import SocketConnection

_SECRET = re.compile(r"(?<![\w-])(?=[a-z_]*[A-Z0-9-])[\w-]{32}(?![\w-])", re.ASCII)
# A client's mistakes, which it is told of. Logged, they would let a stranger fill the disk.
_NOISE = ("Invalid HTTP request", "Invalid UTF-8 sequence", "Unsupported upgrade request")


class LogFormat(logging.Formatter):
    """No line of ours holds a token or a user's text, but an unforeseen exception's message might."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return "\n".join(map(printable, _SECRET.sub("[secret]", super().format(record)).split("\n")))


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(LogFormat())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("uvicorn.error").addFilter(lambda record: not str(record.msg).startswith(_NOISE))


def _event_loop() -> str:
    """Windows's default loop stops listening for good if one client hangs up while it is being accepted."""
    return "asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto"


def configured(app: ASGIApp, scale: float, named_proxies: Sequence[Network] | None) -> uvicorn.Server:
    proxies = Proxies(named_proxies)
    connection_limits = ConnectionLimits(scale, proxies.networks)
    config = uvicorn.Config(
        reporting_replies(proxies.believed_by(app)),
        loop=_event_loop(),
        http=cast(Any, partial(HttpConnection, connection_limits, proxies)),
        h11_max_incomplete_event_size=limits.MAX_HEADERS,
        timeout_keep_alive=limits.PROXY_KEEP_ALIVE_SECONDS,  # `HttpConnection` closes other clients' sooner.
        ws=cast(Any, partial(SocketConnection, connection_limits.oversized)),
        ws_per_message_deflate=False,  # Patches are small, and each socket would compress its own.
        ws_max_size=limits.MAX_FRAME,
        ws_ping_interval=None,  # `SocketConnection` sends its own.
        proxy_headers=False,  # `Proxies` reads them.
        log_config=None,
        log_level="warning",
        access_log=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)
