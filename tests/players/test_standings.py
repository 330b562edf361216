"""A club's standings: what counts, how it is rated, and the export."""

import csv
import io
from functools import partial

import pytest

from robotable.store.backup import back_up, restore
from robotable.store.errors import Unavailable
from tests.kit.accounts import Account
from tests.kit.clicking import dash
from tests.kit.clubs import Club, placed
from tests.players.test_history import finish
from tests.tables.play import refusal
from tests.tables.room import Room


@pytest.fixture
def people(room):
    return [Account(room, name) for name in ("Ada", "Bo", "Cy", "Di")]


@pytest.fixture
def club(people):
    return Club(*people)


@pytest.fixture
def play(room, club):
    return lambda *places, **fields: room.run(room.store.database.run, club.result(*places, **fields))


def ratings(club, **params):
    return {line["name"]: line["rating"] for line in club.get("standings", game="rally", **params)}


def csv_of(club):
    reply = club.organiser.request("GET", f"{club.path}/results.csv")
    assert reply.headers["content-type"] == "text/csv; charset=utf-8"
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))


def test_a_played_game_counts_once_on_either_database_and_after_a_restore(tmp_path, database_url):
    room = Room(tmp_path / "tables.sqlite", database_url).start()
    try:
        ada, bo = Account(room), Account(room, "Bo")
        club = Club(ada, bo, Account(room, "Cy"))
        host = club.open_table(ada, course_file=dash())
        host.act("add_bot")
        host.act("start")
        finish(host)
        assert club.standings() == []
        guest = bo.join(host.code)
        host.act("rematch")
        winners = finish(host, guest)["view"]["winners"]
        expected = {("Ada", 1, int(host.seat in winners)), ("Bo", 1, int(guest.seat in winners))}
        assert set(club.standings()) == set(club.standings(season=1)) == expected
        assert club.standings("ricochet") == []
        assert [table["status"] for table in club.get()["tables"]] == ["finished"]
        bo.ask("POST", f"{club.path}/shared/courses", json={"title": "Yard", "value": 1})
        item = {"id": "a", "name": "daily", "value": {"2027-01-31": {"moves": 7}}}
        ada.ask("POST", "players/me/belongings", json={"add": [item]})
        paths = ("standings", "games", f"members/{bo.id}/progress", "shared/courses", "daily/2027-01-31")
        before = [club.get(path, game="rally") for path in paths], csv_of(club)
        assert all(before[0]) and len(before[1]) == 5 and before[0][-1]["solved"] == 1
    finally:
        room.stop()
    back_up(room.url, tmp_path / "backup.sqlite")
    restore(tmp_path / "backup.sqlite", f"sqlite:///{tmp_path}/restored.sqlite")
    ada.server = restored = Room(tmp_path / "restored.sqlite").start()
    try:
        assert ([club.get(path, game="rally") for path in paths], csv_of(club)) == before
    finally:
        restored.stop()


def test_a_commit_that_fails_rates_nothing(room, people, club):
    def fail(work, db):
        work(db)
        db.exec_driver_sql("SELECT nothing")

    with pytest.raises(Unavailable):
        room.run(
            room.store.database.run, partial(fail, club.result(placed(people[0], 1), placed(people[1], 2)))
        )
    assert club.standings() == []


def test_ratings_follow_places_and_those_who_are_level_are_rated_alike(people, club, play):
    ada, bo, cy, di = people
    play(placed(di, 4), placed(bo, 2), placed(ada, 1), placed(cy, 2))
    assert ratings(club) == {"Ada": 1120, "Bo": 1006, "Cy": 1006, "Di": 931}
    assert club.standings() == [("Ada", 1, 1), ("Bo", 1, 0), ("Cy", 1, 0), ("Di", 1, 0)]
    host = club.open_table(di)
    ada.join(host.code)
    assert di.ask("GET", f"tables/{host.code}/club")["ratings"] == [913, 1112]


def test_team_mates_rise_and_fall_together_and_a_bot_fills_its_team(people, club, play):
    ada, bo, cy, di = people
    play(placed(ada, 1, 0), placed(bo, 3, 1), placed(cy, 1, 0), placed(di, 3, 1))
    first = ratings(club)
    assert first["Ada"] == first["Cy"] > 1000 > first["Bo"] == first["Di"]
    ada.ask("POST", f"{club.path}/seasons", json={"season": 2})
    play(placed(ada, 1, 0), placed(bo, 3, 1), placed("Bot", 1, 0, bot=True), placed(di, 3, 1))
    assert ratings(club, season=2) == {name: first[name] for name in ("Ada", "Bo", "Di")}


