"""Clubs: who is in one, who runs it, and what a stranger can learn."""

import pytest
from fastapi.routing import iter_route_contexts

from robotable.players import clubs
from robotable.server import limits
from robotable.server.host_password import HostPassword
from robotable.server.limits import Rate
from tests.kit.accounts import Account
from tests.kit.clubs import Club
from tests.tables.play import refusal, seats


@pytest.fixture
def people(room):
    return [Account(room, name) for name in ("Ada", "Bo", "Cy")]


def member_names(club):
    return [member["name"] for member in club.get()["members"]]


def keep(account, name, *values):
    items = [{"id": f"{name}{n}", "name": name, "value": value} for n, value in enumerate(values)]
    return account.request("POST", "players/me/belongings", json={"add": items})


def test_a_table_is_shown_to_the_members_and_seats_only_those_who_come(people):
    ada, bo, cy = people
    club = Club(ada, bo, bo)
    assert member_names(club) == ["Ada", "Bo"]
    host = club.open_table(bo)
    bo.host()
    [listed] = ada.ask("GET", "clubs")
    assert [(table["code"], table["names"]) for table in listed["tables"]] == [(host.code, ["Bo"])]
    guest = cy.join(host.code)
    assert seats(host, "name") == ["Bo", "Cy"]
    assert ada.ask("GET", f"tables/{host.code}/club") == {
        "club": club.id,
        "name": "Tuesdays",
        "ratings": [1000, 1000],
    }
    assert cy.ask("GET", f"tables/{host.code}/club") is None and cy.ask("GET", "clubs") == []
    assert club.id not in guest.request("GET").text
    guest.act("leave")
    host.act("leave")
    assert club.get()["tables"] == []


def test_to_a_stranger_a_club_is_like_none(room, people):
    ada, bo, stranger = people
    club = Club(ada, bo)
    routes = [
        (method, route.path_format)
        for route in iter_route_contexts(room.http.app.routes)
        if (route.path_format or "").startswith("/api/clubs/{club}")
        for method in route.methods
    ]
    assert len(routes) > 12
    for method, path in routes:
        fields = {"player": bo.id, "name": "courses", "item": "0" * 16, "date": "2027-01-31"}
        real, none, odd = (
            stranger.request(
                method, path[5:].format(club=each, **fields) + "?game=rally", json={"invite": "x"}
            )
            for each in (club.id, "0" * 16, "%00")
        )
        assert refusal(real) == (404, "no_such_club") and real.text == none.text == odd.text, path
    table = {"game": "rally", "name": "Cy", "club": club.id}
    assert refusal(stranger.request("POST", "tables", json=table)) == (404, "no_such_club")
    assert refusal(room.http.post("/api/tables", json=table)) == (401, "no_key")
    assert room.http.post(f"/api/{club.path}/name", json={"invite": club.invite}).json()["name"] == "Tuesdays"


def test_only_the_organiser_runs_the_club(people):
    ada, bo, cy = people
    club = Club(ada, bo, cy)
    for method, path, body in (
        ("PATCH", "", {"organiser": bo.id}),
        ("DELETE", f"/members/{cy.id}", None),
        ("DELETE", "/link", None),
        ("POST", f"/members/{cy.id}/link", None),
        ("POST", "/seasons", {"season": 2}),
    ):
        assert refusal(bo.request(method, club.path + path, json=body)) == (403, "not_organiser")
    ada.ask("DELETE", f"{club.path}/members/{cy.id}")
    assert refusal(cy.request("GET", club.path)) == (404, "no_such_club")
    assert refusal(cy.request("POST", f"{club.path}/members", json={"invite": club.invite}))[0] == 404
    assert refusal(ada.request("PATCH", club.path, json={"organiser": cy.id})) == (404, "no_such_member")
    ada.ask("PATCH", club.path, json={"name": "Fridays", "organiser": bo.id})
    assert (club.get()["name"], club.get()["organiser"]) == ("Fridays", bo.id)
    assert refusal(ada.request("PATCH", club.path, json={"name": "Mine"})) == (403, "not_organiser")
    assert club.get("link")["url"].endswith(f"/club/{club.id}#invite={club.get()['invite']}")


def test_a_club_outlasts_its_organiser_and_goes_with_its_last_member(room, people):
    ada, bo, cy = people
    club = Club(ada, bo, cy)
    for account in (ada, bo):
        account.ask("POST", f"{club.path}/shared/courses", json={"title": "Yard", "value": 1})
    ada.ask("DELETE", "players/me")
    club.organiser = bo
    assert club.get()["organiser"] == bo.id and [item["by"] for item in club.get("shared/courses")] == ["Bo"]
    for account in (bo, cy):
        account.ask("DELETE", f"{club.path}/members/{account.id}")
    for table in ("clubs", "members", "seasons", "shared_items"):
        assert room.sql(f"SELECT * FROM robotable_{table}") == []


