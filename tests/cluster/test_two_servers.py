"""Two real servers share one real PostgreSQL, and no player sticks to either."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

from tests.kit.postgres import sql
from tests.kit.server import Player, until
from tests.server.sockets import events_of, socket_of
from tests.server.test_reactions import react, reactions_of
from tests.tables.play import begin, gather, play_ricochet, refusal, seats, spectator, time_left


def via(server, player):
    return Player(server, player.code, player.seat, player.token)


class RoundRobin:
    """Stands for a server, and sends each request to the next."""

    def __init__(self, servers):
        self._servers = cycle(servers)

    @property
    def http(self):
        return next(self._servers).http


def keeper(server, player):
    return sql(server.database_url, f"SELECT keeper FROM robotable_tables WHERE code = '{player.code}'")[0][0]


def told(player):
    """Every public event of the table so far."""
    with socket_of(spectator(player), "?since=0") as socket:
        return socket.next()["events"]


def test_a_game_is_played_to_its_replay_through_each_in_turn(pair):
    players = begin(RoundRobin(pair), 3, chips_to_win=1)
    play_ricochet(players)
    game_id = players[0].look()["table"]["game_id"]
    assert [server.http.get(f"/api/replays/{game_id}").json()["names"] for server in pair] == [
        ["Ada", "Bo", "Cy"]
    ] * 2


def test_what_one_has_acknowledged_the_other_shows_and_builds_on(pair):
    a, b = pair
    (ada,) = gather(a, 1)
    ada.act("start")
    for _ in range(5):
        seq = via(b, ada).act("pause")
        assert (ada.look()["seq"] >= seq, ada.look()["table"]["paused"]) == (True, True)
        guest = Player.join(b, ada.code, "Bo")
        ada.act("resume")
        via(b, guest).act("bid", moves=9)
        via(a, guest).act("leave")
        assert refusal(guest.request("GET")) == (401, "bad_token")


def test_an_id_counts_once_whichever_server_gets_it(pair):
    a, b = pair
    ada, bo = gather(a)
    with ThreadPoolExecutor(8) as threads:
        seqs = threads.map(lambda server: via(server, ada).act("add_bot", id="once"), pair * 4)
    assert len(set(seqs)) == 1
    assert seats(ada, "bot") == [False, False, True]
    refused = bo.send("skip", id="early").json()
    ada.act("start")
    assert via(b, bo).send("skip", id="early").json() == bo.send("skip", id="early").json() == refused


def test_sockets_on_both_hear_a_rush_from_both_in_order(pair):
    players = begin(pair[0], 8, hourglass=600)
    watchers = [via(server, spectator(players[0])) for server in pair]

    def bid_down(player):
        sender = via(pair[player.seat % 2], player)
        return [(sender.act("bid", moves=moves), player.seat, moves) for moves in range(99, 87, -1)]

    with socket_of(watchers[0]) as first, socket_of(watchers[1], "?lean") as second:
        first.next(), second.next()
        with ThreadPoolExecutor(8) as threads:
            bids = sorted(bid for bids in threads.map(bid_down, players) for bid in bids)
        for socket in (first, second):
            messages = [socket.next()]
            while messages[-1]["seq"] < bids[-1][0]:
                messages.append(socket.next())
            seqs = [message["seq"] for message in messages]
            assert seqs == sorted(set(seqs))
            heard = [(e["seat"], e["moves"]) for e in events_of(messages) if e["type"] == "bid"]
            assert heard == [bid[1:] for bid in bids]


def test_a_hand_dealt_on_one_reaches_only_its_owner_on_the_other(pair):
    a, b = pair
    ada, bo = gather(a, 2, "rally")
    with socket_of(via(b, bo)) as own, socket_of(via(b, spectator(bo))) as public:
        own.next(), public.next()
        ada.act("start")
        dealt = [[e["hand"] for e in s.next()["events"] if e["type"] == "dealt"] for s in (own, public)]
    assert dealt == [[bo.view()["hand"]], []]


def test_a_commit_whose_notice_is_lost_is_still_heard(pair):
    a, b = pair
    ada, _ = begin(a)
    with socket_of(via(b, spectator(ada))) as socket:
        socket.next()
        cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"
        assert len(sql(a.database_url, cut)) >= 2
        seq = ada.act("bid", moves=9)
        assert socket.next()["seq"] == seq


def test_a_timeout_and_each_bots_program_happen_once(pair):
    a, b = pair
    ada, bo = gather(a, 2, "rally", timer=5)
    for _ in range(3):
        ada.act("add_bot", level="easy")
    with socket_of(ada), socket_of(via(b, bo)):
        ada.act("start")
        ada.act("program", registers=ada.view()["hand"][:5])
        until(lambda: "timed_out" in [event["type"] for event in told(ada)])
        ada.act("pause")
    kinds = Counter((event["type"], event.get("seat")) for event in told(via(b, bo)))
    assert kinds["timed_out", bo.seat] == 1
    log = sql(a.database_url, f"SELECT events FROM robotable_log WHERE code = '{ada.code}' ORDER BY seq")
    first_turn = "".join(row[0] for row in log).partition('"timed_out"')[0]
    assert [
        first_turn.count(f'{{"audience":{seat},"event":{{"seat":{seat},"registers"') for seat in (2, 3, 4)
    ] == [1] * 3


def test_players_carry_on_through_the_other_when_their_server_is_killed(pair):
    a, b = pair
    ada, bo = begin(a, hourglass=600)
    (cy,) = gather(a, 1, "rally")
    cy.act("add_bot", level="easy")
    cy.act("start")
    with socket_of(ada), socket_of(bo):
        seq, dead = ada.act("bid", moves=9, id="once"), keeper(a, cy)
        left, began = time_left(ada), time.monotonic()
        cy.act("hand_to_bot", seat=0, level="easy")
        a.kill()
    with socket_of(via(b, bo), f"?since={seq - 1}") as socket:
        assert [event["type"] for event in socket.next()["events"]] == ["bid"]
        assert via(b, ada).act("bid", moves=9, id="once") == seq
        assert via(b, bo).act("bid", moves=8) == seq + 1  # Nobody was marked away in between.
    until(lambda: keeper(b, cy) != dead)  # Though nobody has asked for it.
    until(lambda: via(b, spectator(cy)).view()["turn"] > 1)
    # With one server left there was no outage, so no time is given back.
    assert left - time_left(via(b, ada)) > (time.monotonic() - began) / 2


def test_a_reaction_reaches_the_sockets_of_both_once_and_muting_holds_on_both(pair):
    a, b = pair
    (ada,) = gather(a, 1)
    with socket_of(ada, "?reactions") as near, socket_of(spectator(via(b, ada)), "?reactions") as far:
        for socket in (near, far):
            socket.drain()
        react(ada, "wow")
        react(via(b, ada), "love")
        for socket in (near, far):
            told = (message for message in iter(socket.next, None) if message["type"] == "reaction")
            assert {next(told)["reaction"], next(told)["reaction"]} == {"wow", "love"}
            assert reactions_of(socket) == []
    ada.act("mute_reactions", muted=True)
    assert react(via(b, ada)).json()["error"] == "reactions_muted"
