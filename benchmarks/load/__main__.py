"""Measure the server's CPU time for each action beside boardgame.io's, and its delays. Linux only.

The peer is a folder outside this repository in which npm has installed boardgame.io.

    python benchmarks/load --peer ../peer
"""

import argparse
import asyncio
import gc
import resource
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import holdem
import httpx
import ours
import peer
from crowd import PATIENCE, Cost, Table, hurry, measure, overall
from holdem import HoldEm, largest_course
from process import Process

RATE = 200  # Actions a second, over all tables.
WARM_UP = 2000  # Actions, in which Node compiles its hot code.
OPENING = 10  # Actions at each table at least, so that none is measured on its start alone.
HOLDEM_TABLES = 50
HOLDEM_RATE = 0.5  # Actions a second, at each table.
LARGEST_EVERY = 20  # Seconds between starts of the largest course.
PARTS = ("patches", "views", "mixed", "tables", "length", "db")
SIZES = (20, 200, 2000)
PEER_UPDATE_BYTES = {4: 700, 20: 1100}  # Roughly, without padding.


@dataclass(frozen=True)
class Contender:
    server: Callable[[], AbstractContextManager[Process]]
    gather: Callable[[httpx.AsyncClient, int], Awaitable[Table]]


def robotable(database: str | None = None, *, lean: bool, timed: bool = False) -> Contender:
    return Contender(
        lambda: ours.server(database, timed=timed),
        lambda http, players: ours.Ricochet(players).gather(http, players, lean=lean),
    )


def boardgame_io(folder: Path, padding: int) -> Contender:
    return Contender(lambda: peer.server(folder, padding), lambda http, n: peer.Bids().gather(http, n))


def client(server: Process) -> httpx.AsyncClient:
    return httpx.AsyncClient(base_url=f"http://{server.address}", trust_env=False, timeout=PATIENCE)


@asynccontextmanager
async def playing(who: Contender, tables: int, players: int) -> AsyncIterator[tuple[Process, list[Table]]]:
    with who.server() as server:
        async with client(server) as http:
            seated = [await who.gather(http, players) for _ in range(tables)]
        try:
            await hurry(seated, max(WARM_UP, OPENING * tables))
            gc.freeze()  # Or this process's own collections would count as the server's delay.
            yield server, seated
        finally:
            for table in seated:
                table.close()


async def take_turns(sides: Sequence[tuple[Process, list[Table], int, float]], rounds: int) -> list[Cost]:
    """In short turns, so that a change in the machine's speed falls on all."""
    costs: list[list[Cost]] = [[] for _ in sides]
    for number in range(rounds):
        for (server, tables, actions, rate), own in zip(sides, costs, strict=True):
            first = number * actions % len(tables)
            own.append(await measure(server, (tables[first:] + tables[:first])[:actions], actions, rate))
    return [overall(own) for own in costs]


def show(label: str, cost: Cost, ratio: float | None = None) -> None:
    figures = f"{cost.cpu_ms:7.2f} {cost.p99_ms:7.1f} {cost.update_bytes:7.0f} {cost.megabytes:7.0f}"
    print(f"  {label:28}{figures}{f' {ratio:7.2f}' if ratio else ''}", flush=True)


async def compare(folder: Path, tables: int, players: int, actions: int, rounds: int, *, lean: bool) -> None:
    print(f"{tables} x {players} players, {'patches' if lean else 'whole views'}")
    async with playing(robotable(lean=lean), tables, players) as our_side:
        size = (await measure(*our_side, RATE, RATE)).update_bytes
        padding = max(0, round(size) - PEER_UPDATE_BYTES[players])
        async with playing(boardgame_io(folder, padding), tables, players) as their_side:
            sides = [(*side, actions, RATE) for side in (our_side, their_side)]
            our_cost, their_cost = await take_turns(sides, rounds)
    show(f"boardgame.io {peer.version(folder)}", their_cost)
    show("Robotable", our_cost, our_cost.cpu_ms / their_cost.cpu_ms)


async def start_largest_courses(http: httpx.AsyncClient, count: int, waits: list[float]) -> None:
    """One table after another plays the first actions of its race. `waits` gets how long each start took."""
    for number in range(count):
        over = time.perf_counter() + LARGEST_EVERY
        table = await HoldEm(number, largest_course(number)).gather(http, holdem.PLAYERS)
        began = time.perf_counter()
        await table.act()
        waits.append(time.perf_counter() - began)
        while time.perf_counter() < over:
            await asyncio.sleep(1 / HOLDEM_RATE)
            await table.act()
        table.close()


