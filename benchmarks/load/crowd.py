"""Players who act at a steady rate, and what that costs the server."""

import asyncio
import statistics
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from process import Process
from websockets.asyncio.client import ClientConnection, connect

PATIENCE = 120


class Table(ABC):
    """Its players act one after another. An action is over when every one of them has heard of it."""

    def __init__(self) -> None:
        self.sockets: list[ClientConnection] = []
        self.updates = self.update_bytes = 0
        self._readers: list[asyncio.Task[None]] = []
        self._heard: list[int] = []
        self._awaited: int | None = None
        self._over: asyncio.Future[None] | None = None

    @abstractmethod
    async def send_action(self) -> None: ...

    @abstractmethod
    async def read(self, seat: int, message: str) -> None: ...

    async def connect(self, url: str, **arguments: Any) -> ClientConnection:
        """It offers compression and answers pings, as a browser does."""
        return await connect(url, proxy=None, ping_interval=None, open_timeout=PATIENCE, **arguments)

    def listen(self, socket: ClientConnection) -> None:
        async def read_all(seat: int) -> None:
            try:
                while True:
                    await self.read(seat, await socket.recv())
            except Exception as error:
                if self._over and not self._over.done():
                    self._over.set_exception(error)

        self._readers.append(asyncio.create_task(read_all(len(self.sockets))))
        self.sockets.append(socket)
        self._heard.append(0)

    def hear(self, seat: int, number: int, size: int) -> None:
        self.updates += 1
        self.update_bytes += size
        self._heard[seat] = number
        self.expect(self._awaited)

    def expect(self, number: int | None) -> None:
        """Which update holds the action that is under way."""
        self._awaited = number
        if number is not None and min(self._heard) >= number and not self._over.done():
            self._over.set_result(None)

    async def act(self) -> None:
        self._awaited, self._over = None, asyncio.get_running_loop().create_future()
        await self.send_action()
        async with asyncio.timeout(PATIENCE):
            await self._over

    def close(self) -> None:
        for reader, socket in zip(self._readers, self.sockets, strict=True):
            reader.cancel()
            socket.transport.abort()


@dataclass(frozen=True)
class Cost:
    cpu_ms: float  # For each action.
    delays: list[float]
    update_bytes: float
    megabytes: float

    @property
    def p99_ms(self) -> float:
        return statistics.quantiles(self.delays, n=100)[98] * 1000


def overall(rounds: Sequence[Cost]) -> Cost:
    """Means, since a median would leave out what comes seldom, such as a collection or a checkpoint."""
    return Cost(
        statistics.mean(cost.cpu_ms for cost in rounds),
        [delay for cost in rounds for delay in cost.delays],
        statistics.mean(cost.update_bytes for cost in rounds),
        rounds[-1].megabytes,
    )


async def hurry(tables: Sequence[Table], actions: int) -> None:
    """Unmeasured, and as fast as the server answers."""

    async def play(some: Sequence[Table]) -> None:
        for table in some:
            for _ in range(max(1, actions // len(tables))):
                await table.act()

    await asyncio.gather(*(play(tables[first::8]) for first in range(8)))


async def measure(server: Process, tables: Sequence[Table], actions: int, rate: float) -> Cost:
    """A delay counts from when the action was due, so that a stall cannot hide the actions behind it."""
    delays: list[float] = []

    async def play(number: int, table: Table) -> None:
        table.updates = table.update_bytes = 0
        for slot in range(number, actions, len(tables)):
            due = start + slot / rate
            await asyncio.sleep(due - time.perf_counter())
            await table.act()
            delays.append(time.perf_counter() - due)

    start = time.perf_counter() + 0.2
    playing = asyncio.gather(*(play(number, table) for number, table in enumerate(tables)))
    await asyncio.sleep(0.19)
    before = server.cpu_seconds()
    await playing
    return Cost(
        cpu_ms=(server.cpu_seconds() - before) * 1000 / actions,
        delays=delays,
        update_bytes=sum(table.update_bytes for table in tables) / sum(table.updates for table in tables),
        megabytes=server.megabytes(),
    )