def test_members_share_items_and_remove_only_their_own(people):
    ada, bo, cy = people
    club = Club(ada, bo, cy)
    path = f"{club.path}/shared/courses"
    for account, value in ((bo, "old"), (cy, "theirs"), (bo, {"text": "Zoë\0"})):
        item = account.ask("POST", path, json={"title": "Yard", "value": value})["id"]
    cy.ask("DELETE", f"{path}/{item}")
    listed = [(each["by"], each["value"], each["may_remove"]) for each in cy.ask("GET", path)]
    assert listed == [("Bo", {"text": "Zoë\0"}, False), ("Cy", "theirs", True)]
    assert club.get("shared/boards") == []
    export = bo.get("export")
    assert (export["clubs"][0]["name"], [each["id"] for each in export["shared"]]) == ("Tuesdays", [item])
    ada.ask("DELETE", f"{path}/{item}")
    assert [each["by"] for each in club.get("shared/courses")] == ["Cy"]


def test_the_daily_puzzles_moves_are_shown_only_after_a_try(people):
    ada, bo, cy = people
    club, day = Club(ada, bo, cy), "2027-01-31"
    keep(
        bo,
        "daily",
        {day: {"moves": 9, "hints": 1}},
        {day: {"moves": 7, "shown": True}},
        {"2027-01-30": {"moves": 2}},
    )
    keep(cy, "daily", {day: "nonsense"}, {day: {"moves": 8}}, [day])
    keep(ada, "daily-tried", {"2027-01-30": True})
    assert club.get(f"daily/{day}") == {"solved": 2, "solvers": None}
    keep(ada, "daily-tried", 0, {day: True})
    for account in people:
        solvers = account.ask("GET", f"{club.path}/daily/{day}")["solvers"]
        assert [(each["name"], each["moves"], each["hints"]) for each in solvers] == [
            ("Cy", 8, 0),
            ("Bo", 9, 1),
        ]


def test_founding_a_club_needs_the_hosts_password_and_joining_does_not(room, people):
    ada, bo, _ = people
    club = Club(ada)
    room.http.app.state.host_password = HostPassword("sesame")
    assert refusal(ada.request("POST", "clubs", json={"name": "Two"})) == (401, "password_needed")
    bo.ask("POST", f"{club.path}/members", json={"invite": club.invite})
    headers = {"X-Player-Key": ada.key, "X-Host-Password": "sesame"}
    assert room.http.post("/api/clubs", json={"name": "Two"}, headers=headers).status_code == 201


def test_clubs_have_limits(people, monkeypatch):
    ada, bo, cy = people
    for name, most in {"MOST_CLUBS": 1, "MOST_MEMBERS": 2, "MOST_SHARED": 2, "MOST_SHARED_SIZE": 50}.items():
        monkeypatch.setattr(clubs, name, most)
    club = Club(ada, bo)
    assert refusal(bo.request("POST", "clubs", json={"name": "Two"})) == (409, "club_limit")
    assert refusal(cy.request("POST", f"{club.path}/members", json={"invite": club.invite})) == (
        409,
        "club_full",
    )
    shared = [
        bo.request("POST", f"{club.path}/shared/x", json={"title": title, "value": "x" * size}).status_code
        for title, size in (("a", 30), ("b", 30), ("b", 1), ("c", 1), ("a", 40))
    ]
    assert shared == [201, 409, 201, 409, 201]


def test_new_players_new_clubs_and_stored_work_each_have_a_rate(room, monkeypatch):
    for name in ("NEW_PLAYERS", "NEW_CLUBS", "STORED_KB"):
        monkeypatch.setattr(limits, name, Rate(2, 1e-4))
    room.restart()
    ada, bo = Account(room), Account(room, "Bo")
    reply = room.http.post("/api/players", json={"name": "Cy"})
    assert refusal(reply) == (429, "too_many_new_players") and int(reply.headers["Retry-After"]) > 1
    club, _ = Club(ada), Club(bo)
    assert refusal(ada.request("POST", "clubs", json={"name": "Three"})) == (429, "too_many_new_clubs")
    assert keep(ada, "big", "x" * 3000).status_code == 200
    assert refusal(keep(bo, "small", 1)) == (429, "too_many_belongings")
    sharing = ada.request("POST", f"{club.path}/shared/x", json={"title": "a", "value": 1})
    assert refusal(sharing) == (429, "too_many_belongings")
    ada.ask("POST", "players/me/belongings", json={"remove": ["big0"]})  # Making room is never refused.
