"""The CPU time of a page of history and of a club's standings, with 10,000 and with 100,000 stored games.

    python -m benchmarks.history [--db URL]

Each game has four players. One player is in every game, and the others take turns. A table holds
twenty games. All the games are one club's, whose 200 members have a step of progress for each of theirs.
The times are this process's, so with PostgreSQL the wall clock's are given too.
"""

import argparse
import json
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from robotable.players.clubs import MOST_MEMBERS
from robotable.store import schema
from robotable.store.opening import open_engine
from robotable.store.ratings import Skill
from robotable.store.standings import ALL_TIME
from tests.kit.accounts import Account
from tests.kit.clubs import Club
from tests.tables.room import Room

SIZES = (10_000, 100_000)
GAMES_A_TABLE = 20
REPEATS = 30


def _total(club: str, db: sa.Connection) -> None:
    """Write the standings that the stored games add up to. Everyone has a newcomer's rating."""
    steps = schema.progress.c
    totals = sa.select(steps.player, sa.func.count(), sa.func.count().filter(steps.won)).group_by(
        steps.player
    )
    rows = [{"player": player, "games": games, "wins": wins} for player, games, wins in db.execute(totals)]
    db.execute(schema.standings.delete())
    for season in (ALL_TIME, 1):
        db.execute(
            schema.standings.insert().values(club=club, game="ricochet", season=season, **Skill()._asdict()),
            rows,
        )


def add_games(url: str, numbers: range, members: list[str], club: str, code: str) -> None:
    """The first table's games are those of the table with this code. The first member is in every game."""
    games, results, places, steps = [], [], [], []
    for number in numbers:
        game_id, table, at = f"g{number * 7919 % 1_000_003}", number // GAMES_A_TABLE, 1.7e9 + number
        names = json.dumps(["Ada", "Bo", "Cy", "Di"])
        games.append({"id": game_id, "code": str(table) if table else code, "names": names})
        results.append({"game_id": game_id, "seq": number, "finished_at": at})
        for seat, name in enumerate(json.loads(names)):
            player = members[1 + (3 * table + seat) % (len(members) - 1) if seat else 0]
            place = {"seat": seat, "name": name, "player": player, "place": seat + 1, "won": seat == 0}
            places.append({"game_id": game_id, "listed_at": at, **place})
            steps.append({"player": player, "number": number, "finished_at": at, "won": seat == 0})
    engine = open_engine(url)
    with engine.begin() as db:
        if engine.name == "postgresql":
            db.execute(sa.text("SET LOCAL idle_in_transaction_session_timeout = 0"))
        db.execute(schema.games.insert().values(game="ricochet", format=2, setup="{}"), games)
        db.execute(
            schema.results.insert().values(game="ricochet", options="{}", counts=True, club=club), results
        )
        db.execute(schema.places.insert().values(robot=0, bot=False, figures='{"chips":5}'), places)
        db.execute(schema.progress.insert().values(club=club, game="ricochet", rating=1000), steps)
        _total(club, db)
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
        others = [Account(room, f"Member {number}") for number in range(1, MOST_MEMBERS)]
        club, members = Club(regular, *others), [each.id for each in (regular, *others)]
        code = club.open_table(regular, "ricochet").code
        requests = {
            "A player's latest 100 games": ("players/me/games", 100),
            "100 of their oldest": (f"players/me/games?before=g{100 * 7919}", 100),
            "The 3 on the home page": ("players/me/games?limit=3", 3),
            "Their tables": ("players/me/tables", 1),
            "A table's games": (f"tables/{code}/games", GAMES_A_TABLE),
            "The standings of 200 members": (f"{club.path}/standings?game=ricochet", MOST_MEMBERS),
            "Those of a season": (f"{club.path}/standings?game=ricochet&season=1", MOST_MEMBERS),
            "A member's progress": (f"{club.path}/members/{regular.id}/progress?game=ricochet", 200),
            "100 of the club's oldest games": (f"{club.path}/games?before=g{100 * 7919}", 100),
        }
        times, stored = [], 0
        for size in SIZES:
            room.stop()
            add_games(room.url, range(stored, size), members, club.id, code)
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