def test_bots_and_a_seat_that_a_bot_played_change_no_rating(people, club, play):
    ada, bo, cy, di = people
    play(placed("Bot", 1, bot=True), placed(ada, 2), placed(cy, 3, bot=True), placed(bo, 4))
    assert club.standings() == [("Ada", 1, 0), ("Bo", 1, 0)]
    play(placed(cy, 1), placed(di, 2))
    rated = ratings(club)
    assert (rated["Ada"], rated["Bo"]) == (rated["Cy"], rated["Di"])


def test_a_guest_is_not_listed_and_leaving_avoids_no_loss(room, people, club, play):
    ada, bo, _, _ = people
    play(placed(Account(room, "Guest"), 1), placed(bo, 2), placed("Nobody", 3))
    bo.ask("DELETE", f"{club.path}/members/{bo.id}")
    play(placed(bo, 3), placed(ada, 1), placed(bo, 2))
    assert club.standings() == [("Ada", 1, 1)]
    assert {row["player"] for row in csv_of(club)} == {ada.id, ""}
    assert refusal(ada.request("GET", f"{club.path}/members/{bo.id}/progress?game=rally"))[0] == 404
    bo.ask("POST", f"{club.path}/members", json={"invite": club.invite})
    assert club.standings() == [("Ada", 1, 1), ("Bo", 2, 0)]
    assert [line["games"] for line in bo.get("export")["standings"]] == [2, 2]
    bo.ask("DELETE", "players/me")
    assert club.standings() == [("Ada", 1, 1)] and "Bo" not in {row["name"] for row in csv_of(club)}


def test_a_season_starts_afresh_and_progress_goes_on(people, club, play):
    ada, bo, _, _ = people
    play(placed(ada, 1, level=4), placed(bo, 2, level=2))
    play(placed(ada, 1, level=6), counts=False)
    for _ in range(2):
        ada.ask("POST", f"{club.path}/seasons", json={"season": 2})
    assert refusal(ada.request("POST", f"{club.path}/seasons", json={"season": 4})) == (
        409,
        "not_next_season",
    )
    assert len(club.get()["seasons"]) == 2 and club.standings(season=2) == []
    play(placed(ada, 2), placed(bo, 1))
    assert ratings(club, season=2)["Bo"] == ratings(club, season=1)["Ada"]
    assert sorted(club.standings()) == [("Ada", 2, 1), ("Bo", 2, 1)]
    steps = [(step["rating"], step["level"]) for step in club.get(f"members/{ada.id}/progress", game="rally")]
    assert steps == [(ratings(club, season=1)["Ada"], 4), (None, 6), (ratings(club)["Ada"], None)]
    assert [row["season"] for row in csv_of(club)] == list("22111")
    assert refusal(ada.request("GET", f"{club.path}/standings?game=chess")) == (422, "malformed")


def test_names_stay_text_in_the_export_however_many_pages_it_has(club, play):
    names = {
        "=1+1": "'=1+1",
        "+1": "'+1",
        "-x": "'-x",
        "@A1": "'@A1",
        "a;=1": "a;'=1",
        'Zoë, "Z"': 'Zoë, "Z"',
    }
    for _ in range(101):
        play(placed("Guest", 1), counts=False)
    play(*(placed(name, place) for place, name in enumerate(names, 1)))
    rows = csv_of(club)
    assert [row["name"] for row in rows[:6]] == list(names.values())
    assert (len(rows), len({row["game_id"] for row in rows})) == (107, 102)


def test_a_team_game_is_won_by_each_member_of_the_team(room):
    ada, bo, cy, di = (Account(room, name) for name in ("Ada", "Bo", "Cy", "Di"))
    club = Club(ada, bo, cy, di)
    host = club.open_table(ada, team_game="all_for_one", course_file=dash())
    seats = [host, *(member.join(host.code) for member in (bo, cy, di))]
    host.act("start")
    winners = finish(*seats)["view"]["winners"]
    assert sorted(winners) in ([0, 2], [1, 3], [0, 1, 2, 3])
    names = enumerate(("Ada", "Bo", "Cy", "Di"))
    assert set(club.standings()) == {(name, 1, int(seat in winners)) for seat, name in names}
