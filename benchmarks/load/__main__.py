"""Measure the server's CPU time for each action beside boardgame.io's, on loopback. Linux only.

The peer is a folder outside this repository in which npm has installed boardgame.io.

    python benchmarks/load --peer ../peer
"""

import argparse
import asyncio
import resource
import statistics
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
import ours
import peer
from crowd import PATIENCE, Cost, Table, hurry, measure
from process import Process

RATE = 200  # Actions a second, over all tables.
WARM_UP = 2000  # Actions, in which Node compiles its hot code.
PEER_UPDATE_BYTES = {4: 700, 20: 1100}  # Roughly, without padding.


@dataclass(frozen=True)
class Contender:
    server: Callable[[], AbstractContextManager[Process]]
    gather: Callable[[httpx.AsyncClient, int], Awaitable[Table]]


def robotable(*, lean: bool) -> Contender:
    return Contender(ours.server, lambda http, players: ours.Ricochet().gather(http, players, lean=lean))


def boardgame_io(folder: Path, padding: int) -> Contender:
    return Contender(lambda: peer.server(folder, padding), lambda http, n: peer.Bids().gather(http, n))


@asynccontextmanager
async def playing(who: Contender, tables: int, players: int) -> AsyncIterator[tuple[Process, list[Table]]]:
    with who.server() as server:
        async with httpx.AsyncClient(
            base_url=f"http://{server.address}", trust_env=False, timeout=PATIENCE
        ) as http:
            seated = [await who.gather(http, players) for _ in range(tables)]
        try:
            await hurry(seated, WARM_UP)
            yield server, seated
        finally:
            for table in seated:
                table.close()


def middle(costs: Sequence[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*(vars(cost).values() for cost in costs), strict=True)))


async def take_turns(sides: Sequence[tuple[Process, list[Table]]], actions: int, rounds: int) -> list[Cost]:
    """Each side's median round. They alternate, so that a change in the machine's speed falls on all."""
    turns = [[await measure(*side, actions, RATE) for side in sides] for _ in range(rounds)]
    return [middle(costs) for costs in zip(*turns, strict=True)]


def show(label: str, cost: Cost, ratio: float | None = None) -> None:
    figures = f"{cost.cpu_ms:7.2f} {cost.p99_ms:7.1f} {cost.update_bytes:7.0f} {cost.megabytes:7.0f}"
    print(f"  {label:28}{figures}{f' {ratio:7.2f}' if ratio else ''}", flush=True)


async def compare(folder: Path, tables: int, players: int, actions: int, rounds: int, *, lean: bool) -> None:
    print(f"{tables} x {players} players, {'patches' if lean else 'whole views'}")
    async with playing(robotable(lean=lean), tables, players) as our_side:
        size = (await measure(*our_side, RATE, RATE)).update_bytes
        padding = max(0, round(size) - PEER_UPDATE_BYTES[players])
        async with playing(boardgame_io(folder, padding), tables, players) as their_side:
            our_cost, their_cost = await take_turns([our_side, their_side], actions, rounds)
    show(f"boardgame.io {peer.version(folder)}", their_cost)
    show("Robotable", our_cost, our_cost.cpu_ms / their_cost.cpu_ms)


async def more_tables(actions: int, rounds: int) -> None:
    print("Ten times the tables, of 4 players")
    sizes, last = (20, 200, 2000), None
    async with AsyncExitStack() as servers:
        sides = [await servers.enter_async_context(playing(robotable(lean=True), size, 4)) for size in sizes]
        costs = await take_turns(sides, actions, rounds)
    for tables, cost in zip(sizes, costs, strict=True):
        show(f"{tables} tables", cost, last and cost.cpu_ms / last.cpu_ms)
        last = cost


async def longer_game(actions: int, rounds: int) -> None:
    print("Ten times as long a game, of 20 players")
    async with playing(robotable(lean=True), 1, 20) as (server, tables):
        early = middle([await measure(server, tables, actions, RATE) for _ in range(rounds)])
        played = WARM_UP + actions * rounds
        show(f"up to action {played}", early)
        await hurry(tables, 9 * played - actions * rounds)
        late = middle([await measure(server, tables, actions, RATE) for _ in range(rounds)])
        show(f"up to action {10 * played}", late, late.cpu_ms / early.cpu_ms)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--peer", type=Path, required=True, help="the folder that holds node_modules")
    parser.add_argument("--actions", type=int, default=1000, help="in each round")
    parser.add_argument("--rounds", type=int, default=5, help="the median round is reported")
    parser.add_argument("--only", choices=["patches", "views", "tables", "length"], action="append")
    arguments = parser.parse_args()
    wanted, size = arguments.only, (arguments.actions, arguments.rounds)

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(f"{'':30} CPU ms  p99 ms   bytes      MB   ratio")
    for part in ("patches", "views"):
        if not wanted or part in wanted:
            await compare(arguments.peer, 1, 20, *size, lean=part == "patches")
            await compare(arguments.peer, 200, 4, *size, lean=part == "patches")
    if not wanted or "tables" in wanted:
        await more_tables(*size)
    if not wanted or "length" in wanted:
        await longer_game(*size)


asyncio.run(main())
