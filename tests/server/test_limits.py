"""Rates and caps, on real servers. A proxy's header stands in for clients at other addresses."""

import asyncio
import json
import re
from contextlib import ExitStack
from itertools import count, islice, product
from pathlib import Path

import httpx
import pytest
from websockets.asyncio.client import connect

from robotable.server import limits
from robotable.server.pages import WEB
from robotable.tables.table_manager import CODE_LETTERS
from tests.kit.server import PATIENCE, Player, Server, until
from tests.server.sockets import socket_of
from tests.tables.play import refusal, spectator

SCALE = 0.05
GUESSES = round(limits.GUESSES.burst * SCALE)
# No TLS is used, and loading certificates for each client is slow.
PLAIN = {"timeout": 3 * PATIENCE, "trust_env": False, "verify": False}

_addresses = (f"192.0.2.{number}" for number in count(1))
_wrong_codes = ("A" + "".join(letters) for letters in product(CODE_LETTERS, repeat=4))


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    flags = "--limits", SCALE, "--proxy", "127.0.0.1"
    with Server(tmp_path_factory.mktemp("strict") / "tables.sqlite", *flags) as server:
        yield server
    assert "Traceback" not in server.output, server.output


class Network:
    """Serves `Player`s as a `Server` does, from an address of its own."""

    def __init__(self, server, address=None):
        self.port, self.url = server.port, server.url
        self.headers = {"X-Forwarded-For": address or next(_addresses)}
        self.http = httpx.Client(base_url=self.url, headers=self.headers, **PLAIN)

    def guess(self):
        return refusal(self.http.get(f"/api/tables/{next(_wrong_codes)}"))[0]


def socket(player):
    return socket_of(player, additional_headers=player.server.headers)


def greeting(player):
    with socket(player) as opened:
        return opened.next()


def test_every_kind_of_request_has_the_one_patience_that_the_manual_gives():
    assert limits.SEATED.max_wait == limits.UNSEATED.max_wait == limits.FILES.max_wait


def test_forty_phones_behind_one_address_trip_nothing(tmp_path):
    """Each holds a browser's six connections, mistypes twice, joins, reconnects, bids and takes a hint."""
    files = [f"/web/{file.relative_to(WEB).as_posix()}" for file in WEB.rglob("*") if file.is_file()]
    assert limits.FILES.burst >= 40 * len(files) * 2, "too few for every phone to load every file twice"
    puzzle = {"width": 3, "height": 3, "walls": [], "robots": {"red": [0, 0]}}
    puzzle["target"] = {"at": [2, 2], "color": "red"}

    async def phone(http, host, all_in):
        for page in await asyncio.gather(*map(http.get, files[:6])):
            page.raise_for_status()
        for typo in islice(_wrong_codes, 2):
            assert (await http.get(f"/api/tables/{typo}")).status_code == 404
        path = f"/api/tables/{host.code}"
        url = f"ws://127.0.0.1:{host.server.port}{path}/socket?lean"
        settings = {"proxy": None, "max_queue": None, "open_timeout": PATIENCE}
        async with connect(url, **settings) as at_the_door:
            assert json.loads(await at_the_door.recv())["type"] == "update"
            await all_in.wait()
            token = (await http.post(f"{path}/seats", json={"name": "Bo"})).raise_for_status().json()["token"]
        for moves in (30, 20):
            async with connect(url, subprotocols=["robotable", f"token.{token}"], **settings) as seated:
                await seated.send(json.dumps({"id": str(moves), "type": "bid", "moves": moves}))
                while (reply := json.loads(await seated.recv()))["type"] in ("update", "patch"):
                    pass
                assert reply["type"] == "ack", reply
                await all_in.wait()
        assert "optimal" in (await http.post("/api/ricochet/solve", json={"puzzle": puzzle})).text

    async def party(host):
        all_in = asyncio.Barrier(40)
        # A browser tries again if the server has just closed an idle connection, and httpx does not.
        brief = httpx.Limits(keepalive_expiry=1)
        clients = [httpx.AsyncClient(base_url=host.server.url, limits=brief, **PLAIN) for _ in range(40)]
        await asyncio.gather(*(phone(http, host, all_in) for http in clients))
        await asyncio.gather(*(http.aclose() for http in clients))

    with Server(tmp_path / "tables.sqlite") as server:
        host = Player.create(server, hourglass=600)
        host.act("start")
        asyncio.run(party(host))
        assert [bid["moves"] for bid in host.view()["bids"]] == [20] * 40


def test_a_program_that_waits_for_each_reply_is_never_refused(strict):
    """Even past a twentieth of the usual rates."""
    ada = Player.create(Network(strict), "rally")
    with socket(ada) as own:
        own.next()
        for _ in range(round(limits.SEATED.burst * SCALE) + 40):
            assert own.drain() == []
    for _ in range(10):
        ada.act("configure", game="rally")
    for _ in range(round(limits.UNSEATED.burst * SCALE) + 20):
        spectator(ada).look()


def test_a_flood_is_refused_and_told_when_to_come_back_while_players_go_on(strict):
    home = Network(strict)
    ada = Player.create(home, "rally")

    async def flood():
        async with httpx.AsyncClient(base_url=strict.url, headers=home.headers, **PLAIN) as http:
            return await asyncio.gather(*(http.get("/api/nothing") for _ in range(40)))

    refused = until(lambda: [reply for reply in asyncio.run(flood()) if reply.status_code != 404])
    assert ada.act("add_bot") == 2
    assert {refusal(reply) for reply in refused} == {(429, "too_many_requests")}
    assert {reply.headers["retry-after"] for reply in refused} == {"1"}


