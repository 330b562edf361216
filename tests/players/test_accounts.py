"""Players: their keys, cookies, links, seats and belongings."""

from copy import copy

from robotable.server import limits
from robotable.tables.expiry import DAY
from tests.kit.accounts import Account
from tests.kit.server import Player
from tests.tables.play import refusal, seats


def names_on_device(room):
    return [player["name"] for player in room.http.get("/api/players/device").json()]


def second_device(account):
    """The same player with another key, and the link that brought them."""
    link, other = account.ask("POST", "players/me/links"), copy(account)
    other.key = account.server.http.post("/api/players/device", json={"link": link["link"]}).json()["key"]
    account.server.http.cookies.clear()
    return other, link


def test_a_browser_holds_several_players_in_cookies_that_scripts_and_other_sites_cannot_use(room):
    ada = room.http.post("/api/players", json={"name": "Ada"})
    assert {"HttpOnly", "SameSite=strict"} <= {*ada.headers["set-cookie"].split("; ")}
    assert "Secure" not in ada.headers["set-cookie"]  # Home Wi-Fi has no HTTPS.
    room.http.post("/api/players", json={"name": "Bo"})
    assert names_on_device(room) == ["Bo", "Ada"]
    chosen = room.http.get("/api/players/me", headers={"X-Player": ada.json()["player"]})
    assert (chosen.json()["name"], chosen.headers["cache-control"]) == ("Ada", "no-store")
    foreign = {"Origin": "http://elsewhere.example"}
    assert refusal(room.http.delete("/api/players/me", headers=foreign)) == (403, "bad_origin")

    host = Player.create(room, name="Ada")
    Player.join(room, host.code, "Cy")  # Nobody of that name is on the device.
    assert room.sql("SELECT seat, player FROM robotable_seats") == [(0, ada.json()["player"])]

    for number in range(limits.DEVICE_PLAYERS - 1):
        room.http.post("/api/players", json={"name": str(number)})
    assert len(names_on_device(room)) == limits.DEVICE_PLAYERS
    room.http.cookies.clear()
    by_id = room.http.get("/api/players/me", headers={"X-Player": ada.json()["player"]})
    assert refusal(by_id) == (401, "bad_key")
    secure = room.http.post("/api/players", json={"name": "Di"}, headers={"X-Forwarded-Proto": "https"})
    assert "Secure" in secure.headers["set-cookie"]


def test_a_player_on_a_new_device_gets_their_own_seat_even_at_a_closed_table(room):
    bo, host = Account(room, "Bo"), Player.create(room, "rally")
    old = bo.join(host.code)
    host.act("lock")
    host.act("start")
    hand = old.view()["hand"]
    new = second_device(bo)[0].join(host.code)
    assert (new.seat, new.view()["hand"], seats(host, "name")) == (1, hand, ["Ada", "Bo"])
    assert refusal(old.request("GET")) == (401, "bad_token")


def test_a_link_works_until_it_is_revoked_and_a_revoked_device_loses_its_seat(room):
    ada = Account(room)
    phone, link = second_device(ada)
    assert link["url"].endswith(f"/me#link={link['link']}") and phone.get("")["player"] == ada.id
    as_key = room.http.get("/api/players/me", headers={"X-Player-Key": link["link"]})
    assert refusal(as_key) == (401, "bad_key")
    Account(room, "Bo").ask("DELETE", f"players/me/keys/{link['id']}")
    assert [key["kind"] for key in ada.get("keys")] == ["device", "link", "device"]

    seat = phone.host()
    ada.ask("DELETE", f"players/me/keys/{link['id']}")
    assert refusal(room.http.post("/api/players/device", json={"link": link["link"]})) == (401, "bad_link")
    [other] = (key for key in ada.get("keys") if not key["this_device"])
    ada.ask("DELETE", f"players/me/keys/{other['id']}")
    assert refusal(phone.request("POST", f"tables/{seat.code}/seats", json={})) == (401, "bad_key")
    assert refusal(seat.request("GET")) == (401, "bad_token")
    assert ada.join(seat.code).seat == 0


def test_a_browser_learns_that_its_player_was_removed_or_deleted_but_not_that_one_is_unknown(room):
    def removed(account):
        cookies = f"robotable-player-{account.id}={account.key}; robotable-player-{ada.id}x=unknown"
        return room.http.get("/api/players/device/removed", headers={"Cookie": cookies}).json()

    ada = Account(room)
    phone, _ = second_device(ada)
    assert removed(phone) == []
    ada.ask("DELETE", f"players/me/keys/{ada.get('keys')[-1]['id']}")
    assert (removed(phone), removed(ada)) == ([ada.id], [])
    ada.ask("DELETE", "players/me")
    assert removed(ada) == [ada.id]


def test_everyone_at_a_table_has_a_robot_of_their_own(room):
    ada, bo, cy = Account(room, robot=5), Account(room, "Bo", robot=5), Account(room, "Cy", robot=1)
    host = ada.host()
    host.act("add_bot")
    bo.join(host.code)
    cy.join(host.code)
    assert seats(host, "robot") == [5, 2, 6, 1]
    assert bo.ask("PATCH", "players/me", json={"robot": 9})["name"] == "Bo"
    assert seats(host, "robot") == [5, 2, 9, 1]
    assert refusal(bo.request("PATCH", "players/me", json={"robot": 12})) == (422, "malformed")


def change(account, *added, remove=()):
    items = [{"id": item_id, "name": "drafts", "value": value} for item_id, value in added]
    return account.request("POST", "players/me/belongings", json={"add": items, "remove": [*remove]})


def values(account):
    return [item["value"] for item in account.get("belongings")["items"]]


def test_two_devices_that_replace_one_item_keep_both_replacements(room):
    ada = Account(room)
    phone, _ = second_device(ada)
    change(ada, ("a", "first"), ("z", {"é\0": None}))
    change(ada, ("b", "laptop"), remove="a")
    for _ in range(2):
        change(phone, ("c", "phone"), remove="a")
    assert values(ada) == ["phone", "laptop", {"é\0": None}]
    assert values(Account(room, "Bo")) == []


def test_belongings_past_the_limit_are_refused_and_nothing_is_lost(room, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BELONGINGS_SIZE", 100)
    ada = Account(room)
    change(ada, ("a", "x" * 60))
    assert refusal(change(ada, ("b", "y" * 200), remove="a")) == (409, "player_full")
    assert refusal(change(ada, ("b", "y" * limits.MAX_CHANGE))) == (413, "too_large")
    assert values(ada) == ["x" * 60]
    assert change(ada, ("b", "y" * 90), remove="a").status_code == 200


def test_only_a_player_who_has_nothing_expires(room):
    unused, seated, learner = Account(room), Account(room, "Bo"), Account(room, "Cy")
    seated.host()
    change(learner, ("a", 1))
    room.sql(f"UPDATE robotable_players SET expires_at = expires_at - {31 * DAY}")
    Account(room, "Di")
    assert unused.get("")  # With `keep_days` at 0 nothing is deleted.
    room.manager.keep_days = None
    Account(room, "Di")
    assert [each.request("GET", "players/me").status_code for each in (unused, seated, learner)] == [
        401,
        200,
        200,
    ]
