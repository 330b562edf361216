"""Robotable under load: endless rounds of Ricochet Robots, each action durable before anyone hears of it."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from tempfile import TemporaryDirectory
from typing import Self

import httpx
from crowd import Table
from process import Process, serving

_SEQ = re.compile(r'\{"type":"(?:update|patch)","seq":(\d+)')


@contextmanager
def server(database: str | None = None) -> Iterator[Process]:
    # In the working folder, since the system's temporary one may be memory, where a flush is free.
    with TemporaryDirectory(dir=".") as folder:
        flags = ["--port", "0", "--limits", "off", "--db", database or f"sqlite:///{folder}/tables.sqlite"]
        with serving([sys.executable, "-m", "robotable", "serve", *flags]) as process:
            yield process


def _script(players: int) -> Iterator[tuple[int, dict[str, object]]]:
    """Everyone bids down from 99, gives up when called, and asks for the next chip."""
    bids = [{"type": "bid", "moves": moves} for moves in range(99, 0, -1)]
    yield 0, {"type": "start"}
    while True:
        for action in (*bids, {"type": "done"}, {"type": "give_up"}, {"type": "done"}):
            yield from ((seat, action) for seat in range(players))


class Ricochet(Table):
    async def gather(self, http: httpx.AsyncClient, players: int, *, lean: bool) -> Self:
        self._script, self._ids = _script(players), count()
        table = {"game": "ricochet", "name": "Player 0", "options": {"hourglass": 600}}
        seats = [(await http.post("/api/tables", json=table)).raise_for_status().json()]
        path = f"/api/tables/{seats[0]['code']}"
        for number in range(1, players):
            reply = await http.post(f"{path}/seats", json={"name": f"Player {number}"})
            seats.append(reply.raise_for_status().json())
        url = f"ws://{http.base_url.netloc.decode()}{path}/socket{'?lean' if lean else ''}"
        for seat in seats:
            self.listen(await self.connect(url, subprotocols=["robotable", f"token.{seat['token']}"]))
        return self

    async def send_action(self) -> None:
        seat, action = next(self._script)
        await self.sockets[seat].send(json.dumps({"id": str(next(self._ids)), **action}))

    async def read(self, seat: int, message: str) -> None:
        if found := _SEQ.match(message):
            self.hear(seat, int(found[1]), len(message))
        elif (reply := json.loads(message))["type"] == "ack":
            self.expect(reply["seq"])
        else:
            raise RuntimeError(message)
