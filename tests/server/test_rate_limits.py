import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from robotable.core.lanes import PUBLIC_SEARCHES
from robotable.core.worker_pool import WorkerPool
from robotable.rally import courses
from robotable.server import addresses, rate_limits, replays, searches
from robotable.server.admission import Admission
from robotable.server.errors import TooMany
from robotable.server.limits import REPEAT_SECONDS, Rate
from robotable.server.rate_limits import CLIENT, Places, RateLimiter, client_of
from robotable.store.store import StoredGame
from robotable.tables.errors import NotFound
from tests.kit.server import Player
from tests.tables.play import table


def test_a_meter_gives_its_burst_then_slows_then_refuses_and_refills():
    now = 1000.0
    rate_limiter = RateLimiter(Rate(2, 1, max_wait=1), 2, lambda: now, "code", "Slow down.")
    assert [rate_limiter.admit("ada") for _ in range(6)] == [-1.5, -1, -0.5, 0, 0.5, 1]
    for _ in range(3):
        with pytest.raises(TooMany, match=r"Slow down\. Try again in 2 seconds\.") as refused:
            rate_limiter.admit("ada")
    assert rate_limiter.admit("bo") == -1.5
    now += refused.value.retry_after
    assert rate_limiter.admit("ada") <= 0
    now += 1000
    assert rate_limiter.admit("ada") == -1.5, "idle time earns no more than the burst"


def test_a_meter_forgets_only_the_quietest(monkeypatch):
    monkeypatch.setattr(rate_limits, "REMEMBERED", 10)
    rate_limiter = RateLimiter(Rate(1, 1), 1, lambda: 0)
    for number in range(100):
        rate_limiter.charge(str(number))
        wait = rate_limiter.charge("busy")
    assert (len(rate_limiter), wait) == (10, 99)


def test_a_place_is_given_back_whatever_happens():
    places = Places(1, "code", "Full.")
    with pytest.raises(KeyError), places.hold("ada"), places.hold("bo"):
        with pytest.raises(TooMany), places.hold("ada"):
            pass
        raise KeyError
    assert places._held == {}


def test_what_an_address_counts_as():
    assert client_of("::ffff:192.0.2.1") == client_of("192.0.2.1") != client_of("::ffff:192.0.2.2")
    assert client_of("2001:db8::1") == client_of("2001:DB8:0:ff:1:2:3:4") != client_of("2001:db8:0:100::1")
    assert client_of("fe80::1%eth0") == client_of("fe80::2")
    assert client_of("nonsense") == client_of("")


def test_a_wrong_code_cannot_be_watched_for_free_until_a_table_gets_it(room):
    now = 0
    admission = Admission(
        room.manager, searches.Searches(WorkerPool()), 0.02, lambda: now
    )  # Two guesses, and one more in 500 seconds.
    for now in (0, 1, REPEAT_SECONDS, REPEAT_SECONDS + 1):  # noqa: B007
        with pytest.raises(NotFound):
            room.run(admission.table, "AAAAA")
    now += 1
    with pytest.raises(TooMany):
        room.run(admission.table, "AAAAA")


def test_a_hosted_course_is_read_off_the_event_loop(room, monkeypatch):
    readers, read = [], courses.read_course
    monkeypatch.setattr(
        courses, "read_course", lambda text: readers.append(threading.get_ident()) or read(text)
    )
    text = "course Aside\nplace a at 0,0\nflag 1 at 2,0\nboard a\nd1 d2 .\n"
    ada = Player.create(room, "rally", course_file=text)
    ada.act("configure", game="rally", options={"course_file": text + "// Another."})
    assert ada.send("configure", game="rally", options={"course_file": "none"}).status_code == 422
    assert len(readers) == 3
    assert room.run(threading.get_ident) not in readers


def test_a_table_does_not_read_its_course_again_however_many_others_are_in_play(room, monkeypatch):
    text = "course Kept\nplace a at 0,0\nflag 1 at 3,0\nboard a\nd1 d2 d3 .\n"
    ada = Player.create(room, "rally", course_file=text)
    courses.hosted_course.cache_clear()
    monkeypatch.setattr(courses, "read_course", None)
    ada.act("add_bot")
    assert table(ada)["most"] == 3


def test_qr_codes_are_drawn_off_the_event_loop(room, monkeypatch):
    drawers = []
    monkeypatch.setattr(addresses, "_qr", lambda url: drawers.append(threading.get_ident()) or "")
    ada = Player.create(room, "rally")
    room.http.get(f"/api/tables/{ada.code}/link")
    room.http.post(f"/api/tables/{ada.code}/seats/0/invite", headers={"Authorization": f"Bearer {ada.token}"})
    assert len(drawers) == 2
    assert room.run(threading.get_ident) not in drawers


def test_one_client_has_one_stored_game_in_memory_at_a_time(room, monkeypatch):
    reading, most = [], []

    async def finished_game(store, game_id):
        reading.append(game_id)
        await asyncio.sleep(0.05)
        most.append(len(reading))
        reading.pop()
        return StoredGame("rally", "{}", "[]"), []

    monkeypatch.setattr(replays, "finished_game", finished_game)
    with ThreadPoolExecutor(4) as threads:
        assert all(reply.is_success for reply in threads.map(room.http.get, ["/api/replays/any"] * 4))
    assert most == [1] * 4


def test_a_backlog_of_searches_does_not_hold_up_another_client(monkeypatch):
    order = []

    async def run(pool, lane, work, client, progress):
        async with workers:
            await asyncio.sleep(0)
            order.append(client)

    async def ask(shared, client):
        CLIENT.set(client)
        await shared.in_worker(None, client)

    async def crowd(shared):
        await asyncio.gather(*(ask(shared, client) for client in ["greedy"] * 20 + ["ada"]))

    workers = asyncio.Semaphore(PUBLIC_SEARCHES.workers)
    monkeypatch.setattr(WorkerPool, "run", run)
    asyncio.run(crowd(searches.Searches(WorkerPool())))
    assert order.index("ada") == PUBLIC_SEARCHES.workers


def test_reading_is_slowed_by_the_time_that_it_took_even_if_it_failed(monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    def refuse():
        raise ValueError

    monkeypatch.setattr(time, "thread_time", iter([0, 1, 1, 100]).__next__)
    monkeypatch.setattr(asyncio, "sleep", sleep)
    shared = searches.Searches(WorkerPool())
    assert asyncio.run(shared.in_thread(abs, -1)) == 1
    with pytest.raises(ValueError):
        asyncio.run(shared.in_thread(refuse))
    assert waits[0] < 0 < waits[1]
