"""Guessing at codes, the pace of a large party, other sites' pages, and `HEAD`."""

import asyncio
from itertools import islice, product

import pytest

from robotable.ricochet.game.state_machine import MOST_PLAYERS
from robotable.server import limits
from robotable.server.admission import Admission
from robotable.server.errors import TooMany
from robotable.server.searches import Searches
from robotable.tables.errors import NotFound
from robotable.tables.table_manager import CODE_LENGTH, CODE_LETTERS
from tests.kit.manual import PAGES
from tests.kit.server import Player
from tests.tables.play import refusal


def wrong_codes(count, right):
    codes = map("".join, product(CODE_LETTERS, repeat=CODE_LENGTH))
    return list(islice((code for code in codes if code != right), count))


@pytest.mark.parametrize("token", [None, "made-up"])
def test_a_right_code_cannot_overtake_the_wrong_ones_that_were_sent_with_it(room, token):
    right = Player.create(room, "rally").code
    admission = Admission(room.manager, Searches(room.pools), 0.02, lambda: 0)  # Two guesses.

    async def at_once():
        guesses = (admission.table(code, token) for code in [*wrong_codes(5, right), right])
        return await asyncio.gather(*guesses, return_exceptions=True)

    assert list(map(type, room.run(at_once))) == [NotFound] * 2 + [TooMany] * 4


def test_right_codes_use_up_no_guess(room):
    codes = [Player.create(room, "rally").code for _ in range(3)]
    admission = Admission(room.manager, Searches(room.pools), 0.01, lambda: 0)  # One guess.
    assert [room.run(admission.table, code).table.code for code in codes] == codes


def test_the_page_says_how_long_all_the_codes_take():
    days = (len(CODE_LETTERS) ** CODE_LENGTH - limits.GUESSES.burst) / limits.GUESSES.per_second / 86_400
    [page] = (page for page in PAGES if page.name == "limits.md")
    assert f"{days:.0f} days" in page.read_text("utf-8")


def test_a_flood_without_the_key_does_not_use_up_the_share_of_those_who_have_it(room):
    ada = Player.create(room, "rally")
    key = ada.request("GET", "/link").json()["key"]
    [admission] = {layer.args[0] for layer in room.http.app.user_middleware if layer.args}
    admission.unseated.charge("unknown", 1000 * limits.UNSEATED.burst)
    assert refusal(room.http.get(f"/api/tables/{ada.code}")) == (429, "too_many_requests")
    assert room.http.get(f"/api/tables/{ada.code}?key={key}").status_code == 200


def test_sixty_phones_and_ten_watchers_may_each_ask_three_times_a_second_for_good(room):
    ada, now = Player.create(room), 0
    admission = Admission(room.manager, Searches(room.pools), 1, lambda: now)

    async def one_second():
        for token in ([ada.token] * MOST_PLAYERS + [None] * 10) * 3:
            await admission.table(ada.code, token)

    for now in range(10):  # noqa: B007
        room.run(one_second)
    now += 1
    assert admission.seated.charge("unknown", limits.SEATED.burst - 1) < 0, "the whole burst is still there"
    assert admission.unseated.charge("unknown", limits.UNSEATED.burst - 1) < 0


def test_no_route_of_the_api_serves_a_page_of_another_site(room):
    paths = room.http.get("/openapi.json").json()["paths"]
    routes = [(method, path) for path in paths if path.startswith("/api/") for method in paths[path]]
    assert ("post", "/api/tables") in routes
    for headers in [
        {"Origin": "https://other.example"},
        {"Origin": "http://testserver:81"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
        {"Sec-Fetch-Site": "same-site"},
    ]:
        replies = {refusal(room.http.request(method, path, headers=headers)) for method, path in routes}
        assert replies == {(403, "bad_origin")}, headers
        assert room.http.get("/t/BCDFG", headers=headers).status_code == 200


def test_our_own_pages_and_followed_links_are_served(room):
    table = {"game": "rally", "name": "Ada"}
    behind_a_proxy = {"Origin": "https://games.example", "Sec-Fetch-Site": "same-origin"}
    for headers in ({"Origin": "http://TestServer"}, behind_a_proxy):
        assert room.http.post("/api/tables", json=table, headers=headers).status_code == 201
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert room.http.get("/api/rally/courses", headers=link).status_code == 200
    assert room.http.post("/api/tables", json=table, headers=link).status_code == 403, "a form is no link"


def test_head_is_get_without_the_body(server):
    code = Player.create(server, "rally").code
    pages = "/", f"/t/{code}", "/web/icon.svg", "/openapi.json", "/healthz"
    routes = "/api/rally/courses", f"/api/tables/{code}/link", "/api/replays/none", "/api/tables"
    for path in (*pages, *routes):
        head, get = server.http.head(path), server.http.get(path)
        assert (head.status_code, head.content) == (get.status_code, b""), path
        for name in ("content-type", "content-length"):
            assert head.headers[name] == get.headers[name], path
