"""The CPU time of a page of history, with 10,000 and with 100,000 stored games.

    python -m benchmarks.history [--db URL]

Each game has four players. One player is in every game, and the others are in about 40 each. A table holds
twenty games. The times are this process's, so with PostgreSQL the wall clock's are given too.
"""

import argparse
import json
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from robotable.store import schema
from robotable.store.opening import open_engine
from tests.kit.accounts import Account
from tests.tables.room import Room

SIZES = (10_000, 100_000)
GAMES_A_TABLE = 20
REPEATS = 30


def add_games(url: str, numbers: range, regular: str, code: str) -> None:
    """The first table's games are those of the table with this code."""
    games, results, places = [], [], []
    for number in numbers:
        game_id, table, at = f"g{number * 7919 % 1_000_003}", number // GAMES_A_TABLE, 1.7e9 + number
        names = json.dumps(["Ada", "Bo", "Cy", "Di"])
        games.append({"id": game_id, "code": str(table) if table else code, "names": names})
        results.append({"game_id": game_id, "seq": number, "finished_at": at})
        for seat, name in enumerate(json.loads(names)):
            player = f"p{table // 2}-{seat}" if seat else regular
            place = {"seat": seat, "name": name, "player": player, "place": seat + 1, "won": seat == 0}
            places.append({"game_id": game_id, "listed_at": at, **place})
    engine = open_engine(url)
    with engine.begin() as db:
        if engine.name == "postgresql":
            db.execute(sa.text("SET LOCAL idle_in_transaction_session_timeout = 0"))
        db.execute(schema.games.insert().values(game="ricochet", format=2, setup="{}"), games)
        db.execute(schema.results.insert().values(game="ricochet", options="{}", counts=True), results)
        db.execute(schema.places.insert().values(robot=0, bot=False, figures='{"chips":5}'), places)
        if engine.name == "postgresql":
            db.execute(sa.text("ANALYZE"))  # As autovacuum would have done by now.
    engine.dispose()


def milliseconds(account: Account, path: str, length: int) -> tuple[float, float]:
    """The median CPU time and wall time of a request, the client's share included."""
    cpu, wall = [], []
    for _ in range(REPEATS):
        began = time.process_time(), time.perf_counter()
        reply = account.request("GET", path)
        cpu.append(time.process_time() - began[0])
        wall.append(time.perf_counter() - began[1])
        assert len(reply.json()) == length, reply.text
    return 1000 * statistics.median(cpu), 1000 * statistics.median(wall)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--db", metavar="URL", help="an empty scratch database; by default a new SQLite file")
    given = parser.parse_args().db
    with TemporaryDirectory() as folder:
        room = Room(Path(folder) / "tables.sqlite", given).start()
        regular = Account(room)
        code = regular.host().code
        requests = {
            "A player's latest 100 games": ("players/me/games", 100),
            "100 of their oldest": (f"players/me/games?before=g{100 * 7919}", 100),
            "The 3 on the home page": ("players/me/games?limit=3", 3),
            "Their tables": ("players/me/tables", 1),
            "A table's games": (f"tables/{code}/games", GAMES_A_TABLE),
        }
        times, stored = [], 0
        for size in SIZES:
            room.stop()
            add_games(room.url, range(stored, size), regular.id, code)
            room.start()
            times.append([milliseconds(regular, *request) for request in requests.values()])
            stored = size
        room.stop()
    print(f"| Request | CPU ms, {SIZES[0]:,} games | {SIZES[1]:,} games | Ratio | Wall ms, each |")
    print("|---" * 5 + "|")
    for name, small, large in zip(requests, *times, strict=True):
        cpu = f"{small[0]:.1f} | {large[0]:.1f} | {large[0] / small[0]:.2f}"
        print(f"| {name} | {cpu} | {small[1]:.1f}, {large[1]:.1f} |")


if __name__ == "__main__":
    main()