async def mixed_games(seconds: int) -> None:
    print(f"200 x 4 players of Ricochet, {HOLDEM_TABLES} x 8 of Hold 'Em, and starts of the largest course")
    async with (
        playing(robotable(lean=True, timed=True), 200, 4) as (server, ricochet),
        client(server) as http,
    ):
        rally = [await HoldEm(seed).gather(http, holdem.PLAYERS) for seed in range(HOLDEM_TABLES)]
        for number, table in enumerate(rally):  # Each to another point of its first two turns.
            await hurry([table], 1 + number)
        largest_course(0)  # The first call is slow, and would delay this process's readers.
        gc.freeze()
        server.longest_hold()
        rate, waits = HOLDEM_TABLES * HOLDEM_RATE, []
        began, began_cpu = time.perf_counter(), time.process_time()
        ricochet_cost, rally_cost, _ = await asyncio.gather(
            measure(server, ricochet, RATE * seconds, RATE),
            measure(server, rally, round(rate * seconds), rate),
            start_largest_courses(http, max(1, seconds // LARGEST_EVERY), waits),
        )
        own_share = (time.process_time() - began_cpu) / (time.perf_counter() - began)
        held, held_cpu = server.longest_hold()
        for table in rally:
            table.close()
    print(f"  p99 delay: Ricochet {ricochet_cost.p99_ms:.1f} ms, Hold 'Em {rally_cost.p99_ms:.1f} ms")
    print(f"  longest hold of the event loop: {held:.1f} ms by the clock, {held_cpu:.1f} ms of CPU")
    print(f"  the largest course began after {', '.join(f'{wait:.2f}' for wait in waits)} s")
    server_share = ricochet_cost.cpu_ms * RATE / 1000  # Its CPU is the whole server's, for every game.
    print(f"  share of a core: server {server_share:.0%}, these clients {own_share:.0%}")


async def more_tables(actions: int, rounds: int) -> None:
    """Against a tenth of the tables: once with each table as busy, and once with as many actions in all."""
    loads = [
        (size, rate) for size in SIZES for rate in (RATE // 10, RATE) if rate == RATE or size < SIZES[-1]
    ]
    async with AsyncExitStack() as servers:
        by_size = {n: await servers.enter_async_context(playing(robotable(lean=True), n, 4)) for n in SIZES}
        sides = [(*by_size[size], actions * rate // RATE, rate) for size, rate in loads]
        costs = dict(zip(loads, await take_turns(sides, rounds), strict=True))
    for title, rate in (("each as busy", RATE // 10), ("sharing the same actions", RATE)):
        print(f"Ten times the tables of 4, {title}")
        for few, many in pairwise(SIZES):
            before, after = costs[few, rate], costs[many, RATE]
            show(f"{few} tables, {rate} a second", before)
            show(f"{many} tables, {RATE} a second", after, after.cpu_ms / before.cpu_ms)


async def longer_game(actions: int, rounds: int) -> None:
    print("Ten times as long a game, of 20 players")
    played = WARM_UP + actions * rounds
    async with playing(robotable(lean=True), 1, 20) as young, playing(robotable(lean=True), 1, 20) as old:
        await hurry(old[1], 9 * played)
        early, late = await take_turns([(*side, actions, RATE) for side in (young, old)], rounds)
    show(f"up to action {played}", early)
    show(f"up to action {10 * played}", late, late.cpu_ms / early.cpu_ms)


async def other_database(url: str, actions: int, rounds: int) -> None:
    print("200 x 4 players, patches, without the database server's own CPU")
    async with (
        playing(robotable(lean=True), 200, 4) as on_sqlite,
        playing(robotable(url, lean=True), 200, 4) as on_other,
    ):
        sides = [(*side, actions // 2, RATE // 2) for side in (on_sqlite, on_other)]
        sqlite_cost, other_cost = await take_turns(sides, rounds)
    show(f"SQLite, {RATE // 2} a second", sqlite_cost)
    show(f"--db, {RATE // 2} a second", other_cost, other_cost.cpu_ms / sqlite_cost.cpu_ms)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--peer", type=Path, help="the folder that holds node_modules")
    parser.add_argument("--actions", type=int, default=200, help="in each round, 10 or more")
    parser.add_argument("--rounds", type=int, default=25)
    parser.add_argument("--seconds", type=int, default=60, help="of the mixed games")
    parser.add_argument("--only", choices=PARTS, action="append")
    parser.add_argument("--db", metavar="URL", help="also compare SQLite with this new, empty PostgreSQL")
    arguments = parser.parse_args()
    if "db" in (arguments.only or ()) and not arguments.db:
        parser.error("--only db needs --db")
    wanted, size = set(arguments.only or PARTS), (arguments.actions, arguments.rounds)
    if wanted & {"patches", "views"} and not arguments.peer:
        parser.error("patches and views need --peer")

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(f"{'':30} CPU ms  p99 ms   bytes      MB   ratio")
    for part in ("patches", "views"):
        if part in wanted:
            await compare(arguments.peer, 1, 20, *size, lean=part == "patches")
            await compare(arguments.peer, 200, 4, *size, lean=part == "patches")
    if "mixed" in wanted:
        await mixed_games(arguments.seconds)
    if "tables" in wanted:
        await more_tables(*size)
    if "length" in wanted:
        await longer_game(*size)
    if arguments.db and "db" in wanted:
        await other_database(arguments.db, *size)


asyncio.run(main())
