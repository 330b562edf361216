"""Robotable under load. Each action is durable before anyone hears of it."""

import json
import re
import sys
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import httpx
from crowd import Table
from process import Process, serving

_SEQ = re.compile(r'\{"type":"(?:update|patch)","seq":(\d+)')


@contextmanager
def server(database: str | None = None, *, timed: bool = False) -> Iterator[Process]:
    """A `timed` server can say how long its event loop has been held, which costs it some CPU."""
    program = [str(Path(__file__).with_name("timed_server.py"))] if timed else ["-m", "robotable"]
    # In the working folder, since the system's temporary one may be memory, where a flush is free.
    with TemporaryDirectory(dir=".") as folder:
        flags = ["--port", "0", "--limits", "off", "--db", database or f"sqlite:///{folder}/tables.sqlite"]
        with serving([sys.executable, *program, "serve", *flags]) as process:
            yield process


class OurTable(Table):
    game: str

    def __init__(self, options: dict[str, object]) -> None:
        super().__init__()
        self._options, self._ids = options, count()

    @abstractmethod
    def next_action(self) -> tuple[int, dict[str, object]]:
        """The seat that acts, and what it sends."""

    def see(self, seat: int, message: str) -> None:
        """For players who need to read their updates."""

    async def gather(self, http: httpx.AsyncClient, players: int, *, lean: bool = True) -> Self:
        table = {"game": self.game, "name": "Player 0", "options": self._options}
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
        seat, action = self.next_action()
        await self.sockets[seat].send(json.dumps({"id": str(next(self._ids)), **action}))

    async def read(self, seat: int, message: str) -> None:
        if found := _SEQ.match(message):
            self.see(seat, message)
            self.hear(seat, int(found[1]), len(message))
        elif (reply := json.loads(message))["type"] == "ack":
            self.expect(reply["seq"])
        elif reply.get("error") == "not_asked":  # The question ran out while the answer was on its way.
            await self.send_action()
        else:
            raise RuntimeError(message)


def _script(players: int) -> Iterator[tuple[int, dict[str, object]]]:
    """Everyone bids down from 99, gives up when called, and asks for the next chip."""
    bids = [{"type": "bid", "moves": moves} for moves in range(99, 0, -1)]
    yield 0, {"type": "start"}
    while True:
        for action in (*bids, {"type": "done"}, {"type": "give_up"}, {"type": "done"}):
            yield from ((seat, action) for seat in range(players))


class Ricochet(OurTable):
    """Endless rounds."""

    game = "ricochet"

    def __init__(self, players: int) -> None:
        super().__init__({"hourglass": 600})
        self._script = _script(players)

    def next_action(self) -> tuple[int, dict[str, object]]:
        return next(self._script)
