"""An organiser's link for a member who has lost their player, and what an organiser cannot take by it."""

from copy import copy

import pytest
from fastapi.routing import iter_route_contexts

from robotable.players.accounts import MOST_KEYS
from robotable.players.recovery import LINK_DAYS, WAIT_DAYS
from robotable.tables.expiry import DAY
from tests.kit.accounts import Account
from tests.kit.clubs import Club
from tests.tables.play import refusal


@pytest.fixture
def bo(room):
    return Account(room, "Bo")


@pytest.fixture
def club(room, bo):
    return Club(Account(room), bo)


def link_for(club, member):
    return club.organiser.ask("POST", f"{club.path}/members/{member.id}/link")["link"]


def open_link(room, link, holding=None):
    headers = {"Cookie": f"robotable-player-{holding.id}={holding.key}"} if holding else {}
    reply = room.http.post("/api/players/device", json={"link": link}, headers=headers)
    room.http.cookies.clear()
    return reply


def recovered(club, member, holding=None):
    device = copy(member)
    device.key = open_link(member.server, link_for(club, member), holding).json()["key"]
    return device


def pass_days(room, days):
    for column in ("made_at", "opened_at"):
        room.sql(f"UPDATE robotable_recoveries SET {column} = {column} - {days * DAY}")


def test_the_link_reaches_its_club_and_nothing_else(room, club, bo):
    other = Club(bo, name="Private")
    seats = bo.host(), other.open_table(bo), club.open_table(bo)
    device = recovered(club, bo)
    assert (device.get("")["player"], device.get("")["limited"]) == (bo.id, True)
    assert [each["name"] for each in device.ask("GET", "clubs")] == ["Tuesdays"]
    device.join(club.open_table(club.organiser).code)
    club.open_table(device)

    own_key = bo.get("keys")[0]["id"]
    allowed = {("GET", "/api/players/me"), ("GET", "/api/players/me/keys")}
    for route in iter_route_contexts(room.http.app.routes):
        for method in route.methods if (route.path_format or "").startswith("/api/players/me") else ():
            path = route.path_format[5:].format(key_id=own_key, club=club.id, game_id="any")
            reply = device.request(method, path)
            assert (method, route.path_format) in allowed or refusal(reply) == (403, "key_limited")
    assert [key["this_device"] for key in device.get("keys")] == [True]
    assert refusal(device.request("GET", other.path)) == (404, "no_such_club")
    for method, path, body in (
        ("POST", f"{other.path}/members", {"invite": other.invite}),
        ("POST", f"tables/{other.open_table(bo).code}/seats", {}),
        ("DELETE", f"{club.path}/members/{bo.id}", None),
        *(("POST", f"tables/{seat.code}/seats", {}) for seat in seats),
    ):
        assert refusal(device.request(method, path, json=body)) == (403, "key_limited"), path
    assert all(seat.request("GET").is_success for seat in seats)


def test_other_devices_are_told_and_can_refuse(room, club, bo):
    link = link_for(club, bo)
    assert bo.get("")["recoveries"] == 1
    assert [(each["club_name"], each["key_id"]) for each in bo.get("recoveries")] == [("Tuesdays", None)]
    bo.ask("DELETE", f"players/me/recoveries/{club.id}")
    assert refusal(open_link(room, link)) == (401, "bad_link")
    device = recovered(club, bo)
    seat = club.open_table(device)
    bo.ask("DELETE", f"players/me/recoveries/{club.id}")
    assert (refusal(device.request("GET", "clubs")), refusal(seat.request("GET"))) == (
        (401, "bad_key"),
        (401, "bad_token"),
    )
    assert bo.get("")["recoveries"] == 0


def test_another_device_can_lift_the_limits_at_once(club, bo):
    device = recovered(club, bo)
    bo.ask("POST", f"players/me/keys/{bo.get('recoveries')[0]['key_id']}/confirm")
    assert device.get("games") == [] and bo.get("recoveries") == []


def test_an_organiser_can_neither_hide_the_notice_nor_crowd_out_the_real_devices(club, bo):
    devices = [recovered(club, bo) for _ in range(MOST_KEYS + 1)]
    assert refusal(devices[-2].request("GET", "clubs")) == (401, "bad_key")
    devices[-1].ask("DELETE", f"players/me/keys/{devices[-1].get('keys')[0]['id']}")
    for member in (bo, club.organiser):
        club.organiser.ask("DELETE", f"{club.path}/members/{member.id}")
    assert [each["club_name"] for each in bo.get("recoveries")] == ["Tuesdays"]


def test_a_link_works_once_for_a_week_and_only_while_its_giver_is_organiser(room, club, bo):
    link = link_for(club, bo)
    assert [open_link(room, link).status_code for _ in range(2)] == [201, 401]
    link = link_for(club, bo)
    pass_days(room, LINK_DAYS)
    assert open_link(room, link).status_code == 401
    link = link_for(club, bo)
    club.organiser.ask("PATCH", club.path, json={"organiser": bo.id})
    assert open_link(room, link).status_code == 401


def test_the_limits_end_after_the_wait_once_every_club_has_given_a_link(room, club, bo):
    other = Club(Account(room, "Cy"), bo)
    device = recovered(club, bo)
    pass_days(room, WAIT_DAYS)
    assert device.get("")["limited"]
    assert recovered(other, bo, holding=device).key == device.key
    pass_days(room, WAIT_DAYS - 1)
    assert device.get("")["limited"] and len(device.ask("GET", "clubs")) == 2
    pass_days(room, 1)
    assert not device.get("")["limited"] and device.get("games") == []
    assert (device.get("")["recoveries"], bo.get("")["recoveries"]) == (0, 2)


def test_the_wait_never_ends_once_another_device_has_been_told(room, club, bo):
    device = recovered(club, bo)
    bo.get("recoveries")
    link_for(club, bo)
    pass_days(room, WAIT_DAYS)
    assert device.get("")["limited"]