def test_a_guesser_learns_nothing_and_locks_nobody_out(strict):
    home, abroad = Network(strict), Network(strict)
    ada, stranger = Player.create(home, "rally"), Player.create(abroad, "rally")
    neighbour = Player.create(home, "rally")
    spectator(neighbour).look()
    tried = list(islice(_wrong_codes, GUESSES - 1))
    for code in tried:
        assert {greeting(Player(home, code))["status"] for _ in range(3)} == {404}, "a repeat is no guess"
    assert [home.guess(), home.guess(), abroad.guess()] == [404, 429, 404]
    key = ada.request("GET", "/link").json()["key"]
    codes = stranger.code, neighbour.code, tried[0], next(_wrong_codes)
    for code, (token, query) in product(
        codes, [(None, ""), ("made-up", "?key=é"), (ada.token, f"?key={key}")]
    ):
        guesser = Player(home, code, token=token)
        requests = [("GET", ""), ("GET", "/link"), ("POST", "/seats/0/invite")]
        for method, path in (*requests, *(("POST", path) for path in ("/seats", "/actions", "/rejoin"))):
            reply = guesser.request(method, path + query)
            assert refusal(reply) == (429, "too_many_guesses")
            assert re.search(rf"Try again in {reply.headers['retry-after']} seconds", reply.json()["message"])
        with socket(guesser) as refused:
            assert (refused.next()["retry_after"] > 0, refused.close_code()) == (True, 4429)
    assert greeting(ada)["seat"] == 0
    assert Player(home, stranger.code, token=stranger.token).look()["seat"] == 0

    invited = Player(home, ada.code.lower())
    assert invited.request("POST", f"/seats?key={key}", json={"name": "Bo"}).json()["seat"] == 1
    with socket_of(invited, f"?key={key}", additional_headers=home.headers) as television:
        assert television.next()["type"] == "update"
    invitation = ada.request("POST", "/seats/0/invite").json()
    assert invitation["url"].endswith(f"/t/{ada.code}?key={key}#invite={invitation['invite']}")
    assert invited.request("POST", f"/rejoin?key={key}", json={"invite": invitation["invite"]}).is_success


def test_guesses_sent_at_once_count_as_many(strict):
    async def guesses(headers):
        async with httpx.AsyncClient(base_url=strict.url, headers=headers, **PLAIN) as http:
            paths = (f"/api/tables/B{code[1:]}" for code in islice(_wrong_codes, 40))
            return [reply.status_code for reply in await asyncio.gather(*map(http.get, paths))]

    assert asyncio.run(guesses(Network(strict).headers)).count(404) == GUESSES


def test_an_ipv6_home_is_one_client_and_a_forged_address_is_none(strict):
    homes = [Network(strict, f"192.0.2.{n}, 2001:db8:0:{n:x}::{n}") for n in range(GUESSES + 1)]
    assert [home.guess() for home in homes] == [404] * GUESSES + [429]
    assert Network(strict, "2001:db8:0:100::1").guess() == 404


def test_forwarded_addresses_are_not_believed_if_the_host_has_no_proxy(tmp_path):
    with Server(tmp_path / "tables.sqlite", "--limits", SCALE, "--proxy", "none") as server:
        assert [Network(server).guess() for _ in range(GUESSES + 1)] == [404] * GUESSES + [429]
        link = server.http.get("/api/link", headers={"X-Forwarded-Proto": "https"})
        assert link.json()["url"].startswith("https://")


def test_new_tables(strict):
    home, most = Network(strict), round(limits.NEW_TABLES.burst * SCALE)
    replies = [home.http.post("/api/tables", json={"game": "rally", "name": "A"}) for _ in range(most + 5)]
    assert {reply.status_code for reply in replies[:most]} == {201}
    assert (429, "too_many_tables") in {refusal(reply) for reply in replies if reply.is_error}
    Player.create(Network(strict), "rally")


def test_sockets_are_capped_and_watchers_leave_room_for_players(strict):
    home = Network(strict)
    ada = Player.create(home, "rally")
    watcher, visitor = spectator(ada), Player(Network(strict), ada.code)

    def fill(sockets, player, number):
        assert {sockets.enter_context(socket(player)).next()["type"] for _ in range(number)} == {"update"}
        assert greeting(player)["error"] == "too_many_connections"

    with ExitStack() as sockets:
        fill(sockets, watcher, round(limits.WATCHING_SOCKETS_EACH * SCALE))
        fill(sockets, visitor, round((limits.WATCHERS - limits.WATCHING_SOCKETS_EACH) * SCALE))
        fill(sockets, ada, round(limits.SEAT_SOCKETS * SCALE))
    until(lambda: greeting(watcher)["type"] == greeting(ada)["type"] == "update")


def test_large_replays_are_capped_and_checked_like_small_ones(strict):
    home, replay = (
        Network(strict),
        (Path(__file__).parents[1] / "released/0.1/rally-replay.json").read_bytes(),
    )

    def check(content, network=home):
        return network.http.post("/api/replays/check", content=content)

    def slowly():
        yield replay
        abroad = Network(strict)
        abroad.http.get("/healthz")  # By when the server has read the head of this request.
        assert refusal(check(iter([b"{}"]), abroad)) == (429, "too_many_uploads")

    padding = b" " * limits.SMALL_REPLAY
    assert check(replay + padding).json() == check(replay).raise_for_status().json()
    assert check(b"[]" + padding).json() == check(b"[]").json()
    assert check(slowly()).json() == check(replay).raise_for_status().json()
