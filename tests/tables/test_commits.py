"""Check, commit, then tell: repeated ids, a failing database, and faults in a game."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from robotable.core.game import JobDone
from robotable.core.worker_pool import WorkerDied
from robotable.tables.actions import Envelope
from robotable.tables.table import hashed
from tests.kit.server import Player, until
from tests.tables.play import (
    begin,
    gather,
    heard,
    listen,
    refusal,
    seats,
    solvable_round,
    spectator,
    table,
    time_left,
)
from tests.tables.room import Room


def fault(*_):
    raise ZeroDivisionError("a secret detail")


@pytest.fixture
def held(room, monkeypatch):
    """Holds the next commit back: `entered` is set once it waits, and setting `gate` lets it through."""
    entered, gate, commit = Event(), Event(), room.store.commit

    async def slow_commit(*arguments):
        entered.set()
        await asyncio.to_thread(gate.wait)
        return await commit(*arguments)

    def hold():
        monkeypatch.setattr(room.store, "commit", slow_commit)
        return entered, gate

    yield hold
    gate.set()


def test_a_repeated_id_gets_its_first_reply_whatever_has_happened_since(room):
    ada, _ = gather(room)
    first = ada.act("add_bot", id="once")
    ada.act("configure", game="rally")
    assert ada.act("add_bot", id="once") == ada.act("bid", moves=3, id="once") == first
    room.restart()
    before = ada.look()
    assert ada.act("add_bot", id="once") == first
    assert ada.look() == before


def test_a_repeated_id_counts_once_when_sent_at_once(room):
    ada, _ = gather(room)
    with ThreadPoolExecutor(8) as threads:
        assert len(set(threads.map(lambda _: ada.act("add_bot", id="once"), range(8)))) == 1
    assert seats(ada, "bot") == [False, False, True]


def test_ids_are_each_players_own(room):
    ada, bo = begin(room)
    ada.act("bid", moves=9, id="1")
    bo.act("bid", moves=8, id="1")
    assert len(ada.view()["bids"]) == 2


def test_a_repeated_id_gets_its_first_refusal(room):
    ada, bo = gather(room)
    first = [bo.send("skip", id="early").json(), bo.send("pause", id="bold").json()]
    ada.act("start")
    ada.act("make_host", seat=1)
    assert [bo.send("skip", id="early").json(), bo.send("pause", id="bold").json()] == first
    assert [reply["error"] for reply in first] == ["not_playing", "not_host"]


def test_a_refusal_holds_for_a_repeat_that_was_already_waiting(room):
    ada, bo = gather(room)

    async def race():
        live, skip = await room.manager.table(ada.code), Envelope(id="once", type="skip")
        sent = (bo, skip), (ada, Envelope(id="go", type="start")), (bo, skip)
        return await asyncio.gather(
            *(live.act(hashed(p.token), action) for p, action in sent), return_exceptions=True
        )

    first, _, again = room.run(race)
    assert first.code == again.code == "not_playing"


def test_simultaneous_actions_all_count(room):
    players = begin(room, 12)
    with ThreadPoolExecutor(12) as threads:
        seqs = list(threads.map(lambda player: player.act("bid", moves=9), players))
    assert len(set(seqs)) == 12
    assert [bid["seat"] for bid in players[0].view()["bids"]] == sorted(range(12), key=seqs.__getitem__)


def test_nothing_is_told_before_it_is_committed(room, held):
    ada, bo = begin(room)
    listener, before = listen(room, bo), bo.look()
    heard(room, listener)
    entered, gate = held()
    with ThreadPoolExecutor(1) as thread:
        bid = thread.submit(ada.act, "bid", moves=9)
        until(entered.is_set)
        meanwhile = bid.done(), bo.look(), heard(room, listener)
        gate.set()
    assert meanwhile == (False, before, [])
    assert [update["seq"] for update in heard(room, listener)] == [bid.result()]


def test_a_commit_that_ends_after_its_table_was_closed_starts_no_bot(room, held):
    (ada,) = gather(room, 1, "rally")
    ada.act("add_bot")
    live = room.run(room.manager.table, ada.code)
    entered, gate = held()
    start = Envelope(id="go", type="start")
    starting = room.http.portal.start_task_soon(live.act, hashed(ada.token), start)
    until(entered.is_set)
    room.run(live.close)
    gate.set()
    assert starting.result() == live.seq
    room.run(asyncio.sleep, 0)
    assert (live.table.status, room.pools.bots.answers) == ("playing", [])


def test_a_failed_commit_changes_nothing_and_may_be_sent_again(room):
    ada, bo = begin(room)
    listener, before = listen(room, bo), bo.look()
    stored = room.sql("SELECT * FROM robotable_tables")
    heard(room, listener)
    room.break_log()
    assert refusal(ada.send("bid", moves=9, id="once")) == (503, "unavailable")
    assert refusal(spectator(ada).request("POST", "/seats", json={"name": "Cy"})) == (503, "unavailable")
    assert refusal(room.http.post("/api/tables", json={"game": "rally", "name": "Di"})) == (
        503,
        "unavailable",
    )
    assert (bo.look(), heard(room, listener)) == (before, [])
    assert room.sql("SELECT * FROM robotable_tables") == stored
    room.mend_log()
    assert ada.act("bid", moves=9, id="once") == before["seq"] + 1


def test_clocks_stand_while_the_database_is_gone_and_the_log_says_so_once(room, caplog):
    ada, _ = begin(room, hourglass=10)
    ada.act("bid", moves=9)
    room.sql("ALTER TABLE robotable_heartbeat RENAME TO gone")
    room.wait(30)
    room.sql("ALTER TABLE gone RENAME TO robotable_heartbeat")
    room.run(room.manager.beat)
    assert (ada.view()["phase"], time_left(ada)) == ("bidding", 10)
    logged = [record.levelname for record in caplog.records if record.name.startswith("robotable")]
    assert logged == ["ERROR", "WARNING"]


def test_a_bot_whose_move_was_lost_with_a_commit_makes_it_again(room):
    ada, _, _ = begin(room, 3, "rally")
    ada.act("program", registers=ada.view()["hand"][:5])
    ada.act("pause")
    ada.act("hand_to_bot", seat=1)
    ada.act("resume")
    room.wait()
    room.break_log()
    room.wall += 2
    assert refusal(ada.send("add_time")) == (503, "unavailable")
    room.mend_log()
    room.wait()
    assert ada.view()["awaited"] == [2]


def test_a_timeout_that_ends_a_game_is_not_filed_under_the_rematch(room):
    ada, _ = players = begin(room, mode="race", hourglass=1, chips_to_win=1)
    ada.act("route", moves=solvable_round(players))
    game_id = table(ada)["game_id"]
    room.wall += 1
    ada.act("rematch")
    assert "finished" in [
        event["type"] for event in room.http.get(f"/api/replays/{game_id}").json()["events"]
    ]


@pytest.mark.parametrize("broken", ["apply", "public_view"])
def test_a_fault_in_an_action_changes_nothing(room, monkeypatch, broken):
    ada, _ = begin(room)
    before = ada.look()
    with monkeypatch.context() as patch:
        patch.setattr(room.games["ricochet"], broken, fault)
        reply = ada.send("bid", moves=9)
    assert refusal(reply) == (500, "server_fault")
    assert "secret" not in reply.text
    room.restart()
    assert ada.look() == before


def test_the_host_can_end_a_game_whose_timeout_is_at_fault(room, monkeypatch):
    ada, _ = begin(room, hourglass=1)
    ada.act("bid", moves=9)
    monkeypatch.setattr(room.games["ricochet"], "expire", fault)
    room.wall += 1
    ada.act("end_game")
    assert ada.look()["status"] == "lobby"


def test_a_fault_in_one_seats_view_does_not_keep_the_news_from_the_others(room, monkeypatch):
    ada, bo = begin(room)
    game, listeners = room.games["ricochet"], [listen(room, ada), listen(room, bo)]
    view = game.private_view
    monkeypatch.setattr(game, "private_view", lambda state, seat: view(state, seat) if seat else fault())
    seq = bo.act("bid", moves=9)
    assert listeners[0].farewell == "fault"
    assert heard(room, listeners[1])[-1]["seq"] == seq


def test_news_that_cannot_be_shown_dismisses_the_listeners_and_the_commit_stands(room, monkeypatch):
    ada, bo = begin(room)
    listener = listen(room, bo)
    monkeypatch.setattr("robotable.tables.patches.to_json", fault)
    seq = ada.act("bid", moves=9)
    assert (listener.farewell, bo.look()["seq"]) == ("fault", seq)


def test_a_result_that_the_game_declines_is_offered_again_only_at_its_next_question(room, monkeypatch):
    ada, bo = begin(room)
    for player in (ada, bo):
        room.connect(player)
    ada.act("bid", moves=9)
    room.wait()
    game, facts = room.games["ricochet"], []
    notify = game.notify
    monkeypatch.setattr(game, "notify", lambda *given: facts.append(type(given[1])) or notify(*given))
    live = room.run(room.manager.table, ada.code)

    def offers(player, kind, **fields):
        facts.clear()
        room.run(live.act, hashed(player.token), Envelope(id=kind, type=kind, **fields))
        return facts.count(JobDone)

    assert (offers(bo, "bid", moves=8), offers(ada, "done")) == (0, 0)
    assert offers(bo, "done") > 0


def test_a_bot_that_fails_gets_the_default_like_anyone(room, monkeypatch):
    monkeypatch.setattr(room.games["rally"], "bots", {"medium": fault})
    (ada,) = gather(room, 1, "rally", timer=5)
    ada.act("add_bot")
    ada.act("start")
    ada.act("program", registers=ada.view()["hand"][:5])
    room.wait(time_left(ada) + 1)
    assert room.sql("SELECT seq FROM robotable_log WHERE events LIKE '%timed_out%'")


def test_a_bot_whose_worker_dies_decides_again(room, monkeypatch):
    deaths, run = [WorkerDied()], room.pools.bots.run

    async def die_once(*arguments):
        if deaths:
            raise deaths.pop()
        return await run(*arguments)

    monkeypatch.setattr(room.pools.bots, "run", die_once)
    ada, _ = gather(room, 2, "rally")
    ada.act("add_bot")
    ada.act("start")
    ada.act("program", registers=ada.view()["hand"][:5])
    room.wait(6)
    assert (deaths, ada.view()["awaited"]) == ([], [1])


def test_a_server_that_loses_the_race_for_a_seq_reloads_and_tries_again(room):
    ada, bo = begin(room)
    other = Room(room.database).start()
    try:
        Player(other, bo.code, bo.seat, bo.token).act("bid", moves=8)
    finally:
        other.stop()
    ada.act("bid", moves=9)
    assert [bid["moves"] for bid in ada.view()["bids"]] == [8, 9]


def test_a_listener_that_stops_reading_is_dropped_and_the_table_goes_on(room, monkeypatch):
    monkeypatch.setattr("robotable.tables.listeners.OUTBOX", 3)
    ada, bo = begin(room)
    listener = listen(room, bo)
    for moves in range(9, 3, -1):
        ada.act("bid", moves=moves)
    assert (listener.farewell, len(heard(room, listener))) == ("too_slow", 3)


def test_a_seats_next_owner_does_not_hear_the_hands_of_its_last(room):
    ada, bo = begin(room, 2, "rally")
    ada.act("end_game")
    bo.act("leave")
    cy = Player.join(room, ada.code, "Cy")
    ada.act("start")
    (update,) = heard(room, listen(room, cy, since=0))
    assert [event["hand"] for event in update["events"] if event["type"] == "dealt"] == [cy.view()["hand"]]


def test_a_resume_from_too_long_ago_gets_the_view_alone(room, monkeypatch):
    monkeypatch.setattr("robotable.tables.feed.RESUME_COMMITS", 2)
    ada, _ = begin(room)
    seq = ada.act("bid", moves=9)
    told = [heard(room, listen(room, ada, since))[0] for since in (seq - 2, seq - 3, seq + 1)]
    assert [(update["seq"], bool(update["events"])) for update in told] == [(seq, True), *[(seq, False)] * 2]
