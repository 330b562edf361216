"""How many tables a server holds, and for how long."""

import asyncio

from tests.kit.server import Player
from tests.tables.play import gather, refusal


def test_a_full_hall_opens_no_table_but_serves_every_stored_one(room):
    (ada,) = gather(room, 1)
    room.wait(70)
    room.restart()
    room.manager.most_tables = 1
    (bo,) = gather(room, 1)
    assert refusal(room.http.post("/api/tables", json={"game": "rally", "name": "Cy"})) == (
        503,
        "server_full",
    )
    ada.act("add_bot")
    assert Player.join(room, bo.code, "Di").seat == 1


def test_a_full_hall_puts_idle_tables_away_sooner(room):
    room.manager.most_tables = 2
    (idle,), (busy,) = gather(room, 1), gather(room, 1)
    room.connect(busy)
    room.wait(160)
    (new,) = gather(room, 1)
    assert room.loaded.keys() == {busy.code, new.code}
    idle.act("add_bot")


def test_tables_opened_at_once_do_not_pass_the_bound(room):
    room.manager.most_tables = 3

    async def rush():
        opened = (room.manager.create("ricochet", {}, "Ada") for _ in range(10))
        await asyncio.gather(*opened, return_exceptions=True)

    room.run(rush)
    assert len(room.loaded) == 3
