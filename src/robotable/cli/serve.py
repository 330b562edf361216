"""`robotable serve`."""

import errno
import os
import socket
import sys
from contextlib import closing, suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from math import ceil
from typing import Annotated

import typer

from robotable.cli.database import DatabaseOption, default_database
from robotable.cli.files import read_courses
from robotable.core.errors import BadInput, RobotableError

DEFAULT_PORT = 7268
KEEP_DAYS = 30
EVERYWHERE = "0.0.0.0"
_NO_LIMITS = 1e6


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError, ValueError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise RobotableError(
                "port_in_use", f"port {port} is in use; choose another with --port"
            ) from None
        cause = os.strerror(number) if number > 0 else "there is no such address"
        raise RobotableError("cannot_listen", f"cannot listen on {host}, port {port}: {cause}") from None
    # Connections inherit this. Windows's event loop would leave it off, and delay each small reply.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _scale(factor: str) -> float:
    with suppress(ValueError):
        if (scale := _NO_LIMITS if factor == "off" else float(factor)) >= 0.01:
            return min(scale, _NO_LIMITS)
    raise BadInput(f"--limits: expected a number from 0.01 up, or off, and not {factor!r}")


def _network(address: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(address, strict=False)
    except ValueError:
        cause = f"expected an address such as 127.0.0.1, or a network such as 10.0.0.0/8, and not {address!r}"
        raise BadInput(f"--proxy: {cause}") from None


def _announce(own: str, shared: list[str], *, lan: bool) -> None:
    import segno

    print(f"Robotable is ready. Open {own}")
    if shared:
        print(f"Phones on this network open {' or '.join(shared)}")
        with suppress(UnicodeEncodeError):  # The lobby shows the same code.
            segno.make(shared[0], micro=False).terminal(compact=True, border=2)
    elif lan:
        print("This machine is on no network, so phones cannot join yet.")
    else:
        print("Only this machine can join. Add --lan to let phones on your network in.")
    print("Ctrl-C stops the server; tables carry on when it starts again.")
    sys.stdout.flush()


def serve(
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on your network join.")] = False,
    host: Annotated[str | None, typer.Option(help="The address to listen on, instead of --lan.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    db: DatabaseOption = None,
    course: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="Offer this RoboRally course too. May be repeated."),
    ] = None,
    limits: Annotated[
        str,
        typer.Option(metavar="FACTOR", help="Multiply the rates and caps by this, or lift them with 'off'."),
    ] = "1",
    proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            help="Believe X-Forwarded-For from a proxy at this address or network. May be repeated.",
        ),
    ] = None,
    keep_days: Annotated[
        int,
        typer.Option(
            min=0,
            metavar="DAYS",
            help="Delete a table after this long unused, or a year if it has a replay. 0 keeps everything.",
        ),
    ] = KEEP_DAYS,
) -> None:
    """Host tables for both games."""
    from robotable import registry
    from robotable.server.addresses import is_local, lan_addresses, origin
    from robotable.server.app import create_app
    from robotable.server.limits import MOST_TABLES
    from robotable.server.running import configured, start_logging
    from robotable.store.database import Database
    from robotable.store.store import Store
    from robotable.tables.hall import Hall

    start_logging()
    scale, proxies = _scale(limits), [_network(address) for address in proxy or []]
    host = host or (EVERYWHERE if lan else "127.0.0.1")
    courses = read_courses(course or [])
    with _listen(host, port) as listener, closing(Database(db or default_database())) as database:
        port, everywhere = listener.getsockname()[1], host in (EVERYWHERE, "::")
        shared = [origin(address, port) for address in (lan_addresses() if everywhere else [host])]
        shared = shared if everywhere or not is_local(host) else []
        hall = Hall(
            registry.games(courses),
            Store(database),
            most_tables=ceil(MOST_TABLES * scale),
            keep_days=keep_days,
        )
        server = configured(create_app(hall, courses, next(iter(shared), None), scale), scale, proxies)
        _announce(origin("127.0.0.1" if everywhere else host, port), shared, lan=everywhere)
        with suppress(KeyboardInterrupt):
            server.run([listener])
