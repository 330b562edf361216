"""RoboRally's bots on a server that has yet to compile the simulator."""

import asyncio

from robotable.core.lanes import COMPILING
from robotable.rally import simulator
from tests.tables.play import gather


def test_bots_wait_for_the_compiler_outside_their_time_limit_and_the_page_can_tell(room, monkeypatch):
    compiled, run = asyncio.Event(), room.pools.run

    async def held_up(lane, *work):
        return await (compiled.wait() if lane is COMPILING else run(lane, *work))

    async def finish():
        compiled.set()

    monkeypatch.setattr(room.pools, "run", held_up)
    monkeypatch.setattr(simulator, "_found", set())
    monkeypatch.setattr(type(simulator.CACHE), "is_compiled", lambda _: compiled.is_set())
    (ada,) = gather(room, 1, "rally")
    ada.act("add_bot", level="expert")
    ada.act("start")
    room.connect(ada)
    ada.act("program", registers=ada.view()["hand"][:5])
    room.wait(2)
    assert (room.pools.bots.answers, ada.view()["awaited"]) == ([], [1])
    assert room.http.get("/api/rally/simulator").json() == {"compiled": False}
    room.run(finish)
    room.wait(2)
    assert room.pools.bots.answers[0].actions[-1].type == "program"
    assert room.http.get("/api/rally/simulator").json() == {"compiled": True}
