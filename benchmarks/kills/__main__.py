"""Kill servers at random moments while clients play all three games, and check that nothing is lost.

    python benchmarks/kills --kills 200
    python benchmarks/kills --kills 200 --servers 2 --db postgresql+psycopg://localhost/scratch

The exit status is 1 if an action or a result was lost or counted twice, or a table did not play on.
"""

import argparse
import asyncio
import random
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from audit import audit
from faulty import FAULTS
from players import GAMES, PATIENCE, STYLES, Table
from servers import Server

# A server's average life, in actions rather than seconds, so that a slow machine tests as much.
LIFE = 40
EARLY = 0.1  # The share of restarts that are themselves killed.


async def let_play(tables: list[Table], actions: float) -> None:
    def total() -> int:
        return sum(len(table.acknowledged) for table in tables)

    goal, deadline = total() + actions, time.monotonic() + PATIENCE
    while True:
        await asyncio.sleep(random.uniform(0, 0.05))
        if total() >= goal or time.monotonic() > deadline or any(table.faults for table in tables):
            return


async def kill_at_random(servers: list[Server], tables: list[Table], kills: int) -> float:
    """The longest that a table's request waited after a kill, if another server was there to answer it."""
    longest, startup, victim = 0.0, 0.0, servers[0]
    for number in range(1, kills + 1):
        if startup and random.random() < EARLY:
            await victim.launch()
            await asyncio.sleep(random.uniform(0.5, 1) * startup)
        else:
            began = time.monotonic()
            if await victim.start():
                startup = time.monotonic() - began
            await let_play(tables, random.expovariate(1 / LIFE))
            victim = random.choice(servers)
        await victim.kill()
        if len(servers) > 1:
            began = time.monotonic()
            await asyncio.gather(*(table.answered() for table in tables))
            longest = max(longest, time.monotonic() - began)
        print(f"\r{number} kills", end="", file=sys.stderr)
    print(file=sys.stderr)
    await victim.start()
    return longest


async def run(servers: list[Server], url: str, kills: int) -> list[str]:
    await asyncio.gather(*(server.start() for server in servers))
    async with httpx.AsyncClient(timeout=PATIENCE, trust_env=False) as http, asyncio.TaskGroup() as group:
        tables = [Table(http, servers, game, style) for game in GAMES for style in STYLES]
        await asyncio.gather(*(table.gather() for table in tables))
        playing = [group.create_task(table.play()) for table in tables]
        longest = await kill_at_random(servers, tables, kills)
        for table in tables if any(table.faults for table in tables) else ():
            table.stop()
        await asyncio.gather(*(table.play_on_and_stop() for table in tables))
        await asyncio.gather(*playing)
        await asyncio.gather(*(table.read_histories() for table in tables if not table.faults))

    faults = [f"{t.game} {t.code}: {fault}" for t in tables for fault in (*t.faults, *audit(url, t))]
    faults += ["a server logged a traceback:\n" + s.output for s in servers if s.logged_a_fault]
    print(f"{kills} kills, {len(tables)} tables, {len(faults)} faults")
    for game in GAMES:
        counts = sum((table.counts for table in tables if table.game == game), Counter())
        print(f"{game}: " + ", ".join(f"{count} {what}" for what, count in sorted(counts.items())))
    if len(servers) > 1:
        print(f"Every table was answered by another server within {longest:.2f} s of each kill")
    return faults


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--db", metavar="URL", help="a scratch database; by default a new SQLite file")
    parser.add_argument("--servers", type=int, default=1, help="more than one needs PostgreSQL")
    parser.add_argument("--fault", choices=FAULTS, help="break the server, to see this harness fail")
    asked = parser.parse_args()
    if asked.servers > 1 and not (asked.db or "").startswith("postgres"):
        parser.error("several servers need --db postgresql+psycopg://...")
    with TemporaryDirectory() as folder:
        url = asked.db or f"sqlite:///{folder}/tables.sqlite"
        servers = [Server(url, Path(folder) / f"{n}.log", asked.fault) for n in range(asked.servers)]
        try:
            faults = await run(servers, url, asked.kills)
        finally:
            for server in servers:
                await server.kill()
    print(*faults, sep="\n", end="\n" * bool(faults))
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
