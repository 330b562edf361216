"""Results: when they are written, who is credited, and who may read them."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from robotable.core.placings import places
from robotable.store.backup import back_up, restore
from robotable.store.errors import Unavailable
from robotable.store.expiry import Archive
from tests.kit.accounts import Account
from tests.kit.clicking import dash
from tests.kit.server import Player
from tests.tables.play import refusal
from tests.tables.room import Room

RELEASES = sorted((Path(__file__).parents[1] / "released").glob("*/tables.sql"))


def race(*accounts):
    host = accounts[0].host("rally", course_file=dash())
    seats = [host, *(account.join(host.code) for account in accounts[1:])]
    host.act("start")
    return seats


def finish(*seats):
    """These people play until the race is over, with any bots."""
    while (update := seats[0].look())["status"] == "playing":
        awaited = [seat for seat in seats if seat.seat in update["view"]["awaited"]]
        for seat in awaited:
            seat.act("program", registers=seat.view()["hand"][:5])
        if not awaited:  # Only a bot is left to move.
            seats[0].server.wait(5)
    return update


def table_games(seat, **params):
    return seat.request("GET", "/games", params=params).json()


def test_seats_that_are_level_share_a_place():
    assert places({0: (2,), 1: (1,), 2: (1,), 3: (3,)}) == {0: 3, 1: 1, 2: 1, 3: 4}


def test_a_game_is_in_each_history_once_on_either_database_and_after_a_restore(tmp_path, database_url):
    room = Room(tmp_path / "tables.sqlite", database_url).start()
    try:
        ada, bo, stranger = Account(room), Account(room, "Bo"), Account(room, "Cy")
        ada.ask("POST", "players/me/belongings", json={"add": [{"id": "a", "name": "lessons", "value": 1}]})
        seats, ends = race(ada, bo), []
        for _ in range(3):
            ends.insert(0, finish(*seats))
            seats[0].act("rematch")
        ids = [end["table"]["game_id"] for end in ends]
        games = bo.get("games")
        assert [(game["game_id"], game["winners"]) for game in games] == [
            (end["table"]["game_id"], end["view"]["winners"]) for end in ends
        ]
        last = games[0]
        assert (last["game"], last["names"], last["seat"], last["counts"]) == (
            "rally",
            ["Ada", "Bo"],
            1,
            True,
        )
        assert abs(last["finished_at"] - time.time()) < 600 and "course_file" not in last["options"]
        winner = last["seats"][last["winners"][0]]
        assert (winner["place"], winner["figures"]) == (1, {"flags": 1})
        assert table_games(seats[0]) == [game | {"seat": None} for game in games]
        assert [game["game_id"] for game in bo.get("games", before=ids[0], limit=1)] == [ids[1]]
        assert [game["game_id"] for game in table_games(seats[0], before=ids[1])] == [ids[2]]

        assert stranger.get("games") == stranger.get("games", before=ids[0]) == stranger.get("tables") == []
        assert refusal(room.http.get("/api/players/me/games")) == (401, "no_key")
        watcher = Player(room, seats[0].code)
        assert ada.id not in json.dumps([watcher.look(), table_games(watcher)])

        bo.ask("DELETE", "players/me")
        assert [game["names"] for game in ada.get("games")] == [["Ada", "?"]] * 3
        assert room.http.get(f"/api/replays/{ids[0]}").json()["names"] == ["Ada", "?"]
        everything = ada.get("export")
        assert everything["games"] == ada.get("games") and everything["belongings"] == ada.get("belongings")
        back_up(database_url, tmp_path / "backup.sqlite")
    finally:
        room.stop()
    with closing(sqlite3.connect(tmp_path / "backup.sqlite")) as backup:
        dump = "".join(backup.iterdump())
    assert ada.id in dump and not any(text in dump for text in (bo.id, '"Bo"', "'Bo'", ada.key))

    restore(tmp_path / "backup.sqlite", f"sqlite:///{tmp_path / 'restored.sqlite'}")
    ada.server = Room(tmp_path / "restored.sqlite").start()
    try:
        assert ada.get("export") == everything
    finally:
        ada.server.stop()


def test_a_restore_never_replaces_players(room, tmp_path):
    Account(room)
    back_up(room.url, tmp_path / "backup.sqlite")
    room.stop()
    with pytest.raises(Unavailable, match="already has players"):
        restore(tmp_path / "backup.sqlite", room.url)


def test_a_commit_that_fails_leaves_no_result(room):
    ada = Account(room)
    host, guest = race(ada, Account(room, "Bo"))
    host.act("program", registers=host.view()["hand"][:5])
    last = {"id": "last", "registers": guest.view()["hand"][:5]}
    room.break_log()
    assert guest.send("program", **last).status_code == 503
    assert ada.get("games") == []
    room.mend_log()
    assert guest.act("program", **last) == guest.act("program", **last)
    assert len(ada.get("games")) == 1


def test_a_game_that_a_bot_played_for_someone_is_listed_but_not_credited(room):
    ada, bo = Account(room), Account(room, "Bo")
    host, guest = race(ada, bo)
    guest.act("hand_to_bot", seat=1)
    finish(host)
    host.act("rematch")
    guest.act("hand_to_bot", seat=1)  # Taken back before the bot has moved.
    guest.act("take_back")
    finish(host, guest)
    played = [([seat["bot"] for seat in game["seats"]], game["counts"]) for game in bo.get("games")]
    assert played == [([False, False], True), ([False, True], False)]


def test_my_turn_is_known_without_opening_the_table(room):
    ada, bo = Account(room), Account(room, "Bo")
    lobby = ada.host()
    host, *_ = race(ada, bo, Account(room, "Cy"))
    host.act("program", registers=host.view()["hand"][:5])
    room.wait(700)
    assert not room.loaded
    summary = [(each["code"], each["status"], each["names"], each["my_turn"]) for each in ada.get("tables")]
    assert summary == [(host.code, "playing", ["Bo", "Cy"], False), (lobby.code, "lobby", [], False)]
    assert [each["my_turn"] for each in bo.get("tables")] == [True]
    assert not room.loaded
    lobby.act("leave")
    assert [each["code"] for each in ada.get("tables")] == [host.code]


def test_my_turn_is_known_at_a_slow_table_that_has_left_memory(room):
    ada, bo = Account(room), Account(room, "Bo")
    host = ada.host("rally", pace_hours=24)
    bo.join(host.code)
    host.act("start")
    host.act("program", registers=host.view()["hand"][:5])
    room.wait(700)
    assert not room.loaded
    assert [each.get("tables")[0]["my_turn"] for each in (ada, bo)] == [False, True]


def test_a_replay_has_the_robots_that_its_players_chose(room):
    update = finish(*race(Account(room, robot=7), Account(room, "Bo", robot=3)))
    replay = room.http.get(f"/api/replays/{update['table']['game_id']}").json()
    assert replay["robots"] == room.http.post("/api/replays/check", json=replay).json()["robots"] == [7, 3]


def test_a_result_outlasts_its_table(room):
    ada = Account(room)
    seats = race(ada, Account(room, "Bo"))
    finish(*seats)
    archive = Archive(room.store.database)
    room.run(archive.delete, room.run(archive.table, seats[0].code))
    assert [game["has_replay"] for game in ada.get("games")] == [False]
    assert room.sql("SELECT * FROM robotable_seats") == []


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.parent.name)
def test_games_of_earlier_releases_are_in_their_tables_list(release, tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database:
        database.executescript(release.read_text("utf-8"))
        stored = database.execute("SELECT code, id FROM robotable_games WHERE names IS NOT NULL").fetchall()
    room = Room(tmp_path / "tables.sqlite").start()
    try:
        assert stored
        for code, game_id in stored:
            [game] = table_games(Player(room, code))
            replay = room.http.get(f"/api/replays/{game_id}").json()
            [end] = (event for event in replay["events"] if event["type"] == "finished")
            assert (game["game_id"], game["names"], game["winners"]) == (
                game_id,
                replay["names"],
                end["winners"],
            )
            assert game["finished_at"] is None
    finally:
        room.stop()
