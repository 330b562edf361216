"""What each release stored still opens. The folders here were written by those releases: never edit them."""

import json
import sqlite3
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import pytest

from robotable.rally import read_course
from robotable.store.backup import restore
from tests.kit.server import Player, Server

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/tables.sql"))


def holds(new, old):
    """Whether `new` says all that `old` did. It may have gained fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_its_tables_play_on_and_its_replays_and_courses_open(release, tmp_path, database_url):
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database:
        database.executescript((release / "tables.sql").read_text("utf-8"))
    if database_url.startswith("postgresql"):
        restore(tmp_path / "tables.sqlite", database_url)
    seats = [json.loads(line) for line in (release / "seats.jsonl").read_text("utf-8").splitlines()]

    with Server(tmp_path / "tables.sqlite", database_url=database_url) as server:
        for seat in seats:
            player = Player(server, seat["code"], seat["seat"], seat["token"])
            assert holds(player.view(), seat["view"]), seat["name"]
            if seat["next"]:
                player.act("resume", id="resume")  # The usual ids are taken, by the stored actions.
                player.act(**seat["next"], id="next")
                assert not holds(player.view(), seat["view"])
            else:
                saved = json.loads((release / f"{seat['name']}-replay.json").read_text("utf-8"))
                address = f"/api/replays/{player.look()['table']['game_id']}"
                podium = server.http.get(f"{address}/podium").json()
                assert sorted(each["seat"] for each in podium if each["won"]) == seat["view"]["winners"]
                stored = server.http.get(address).json()
                assert holds(stored["events"], saved["events"])
                assert holds(
                    server.http.post("/api/replays/check", json=saved).json()["events"], saved["events"]
                )

    course = read_course((release / "hop.course").read_bytes())
    [raced] = (seat["view"]["course"] for seat in seats if seat["name"] == "rally")
    assert holds(json.loads(json.dumps(asdict(course))), raced)
