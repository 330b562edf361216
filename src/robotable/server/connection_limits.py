"""How many TCP connections a server has room for, and who holds them."""

import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from ipaddress import IPv4Network, IPv6Network, ip_address

from robotable.server import limits
from robotable.server.rate_limits import Places, client_of

_SPARE_FILES = 100  # For the database, the workers' pipes and the pages being sent.
WINDOWS_SOCKETS = 500  # select() takes 512, and the server needs a few for itself.


def _room_for_connections(wanted: float) -> float:
    """Raises this process's limit on open files as far as is needed and allowed."""
    if sys.platform == "win32":
        return min(wanted, WINDOWS_SOCKETS)
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return wanted
    ceiling = 2**20 if hard == resource.RLIM_INFINITY else hard
    for files in (int(min(wanted + _SPARE_FILES, ceiling)), 10_240):  # The second is the most on macOS.
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, files), hard))
            break
    return min(wanted, resource.getrlimit(resource.RLIMIT_NOFILE)[0] - _SPARE_FILES)


class ConnectionLimits:
    """The open connections. A proxy carries many clients, so only the overall cap applies to it."""

    def __init__(self, scale: float, proxies: Sequence[IPv4Network | IPv6Network]) -> None:
        self._proxies = proxies
        code = "too_many_connections"
        most = _room_for_connections(limits.CONNECTIONS * scale)
        self._all = Places(most, code, "This server has no room for another connection. Try again shortly.")
        each = min(limits.CONNECTIONS_EACH * scale, most / 2 * max(scale, 1))
        self._each = Places(each, code, "Too many connections are open from your network.")
        self.oversized = Places(limits.OVERSIZED * scale, code, "Too many large messages are arriving.")

    def enter(self, host: str | None) -> ExitStack:
        """A place, which is held until it is closed. Raises `TooMany` if there is none."""
        with ExitStack() as place:
            place.enter_context(self._all.hold())
            if host and not any(ip_address(host) in proxy for proxy in self._proxies):
                place.enter_context(self._each.hold(client_of(host)))
            return place.pop_all()
