"""The reverse proxies that are trusted to report a client's address."""

from collections.abc import Sequence
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from typing import Any, cast

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

Network = IPv4Network | IPv6Network

_LOOPBACK = (ip_network("127.0.0.0/8"), ip_network("::1"))
_FORWARDED_FOR = b"x-forwarded-for"


class Proxies:
    def __init__(self, named: Sequence[Network] | None) -> None:
        """With None, a proxy on this machine is believed."""
        self._named = named is not None
        given = _LOOPBACK if named is None else named
        # A socket that listens on `::` sees IPv4 peers in their mapped form.
        mapped = [
            ip_network(f"::ffff:{n.network_address}/{96 + n.prefixlen}") for n in given if n.version == 4
        ]
        self.networks = [*given, *mapped]

    def __contains__(self, host: str) -> bool:
        return any(ip_address(host) in network for network in self.networks)

    def believed_by(self, app: ASGIApp) -> ASGIApp:
        """The application, with each request's client and scheme as its proxy gives them."""
        trusted = [str(network) for network in self.networks]
        believing = cast(ASGIApp, ProxyHeadersMiddleware(cast(Any, app), trusted))
        return believing if self._named else _LastAddressOnly(believing)


class _LastAddressOnly:
    """Keeps only the address that the proxy itself added to `X-Forwarded-For`.

    That one is a loopback address if the client came through a tunnel. It would be taken for a second proxy,
    and the address before it, which the client wrote, would be believed.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if forwarded := [value for name, value in scope.get("headers", ()) if name == _FORWARDED_FOR]:
            others = [header for header in scope["headers"] if header[0] != _FORWARDED_FOR]
            scope["headers"] = [*others, (_FORWARDED_FOR, forwarded[-1].rpartition(b",")[2].strip())]
        await self._app(scope, receive, send)
