"""`robotable serve`."""

import errno
import io
import os
import socket
import sys
from contextlib import ExitStack, closing, suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from math import ceil
from pathlib import Path
from typing import Annotated

import typer

from robotable.cli.database import DatabaseOption, chosen_database, default_file
from robotable.cli.files import read_file
from robotable.cli.games import ServedFiles, served_games
from robotable.cli.stopping import on_stop
from robotable.core.errors import BadInput, RobotableError
from robotable.core.reading import printable

DEFAULT_PORT = 7268
EVERYWHERE = "0.0.0.0"
PASSWORD_VARIABLE = "ROBOTABLE_PASSWORD"
LONGEST_PASSWORD = 200
BACKUP_HOURS = 24
BACKUPS_KEPT = 7
_NO_LIMITS = 1e6


def _require_no_server(db: str | None) -> None:
    """A server that already has this database is the likeliest user of the port, and the one to mention."""
    from robotable.store.opening import parse_url
    from robotable.store.sqlite_file import file_of, locked

    file = default_file().resolve() if db is None else file_of(parse_url(db))
    if file and file.is_file():
        with locked(file):
            pass


def _listen(host: str, port: int, db: str | None) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError, ValueError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            _require_no_server(db)
            advice = "stop the program that has it, or choose another with --port"
            raise RobotableError("port_in_use", f"port {port} is in use; {advice}") from None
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


def _proxies(addresses: list[str] | None) -> list[IPv4Network | IPv6Network] | None:
    """None stands for the default, a proxy on this machine."""
    if addresses == ["none"]:
        return []
    return [_network(address) for address in addresses] if addresses else None


def _password(file: str | None) -> str | None:
    """No flag takes the password itself, since other users of the machine can read a command line."""
    text, source = os.environ.pop(PASSWORD_VARIABLE, None), PASSWORD_VARIABLE  # Workers have no need of it.
    if file is not None:
        text, source = read_file(file, most_mb=1)
    if text is None:
        return None
    if not 0 < len(password := text.strip()) <= LONGEST_PASSWORD or "\n" in password:
        raise BadInput(f"expected a password on one line, of 1 to {LONGEST_PASSWORD} characters", source)
    return password


def _print_qr_code(url: str) -> None:
    import segno

    segno.make(url, micro=False).terminal(out=(drawing := io.StringIO()), compact=True, border=2)
    with suppress(UnicodeEncodeError):  # This terminal has no block characters. The lobby shows the code too.
        drawing.getvalue().encode(sys.stdout.encoding or "utf-8")
        print(drawing.getvalue(), end="")


def _announce(own: str, shared: list[str], place: str | None, *, lan: bool, proxied: bool) -> None:
    """`place` is where the database is, and None if it is in memory."""
    print(f"Robotable is ready. Open {own}")
    if shared:
        print(f"Phones on this network open {' or '.join(shared)}")
        _print_qr_code(shared[0])
    elif proxied:
        print("Players join through your proxy's address.")
    elif lan:
        print("This machine is on no network, so phones cannot join yet.")
    else:
        print("Only this machine can join. Add --lan to let phones on your network in.")
    if place:
        print(f"Tables are saved in {printable(place)}")
        print("Ctrl-C stops the server; tables carry on when it starts again.")
    else:
        print("The database is in memory. Ctrl-C stops the server, and every table is then lost.")
    sys.stdout.flush()


def serve(
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on your network join.")] = False,
    host: Annotated[str | None, typer.Option(help="The address to listen on, instead of --lan.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    db: DatabaseOption = None,
    files: ServedFiles = None,
    limits: Annotated[
        str,
        typer.Option(metavar="FACTOR", help="Multiply the rates and caps by this, or lift them with 'off'."),
    ] = "1",
    proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            help="Believe X-Forwarded-For from a proxy at this address or network, instead of one on this "
            "machine. May be repeated. 'none' believes no proxy.",
        ),
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(
            min=0,
            metavar="DAYS",
            help="Delete any table after this long unused, or a year if it has a replay. 0 keeps everything. "
            "By default only tables at which no game was ever started are deleted, after 30 days.",
        ),
    ] = None,
    password_file: Annotated[
        str | None,
        typer.Option(
            metavar="FILE",
            help="Let only those who know the password in this file create tables and clubs. "
            f"The variable {PASSWORD_VARIABLE} can hold it instead. Joining needs no password.",
        ),
    ] = None,
    backup_dir: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Back up into this folder on a schedule.")
    ] = None,
    backup_hours: Annotated[
        float | None,
        typer.Option(metavar="HOURS", help=f"The time between those backups. By default {BACKUP_HOURS}."),
    ] = None,
    backup_keep: Annotated[
        int | None,
        typer.Option(min=1, metavar="COUNT", help=f"How many of them to keep. By default {BACKUPS_KEPT}."),
    ] = None,
) -> None:
    """Host tables for every game."""
    from robotable.cli.backup_schedule import BackupSchedule
    from robotable.server.addresses import is_local, lan_addresses, origin
    from robotable.server.app import create_app
    from robotable.server.garbage_collection import shorten_collections
    from robotable.server.running import configured, start_logging
    from robotable.store.database import Database
    from robotable.store.opening import location, parse_url
    from robotable.store.sqlite_file import file_of, in_memory, locked
    from robotable.store.store import Store
    from robotable.tables.table_manager import MOST_TABLES, TableManager

    start_logging()
    scale, proxies, password = _scale(limits), _proxies(proxy), _password(password_file)
    if backup_dir is None and (backup_hours, backup_keep) != (None, None):
        raise BadInput("--backup-hours and --backup-keep need --backup-dir, the folder to back up into")
    host = host or (EVERYWHERE if lan else "127.0.0.1")
    games = served_games(files or [])
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(host, port, db))
        port, everywhere = listener.getsockname()[1], host in (EVERYWHERE, "::")
        own = origin("127.0.0.1" if everywhere else host, port)
        shared = [origin(address, port) for address in (lan_addresses() if everywhere else [host])]
        shared = shared if everywhere or not is_local(host) else []
        url = parse_url(db := chosen_database(db))
        if file := file_of(url):
            stack.enter_context(locked(file, own))
        database = stack.enter_context(closing(Database(db)))
        if backup_dir is not None:
            hours = BACKUP_HOURS if backup_hours is None else backup_hours
            stack.enter_context(BackupSchedule(db, backup_dir, hours, backup_keep or BACKUPS_KEPT).running())
        manager = TableManager(
            games,
            Store(database),
            most_tables=ceil(MOST_TABLES * scale),
            keep_days=keep_days,
        )
        server = configured(create_app(manager, next(iter(shared), None), scale, password), scale, proxies)
        # Uvicorn raises the signal again once it has stopped, so the handler stays until all is closed.
        with on_stop(lambda _: setattr(server, "should_exit", True)), stack.pop_all():
            place = None if in_memory(url) else location(url)
            shorten_collections()
            _announce(own, shared, place, lan=everywhere, proxied=bool(proxies))
            if password:
                print("Creating a table or a club needs the password.", flush=True)
            if backup_dir is not None:
                print(f"Backups are saved in {printable(str(backup_dir.resolve()))}", flush=True)
            server.run([listener])
