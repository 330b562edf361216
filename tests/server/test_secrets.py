"""What must never leave the server, or never be kept by it."""

import hashlib
import json
import sqlite3
from contextlib import closing

import pytest

from tests.kit.server import Player
from tests.server.samples import cards_in
from tests.server.sockets import socket_of
from tests.tables.play import begin, gather, solvable_round, spectator


@pytest.mark.parametrize("variant", ["classic", "holdem"])
def test_pitfall_no_message_to_a_rival_or_a_spectator_holds_a_hidden_card_or_the_seed(server, variant):
    ada, bo = gather(server, 2, "rally", variant=variant)
    watcher = spectator(ada)
    with socket_of(bo) as rival, socket_of(watcher) as television:
        ada.act("start")
        hand = ada.view()["hand"]
        ada.act("draft", registers=[*hand[:2], None, None, None])
        ada.act("program", registers=hand[:5])
        told = {bo: rival.drain(), watcher: television.drain()}
    with closing(sqlite3.connect(server.database)) as database:
        (setup,) = database.execute("SELECT setup FROM robotable_games WHERE code = ?", [ada.code]).fetchone()
    for listener, messages in told.items():
        with socket_of(listener, "?since=0") as resumed:
            messages += [resumed.next(), listener.look()]
        view = listener.view()
        assert cards_in(messages) == {*view["flop"], *view.get("hand", [])}
        assert json.loads(setup)["setup"]["seed"] not in json.dumps(messages)
        assert '"deck"' not in json.dumps(messages)
    assert "hand" not in watcher.view()


def test_pitfall_a_route_is_hidden_from_rivals_until_the_round_ends(room):
    players = ada, bo = begin(room, mode="race")
    route = solvable_round(players)
    ada.act("route", moves=route)
    assert ada.view()["route"] == [list(move) for move in route]
    assert (bo.view()["route"], bo.view()["slides"]) == ([], [])
    assert "route" not in spectator(ada).view()


def test_tokens_and_invitations_are_neither_stored_nor_logged_nor_shown(server):
    ada, bo = begin(server, 2, "rally")
    with socket_of(bo) as socket:
        socket.send(id="1", type="dance")
        shown = json.dumps([socket.drain(), ada.look()])
    invite = bo.request("POST", "/seats/1/invite").json()["invite"]
    phone = Player(server, **ada.request("POST", "/rejoin", json={"invite": invite}).json())
    with socket_of(bo) as refused:
        shown += json.dumps(refused.next())
    stored = b"".join(file.read_bytes() for file in server.database.parent.glob(f"{server.database.name}*"))
    assert hashlib.sha256(phone.token.encode()).hexdigest().encode() in stored
    for secret in (ada.token, bo.token, phone.token, invite):
        assert secret.encode() not in stored
        assert secret not in server.output + shown


def test_every_page_has_a_strict_policy(room):
    for path in ("/", "/t/BBBBB", "/web/index.html", "/web/icon.svg"):
        policy = room.http.get(path).headers["content-security-policy"]
        assert policy.startswith("default-src 'self'; script-src 'self' 'sha256-")
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
