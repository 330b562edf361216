"""Quick reactions, which are no part of the game."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from robotable.server.limits import REACTIONS
from robotable.tables.listeners import OUTBOX, Listener
from robotable.tables.reactions import Reactions
from tests.kit.server import until
from tests.server.sockets import socket_of
from tests.tables.play import begin, gather, refusal, spectator


def react(player, reaction="bravo", **more):
    return player.request("POST", "/reactions", json={"reaction": reaction, **more})


def reactions_of(socket):
    return [(each["seat"], each["reaction"]) for each in socket.drain() if each["type"] == "reaction"]


def test_only_sockets_that_ask_are_told_and_nothing_is_committed_or_resent(server):
    ada, bo = begin(server, 2, "rally")
    (stranger,) = gather(server, 1)
    with (
        socket_of(spectator(ada), "?lean&reactions") as tv,
        socket_of(ada) as program,
        socket_of(stranger, "?reactions") as elsewhere,
    ):
        seq = program.drain()[-1]["seq"]
        tv.drain()
        elsewhere.drain()
        assert react(bo, "laugh").status_code == 204
        assert tv.drain() == [{"type": "reaction", "seat": bo.seat, "reaction": "laugh"}]
        assert program.drain() == elsewhere.drain() == []
        assert ada.look()["seq"] == seq
    with socket_of(ada, "?reactions&since=0") as resumed:
        assert "laugh" not in str(resumed.drain())


def test_it_takes_a_seat_and_one_of_the_six(server):
    (ada,) = gather(server, 1)
    assert refusal(react(spectator(ada))) == (401, "no_token")
    assert refusal(react(ada, "Any words at all")) == (422, "malformed")
    assert refusal(react(ada, text="Any words at all")) == (422, "malformed")


def test_the_host_alone_mutes_the_table(server):
    ada, bo = gather(server, 2)
    assert refusal(bo.send("mute_reactions", muted=True)) == (403, "not_host")
    with socket_of(spectator(ada), "?reactions") as tv:
        ada.act("mute_reactions", muted=True)
        assert bo.look()["table"]["reactions_muted"]
        assert refusal(react(bo, "oops")) == (409, "reactions_muted")
        ada.act("mute_reactions", muted=False)
        react(bo, "wow")
        assert reactions_of(tv) == [(bo.seat, "wow")]


def test_each_seat_has_a_limit_of_its_own_that_leaves_its_actions_alone(server):
    ada, bo = gather(server, 2)
    with socket_of(spectator(ada), "?reactions") as tv:
        tv.drain()
        replies = [react(ada) for _ in range(20)]
        refused = [reply for reply in replies if reply.status_code != 204]
        assert len(reactions_of(tv)) == len(replies) - len(refused) >= REACTIONS.burst
    assert refusal(refused[0]) == (429, "too_many_reactions")
    assert int(refused[0].headers["Retry-After"]) <= 1 / REACTIONS.per_second
    assert react(bo).status_code == 204
    ada.act("lock")


def test_a_client_without_a_socket_waits_for_the_next(server):
    (ada,) = gather(server, 1)
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(server.http.get, f"/api/tables/{ada.code.lower()}/reactions")
        until(lambda: react(ada, "love") and waiting.done())
    assert waiting.result().json()["reactions"][0] == {"type": "reaction", "seat": 0, "reaction": "love"}


def test_a_flood_of_them_never_gets_a_slow_client_dropped():
    async def flood():
        reactions, slow = Reactions(), Listener(None, None)
        with reactions.subscribed("BCDFG", slow):
            for _ in range(2 * OUTBOX):
                reactions.deliver("BCDFG", b"reaction")
        slow.send(b"update")
        return slow.farewell, await slow.next()

    assert asyncio.run(flood()) == (None, b"reaction")
