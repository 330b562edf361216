import asyncio

import uvicorn
from websockets.asyncio.client import connect

from robotable.server import wire


def test_a_silent_socket_is_dropped_and_one_that_answers_pings_is_kept(monkeypatch):
    monkeypatch.setattr(wire, "QUIET_SECONDS", 0.1)
    monkeypatch.setattr(wire, "ANSWER_SECONDS", 2)

    async def scene():
        gone = asyncio.Queue()

        async def app(scope, receive, send):
            await receive()
            await send({"type": "websocket.accept"})
            gone.put_nowait((scope["path"], (await receive()).get("text")))

        config = uvicorn.Config(app, port=0, ws=wire.Wire, ws_ping_interval=None, lifespan="off")
        server = uvicorn.Server(config)
        serving = asyncio.create_task(server.serve())
        while not server.started:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        url = f"ws://127.0.0.1:{server.servers[0].sockets[0].getsockname()[1]}"
        alive = await connect(f"{url}/alive", proxy=None, ping_interval=None)
        dead = await connect(f"{url}/dead", proxy=None, ping_interval=None)
        dead.transport.pause_reading()
        assert await asyncio.wait_for(gone.get(), 60) == ("/dead", None)
        await alive.send("still here")
        assert await asyncio.wait_for(gone.get(), 60) == ("/alive", "still here")
        dead.transport.abort()
        await alive.close()
        server.should_exit = True
        await serving

    asyncio.run(scene())
