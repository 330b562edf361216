"""A network between one device and a server, on loopback, that can fail as Wi-Fi does."""

import asyncio
import threading
from contextlib import suppress


class Relay:
    """`with Relay(server) as relay:` is a server's stand-in for a `Device`."""

    def __init__(self, server, *, sockets=True):
        """Without `sockets`, a request for a WebSocket is never answered."""
        self.server, self.sockets = server, sockets
        self._up = asyncio.Event()
        self._up.set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        listening = asyncio.start_server(self._serve, "127.0.0.1", 0)
        self._listener = asyncio.run_coroutine_threadsafe(listening, self._loop).result()
        self.port = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._close(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def cut(self):
        """From now on nothing gets through, and neither end is told."""
        self._up.clear()

    def mend(self):
        """New connections work. One that has lost anything is closed as soon as either end uses it."""
        self._loop.call_soon_threadsafe(self._up.set)

    async def _close(self):
        self._listener.close()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    async def _serve(self, from_device, to_device):
        writers, broken = [to_device], asyncio.Event()
        try:
            with suppress(OSError, asyncio.CancelledError):
                from_server, to_server = await asyncio.open_connection("127.0.0.1", self.server.port)
                writers.append(to_server)
                ways = (
                    self._carry(from_device, to_server, broken),
                    self._carry(from_server, to_device, broken),
                )
                await asyncio.wait(map(asyncio.create_task, ways), return_when=asyncio.FIRST_COMPLETED)
                await self._up.wait()
        finally:
            for writer in writers:
                writer.close()

    async def _carry(self, reader, writer, broken):
        with suppress(OSError):
            while data := await reader.read(65536):
                if not self._up.is_set():
                    broken.set()
                elif broken.is_set():
                    return
                elif self.sockets or b"upgrade: websocket" not in data.lower():
                    writer.write(data)
                    await writer.drain()
