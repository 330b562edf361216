"""boardgame.io under load, spoken to as its own client does: Socket.IO's text frames over a WebSocket."""

import json
import os
import re
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Self

import httpx
from crowd import Table
from process import Process, serving

_STATE_ID = re.compile(r'"_stateID":(\d+)')
_PING, _PONG, _JOIN, _EVENT = "2", "3", "40/bids,", "42/bids,"


def version(folder: Path) -> str:
    return json.loads((folder / "node_modules/boardgame.io/package.json").read_text())["version"]


def server(folder: Path, padding: int) -> AbstractContextManager[Process]:
    environment = {**os.environ, "NODE_PATH": str(folder / "node_modules"), "NODE_ENV": "production"}
    return serving(["node", str(Path(__file__).with_name("peer.cjs")), str(padding)], environment)


class Bids(Table):
    async def gather(self, http: httpx.AsyncClient, players: int) -> Self:
        reply = await http.post("/games/bids/create", json={"numPlayers": players})
        self._match, self._credentials, self._moves = reply.raise_for_status().json()["matchID"], [], 0
        url = f"ws://{http.base_url.netloc.decode()}/socket.io/?EIO=4&transport=websocket"
        for seat in map(str, range(players)):
            joining = {"playerID": seat, "playerName": f"Player {seat}"}
            reply = await http.post(f"/games/bids/{self._match}/join", json=joining)
            self._credentials.append(reply.raise_for_status().json()["playerCredentials"])
            socket = await self.connect(url)
            await socket.recv()
            await socket.send(_JOIN)
            await socket.recv()
            await socket.send(
                _EVENT + json.dumps(["sync", self._match, seat, self._credentials[-1], players])
            )
            await socket.recv()
            self.listen(socket)
        return self

    async def send_action(self) -> None:
        made, seat = self._moves, self._moves % len(self.sockets)
        move = {"type": "bid", "args": [made], "playerID": str(seat), "credentials": self._credentials[seat]}
        update = ["update", {"type": "MAKE_MOVE", "payload": move}, made, self._match, str(seat)]
        self._moves += 1
        self.expect(self._moves)
        await self.sockets[seat].send(_EVENT + json.dumps(update))

    async def read(self, seat: int, message: str) -> None:
        if message == _PING:
            await self.sockets[seat].send(_PONG)
        elif message.startswith(f'{_EVENT}["update"'):
            self.hear(seat, int(_STATE_ID.search(message)[1]), len(message))
