"""What a player keeps when their phone locks or loses the network, and following a table by polling."""

import pytest

from robotable.tables import live
from robotable.tables.actions import Envelope
from robotable.tables.table import hashed
from tests.tables.play import begin, gather, refusal, seats, solvable_round, spectator, time_left


class Page:
    """A seat's socket, with the heartbeats that a page sends."""

    def __init__(self, room, player):
        self.room, self.player, self.view = room, player, spectator(player).view
        self.hang_up = room.connect(player)
        self.sent = 0

    def act(self, type, **fields):
        self.sent += 1
        envelope = Envelope(id=str(self.sent), type=type, **fields)
        self.room.run(self.room.loaded[self.player.code].act, hashed(self.player.token), envelope)

    def stay(self, seconds):
        for _ in range(seconds):
            self.room.run(self.room.loaded[self.player.code].heartbeat, self.player.seat)
            self.room.wait(1)


@pytest.fixture
def pages(room):
    """Ada's and Bo's, at a table where no request keeps anyone present any more."""
    made = [Page(room, player) for player in gather(room)]
    room.wait(60)
    made[0].act("start")
    return made


@pytest.fixture
def demonstrator(room, pages):
    ada, bo = pages
    bo.act("bid", moves=30)
    for page in pages:
        page.act("done")
    assert ada.view()["phase"] == "demonstrating"
    return bo


def test_a_player_whose_phone_locks_keeps_their_vote(room, pages):
    ada, bo = pages
    bo.hang_up()
    room.wait(7)
    assert seats(ada.player, "present") == [True, False]
    ada.act("skip")
    assert ada.view()["phase"] == "thinking"
    ada.act("bid", moves=9)
    ada.act("done")
    assert (ada.view()["phase"], ada.view()["awaited"]) == ("bidding", [1])


def test_a_player_who_left_before_the_round_counts_for_a_minute(room):
    ada, bo = [Page(room, player) for player in gather(room)]
    bo.hang_up()
    room.wait(5)
    room.wait(30)
    ada.act("start")
    ada.act("skip")
    room.wait(29)
    assert ada.view()["phase"] == "thinking"
    room.wait(1)
    assert ada.view()["result"]["ending"] == "skipped"


@pytest.mark.parametrize("thinking", [1, 7, 8])
def test_the_table_waits_for_a_demonstrator_who_falls_silent_at_any_moment(room, demonstrator, thinking):
    demonstrator.stay(thinking)
    room.wait(12)
    assert demonstrator.view()["phase"] == "demonstrating"
    demonstrator.stay(1)
    assert time_left(demonstrator.player) == pytest.approx(7, abs=1)


def test_a_demonstrator_who_is_in_touch_fails_on_time(room, demonstrator):
    demonstrator.stay(int(time_left(demonstrator.player)) + 2)
    assert demonstrator.view()["phase"] == "review"


def test_the_wait_for_a_demonstrator_ends_after_thirty_seconds(room, demonstrator):
    demonstrator.hang_up()
    room.wait(29)
    assert demonstrator.view()["phase"] == "demonstrating"
    room.wait(2)
    assert demonstrator.view()["phase"] == "review"


def test_after_a_restart_a_demonstrator_has_a_whole_move(room, demonstrator):
    demonstrator.stay(7)
    room.restart(after=20)
    room.wait(4)
    room.connect(demonstrator.player)
    assert (demonstrator.view()["phase"], time_left(demonstrator.player)) == ("demonstrating", 8)


@pytest.fixture
def poll(monkeypatch):
    monkeypatch.setattr(live, "POLL_SECONDS", 0.01)
    return lambda player, **query: player.request("GET", "/updates", params=query)


def test_a_poll_gives_the_events_since_a_seq_or_nothing(room, poll):
    ada, bo = begin(room)
    seq = poll(bo).json()["seq"]
    assert poll(bo, since=seq).status_code == 204
    ada.act("bid", moves=9)
    update = poll(bo, since=seq).json()
    assert (update["seat"], [event["type"] for event in update["events"]]) == (1, ["bid"])
    assert refusal(poll(bo, since="soon")) == (422, "malformed")
    ada.act("remove", seat=1)
    assert refusal(poll(bo, since=seq)) == (401, "bad_token")


def test_polling_keeps_a_seat_present_as_a_socket_does(room, poll):
    ada, bo = gather(room)
    room.wait(60)
    poll(bo)
    room.wait(4)
    assert seats(ada, "present") == [False, True]
    room.wait(2)
    assert seats(ada, "present") == [False, False]


def test_a_page_that_opens_late_gets_the_last_three_rounds(room):
    players = ada, _ = begin(room)
    while ada.view()["round"] < 5:
        solvable_round(players)
        for player in players:
            player.act("skip")
    update = ada.look()
    events = ada.request("GET", "/events", params={"until": update["seq"]}).json()["events"]
    last = update["view"]["round"]
    assert events[0]["type"] == "round"
    assert [event["round"] for event in events if event["type"] == "round"] == [last - 2, last - 1, last]


def test_polls_and_recent_events_hold_no_other_seats_cards(room, poll):
    players = ada, bo = begin(room, 2, "rally")
    for player in players:
        player.act("program", registers=player.view()["hand"][:5])

    def loaded(player):
        replies = poll(player, since=1), player.request("GET", "/events", params={"until": 999})
        return [[e["seat"] for e in reply.json()["events"] if e["type"] == "loaded"] for reply in replies]

    assert [loaded(player) for player in (ada, bo, spectator(ada))] == [[[0], [0]], [[1], [1]], [[], []]]
