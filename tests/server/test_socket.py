"""A table's WebSocket."""

import json
from contextlib import ExitStack
from itertools import cycle

import pytest
from websockets import ConnectionClosed

from robotable.server.limits import MAX_MESSAGE
from tests.kit.server import Player
from tests.server.samples import NOT_OBJECTS
from tests.server.sockets import events_of, socket_of
from tests.tables.play import begin, gather, spectator


def error(message):
    assert message["type"] == "error" and message["message"]
    return message["status"], message["error"]


def test_the_view_comes_first_and_an_action_is_told_and_then_acknowledged(server):
    ada, _ = gather(server, 2, "rally")
    with socket_of(ada) as socket:
        assert socket.connection.subprotocol == "robotable"
        first = socket.next()
        assert first | {"now": 0} == ada.look() | {"now": 0}
        socket.send(id="go", type="start")
        update, ack = socket.next(), socket.next()
        assert ack == {"type": "ack", "id": "go", "seq": first["seq"] + 1}
        assert (update["seq"], update["view"]) == (ack["seq"], ada.view())
        socket.send(id="go", type="start")
        assert socket.drain() == [ack]
    assert ada.act("start", id="go") == ack["seq"]


@pytest.mark.parametrize("subprotocols", [None, ["chat"]])
def test_a_program_may_send_its_token_in_the_header(server, subprotocols):
    ada = Player.create(server, "rally")
    header = {"Authorization": f"Bearer {ada.token}"}
    with socket_of(ada, subprotocols=subprotocols, additional_headers=header) as socket:
        assert socket.next()["seat"] == 0
    with socket_of(ada, subprotocols=subprotocols) as socket:
        assert socket.next()["seat"] is None


def test_a_resumed_socket_gets_exactly_the_events_that_it_missed(server):
    ada, bo = gather(server, 2, "rally")
    with socket_of(bo) as steady:
        since = steady.next()["seq"]
        ada.act("start")
        for player in (ada, bo):
            player.act("program", registers=player.view()["hand"][:5])
        told = steady.drain()
    with socket_of(bo, f"?since={since}") as resumed:
        update = resumed.next()
    assert (update["seq"], update["events"]) == (told[-1]["seq"], events_of(told))
    assert {event["seat"] for event in update["events"] if event["type"] == "dealt"} == {bo.seat}
    with socket_of(bo, f"?since={update['seq']}") as resumed:
        assert resumed.next()["events"] == []


def test_others_hear_nothing_of_a_draft(server):
    ada, bo = begin(server, 2, "rally")
    with socket_of(ada) as own, socket_of(bo) as rival:
        own.next(), rival.next()
        draft = [ada.view()["hand"][0], None, None, None, None]
        ada.act("draft", registers=draft)
        assert (own.next()["view"]["draft"], rival.drain()) == (draft, [])


def test_a_draft_is_a_patch_for_its_owner_and_nothing_for_a_rival(server):
    ada, bo = gather(server, 2, "rally")
    ada.act("start")
    with socket_of(ada, "?lean") as own, socket_of(bo, "?lean") as rival:
        assert own.next()["type"] == rival.next()["type"] == "update"
        draft = [ada.view()["hand"][0], None, None, None, None]
        ada.act("draft", registers=draft)
        patch = own.next()
        assert (patch["type"], patch["table"], patch["view"]["draft"]) == ("patch", {}, draft)
        assert "course" not in patch["view"]
        assert rival.drain() == []


def test_errors_are_typed_and_leave_the_socket_open(server):
    ada, bo = begin(server, 2, "rally")
    with socket_of(bo) as socket, socket_of(spectator(ada)) as watcher:
        seq = socket.next()["seq"]
        for data in NOT_OBJECTS:
            socket.connection.send(data)
            assert error(socket.next()) == (422, "malformed")
        socket.connection.send(json.dumps({"id": "big", "type": "leave"}).ljust(MAX_MESSAGE + 1))
        assert error(socket.next()) == (413, "too_large")
        socket.send(id="a", type="pause")
        socket.send(id="b", type="program", registers=[])
        socket.send(id="\ud83e", type="leave")
        replies = [(reply["id"], reply["status"]) for reply in socket.drain()]
        assert replies == [("a", 403), ("b", 409), ("\ud83e", 422)]
        watcher.send(id="c", type="pause")
        assert error(watcher.drain()[-1]) == (401, "no_token")
    assert ada.look()["seq"] == seq


def test_a_huge_message_closes_its_socket_only(server):
    ada = Player.create(server, "rally")
    with socket_of(ada) as socket:
        socket.next()
        with pytest.raises(ConnectionClosed):  # Perhaps before it has all been sent.
            socket.connection.send(" " * (65 * MAX_MESSAGE))
            socket.next()
    assert ada.look()["seq"] == 1


def test_a_burst_is_answered_in_full_and_in_order(server):
    with socket_of(Player.create(server, "rally")) as socket:
        socket.next()
        for number in range(1500):
            socket.send(id=str(number))
        assert [reply["id"] for reply in socket.drain()] == [str(number) for number in range(1500)]


def test_a_burst_of_commits_is_told_and_acknowledged_in_order(server):
    with socket_of(Player.create(server, "rally"), "?lean") as socket:
        socket.next()
        ids = [f'"é\\{number}' if number % 3 else str(number) for number in range(300)]
        for action_id, game in zip(ids, cycle(["ricochet", "rally"])):
            socket.send(id=action_id, type="configure", game=game)
        replies = socket.drain()
    assert [reply["id"] for reply in replies[1::2]] == ids
    assert [reply["seq"] for reply in replies[::2]] == [reply["seq"] for reply in replies[1::2]]


def test_a_socket_that_is_turned_away_is_told_why(server):
    ada = Player.create(server, "rally")
    cases = [
        (Player(server, "AAAAA"), {}, (404, "no_such_table")),
        (Player(server, ada.code, token="wrong"), {}, (401, "bad_token")),
        *((ada, {"query": f"?since={since}"}, (422, "malformed")) for since in ("-1", "x", "", "9" * 30)),
        *((ada, {"origin": site}, (403, "bad_origin")) for site in ("http://other.test", "null", "http://[")),
    ]
    for player, arguments, expected in cases:
        with socket_of(player, **arguments) as socket:
            assert (error(socket.next()), socket.close_code()) == (expected, 4000 + expected[0])
    with socket_of(ada, origin=server.url) as socket:
        assert socket.next()["seat"] == 0


@pytest.mark.parametrize("how", ["removed", "moved"])
def test_a_socket_whose_seat_is_lost_hears_no_more(server, how):
    ada, bo = begin(server, 2, "rally")
    with socket_of(bo) as socket:
        socket.next()
        if how == "removed":
            ada.act("remove", seat=1)
        else:
            invite = bo.request("POST", "/seats/1/invite").json()["invite"]
            ada.request("POST", "/rejoin", json={"invite": invite})
        assert socket.close_code() == 4401


def test_twenty_sockets_hear_the_same_story(server):
    players = gather(server, 20, hourglass=600)
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket_of(player)) for player in players]
        for socket in sockets:
            socket.next()
        players[0].act("start")
        for socket in sockets:
            socket.send(id="bid", type="bid", moves=9)
        early = [socket.drain() for socket in sockets]
        stories = [events_of(first + socket.drain()) for first, socket in zip(early, sockets, strict=True)]
    assert all(story == stories[0] for story in stories)
    assert sorted(event["seat"] for event in stories[0] if event["type"] == "bid") == list(range(20))
